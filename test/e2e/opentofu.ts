import { join } from 'node:path'
import { expect } from 'vitest'
import { Git } from '../../src/system/git.ts'
import { runProcess } from '../../src/system/process.ts'
import { scratchDirectory, writeFiles } from '../support/files.ts'
import { isolatedEnvironment, toolPath } from '../support/tools.ts'

/** OpenTofu's JSON plan for a commit of the repository, from the state that the action has stored. */
export async function planWithOpenTofu({ world, backend, environment }, commit: string, root: string) {
  const top = scratchDirectory()
  const git = new Git(top, { PATH: process.env.PATH })
  await git.run(['clone', '--quiet', '--shared', '--no-checkout', world.git.directory, '.'])
  await git.run(['checkout', '--quiet', commit])
  const directory = join(top, root)
  const state = await backend(root).read()
  if (state !== undefined) writeFiles(directory, { 'terraform.tfstate': state })

  const options = { directory, environment: isolatedEnvironment({ ...environment, TF_LOG_SDK: 'off' }) }
  let printed = ''
  for (const command of ['init', 'plan -out=plan', 'show -json plan']) {
    const { status, stdout, stderr } = await runProcess(toolPath('tofu'), command.split(' '), options)
    expect(status, stderr).toBe(0)
    printed = stdout.toString()
  }
  return printed
}

/** Each change that a JSON plan would make, as `address action`. */
export function pendingIn(jsonPlan: string) {
  const { resource_changes: resources = [], output_changes: outputs = {} } = JSON.parse(jsonPlan)
  return [...resources.map(({ address, change }) => [address, change]), ...Object.entries(outputs)]
    .map(([address, { actions }]) => `${address} ${actions.join('+')}`)
    .filter((line) => !line.endsWith(' no-op'))
    .sort()
}
