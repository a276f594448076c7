import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'yaml'
import { runProcess } from '../../../src/system/process.ts'
import { projectDirectory, scratchDirectory } from '../files.ts'
import { toolPath } from '../tools.ts'
import { runVariables } from './events.ts'
import { checkOut, jobEnvironment } from './runner.ts'
import type { LoopbackGitHub } from './server.ts'
import type { Permissions, RunRecord } from './world.ts'

/** What a runner gets of the action: committed files, and no node_modules. */
export function bareActionCheckout() {
  const directory = scratchDirectory()
  for (const name of ['action.yml', 'package.json', 'dist']) {
    cpSync(join(projectDirectory, name), join(directory, name), { recursive: true })
  }
  return directory
}

/** Stands in for the AWS login, and passes on the role that it was asked for. */
const AWS_LOGIN = `name: AWS login
description: A stand-in
inputs: { role-to-assume: { description: x }, aws-region: { description: x } }
runs:
  using: composite
  steps:
    - shell: bash
      env: { ROLE: '\${{ inputs.role-to-assume }}' }
      run: echo "ASSUMED_ROLE=$ROLE" >> "$GITHUB_ENV"
`

export interface ActOptions {
  /** The jobs that are expected to run. act enforces no permissions, so the token is given only what these ask for. */
  jobs: string[]
  secrets: Record<string, string>
  environment?: Record<string, string>
}

/** Runs the run's workflow file under act, on this machine, with no container and no download. */
export async function runUnderAct(github: LoopbackGitHub, run: RunRecord, { jobs, secrets, environment }: ActOptions) {
  const { world } = github
  const workflow = parse(world.git.read(run.trigger.commit, run.workflowPath) as string)
  const permissions: Permissions = {}
  for (const [scope, level] of jobs.flatMap((job) => Object.entries(workflow.jobs[job].permissions))) {
    if (permissions[scope] !== 'write') permissions[scope] = level
  }
  const session = world.startJob(run, permissions)
  const directory = scratchDirectory()
  await checkOut(world, session, directory)

  const {
    GITHUB_EVENT_PATH,
    GITHUB_WORKSPACE: _workspace,
    GITHUB_JOB: _job,
    ...variables
  } = runVariables(world, run, directory)
  const pairs = (flag: string, values: object) =>
    Object.entries(values).flatMap(([name, value]) => [flag, `${name}=${value}`])
  const args = [
    ...[run.event, '--workflows', run.workflowPath, '--eventpath', GITHUB_EVENT_PATH, '--actor', run.trigger.actor],
    ...['--platform', 'ubuntu-latest=-self-hosted', '--container-daemon-socket', '-', '--json'],
    ...['--no-cache-server', '--action-offline-mode', '--action-cache-path', scratchDirectory()],
    ...pairs('--local-repository', {
      'OWNER/planseal@v1': bareActionCheckout(),
      'aws-actions/configure-aws-credentials@v5': scratchDirectory({ 'action.yml': AWS_LOGIN }),
    }),
    ...pairs('--secret', { ...secrets, GITHUB_TOKEN: session.token }),
    ...pairs('--env', { ...variables, ...github.variablesFor(session), SHA_REF: run.trigger.commit }),
  ]
  const { status, stdout, stderr } = await runProcess(toolPath('act'), args, {
    directory,
    environment: jobEnvironment(github, {
      ACT_DISABLE_VERSION_CHECK: '1',
      DOCKER_HOST: `unix://${join(directory, 'no-docker.sock')}`,
      ...environment,
    }),
  })
  world.finishRun(run, status === 0 ? 'success' : 'failure')
  if (github.violations.length > 0) throw new Error(`GitHub's API was misused:\n${github.violations.join('\n')}`)

  const entries = `${stdout}\n${stderr}`
    .split('\n')
    .map((line) => (line.startsWith('{') ? JSON.parse(line) : { msg: line }))
  return {
    succeeded: status === 0,
    /** The names of the jobs that ran, in the order they ended. */
    jobs: entries.filter(({ jobResult }) => jobResult && jobResult !== 'skipped').map(({ jobID }) => jobID),
    log: entries
      .map(({ msg }) => msg.trimEnd())
      .filter((line) => !/^LocalRepositoryCache|⚙/.test(line))
      .join('\n'),
  }
}
