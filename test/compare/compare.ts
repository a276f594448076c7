// Plans directories with OpenTofu and with Planseal, against moto, and prints how the JSON plans differ.
//   npm run compare -- [--apply] [--answers FOLDER] DIRECTORY...
// --apply also applies, plans again and destroys with each tool. --answers keeps OpenTofu's results between runs.
// It needs the real programs, and the comparison that comes with the public test files.
import { execFile } from 'node:child_process'
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { projectDirectory, scratchDirectory } from '../support/files.ts'
import { startMoto } from '../support/moto.ts'
import { hasShared, hasTools, isolatedEnvironment, sharedDirectory, toolPath } from '../support/tools.ts'

const { values: options, positionals: directories } = parseArgs({
  options: { apply: { type: 'boolean' }, answers: { type: 'string' } },
  allowPositionals: true,
})
if (!hasTools || !hasShared || directories.length === 0) {
  console.error('Error: name a directory, after `npm run tools`, with the public test files in PLANSEAL_SHARED.')
  process.exit(1)
}
const { parseExact, wholePlanDifferences, stateDifferences } = await import(
  join(sharedDirectory, 'tools/plan-differences.mjs')
)
const moto = await startMoto({ MOTO_IAM_LOAD_MANAGED_POLICIES: 'true' })
const cache = options.answers === undefined ? scratchDirectory() : resolve(options.answers, 'cache')
const LEFT_BEHIND = [
  '.terraform',
  '.terraform.lock.hcl',
  'terraform.tfstate',
  'terraform.tfstate.backup',
  '.terraform.tfstate.lock.info',
]
const COMMAND_LIMIT_MS = 300_000

/** What one tool makes of a directory. */
async function answerOf([program, ...fixed]: string[], cwd: string, applies: boolean) {
  // One moto gives both tools the same made-up ids. A fresh one with a seed does too, unless requests overlap.
  if (options.apply || options.answers !== undefined) {
    await moto.reset()
    await fetch(`${moto.endpoint}/moto-api/seed?a=1`)
  }
  const env = isolatedEnvironment({
    ...moto.environment,
    AWS_MAX_ATTEMPTS: '1',
    // S3 Control puts the account id before the endpoint's host, which then only a proxy can reach.
    HTTP_PROXY: moto.endpoint,

    TF_LOG_SDK: 'off',
    PLANSEAL_CACHE_DIR: cache,
  })
  const run = (...args: string[]) =>
    new Promise<{ stdout: string; error?: string }>((done) => {
      const limits = { maxBuffer: 2 ** 30, timeout: COMMAND_LIMIT_MS, killSignal: 'SIGINT' } as const
      execFile(program, [...fixed, ...args], { cwd, env, ...limits }, (failure, stdout, stderr) =>
        done({ stdout, error: failure ? stderr.trim().slice(0, 1500) || failure.message : undefined }),
      )
    })
  const readState = () => readFileSync(join(cwd, 'terraform.tfstate'), 'utf8')
  const created = LEFT_BEHIND.map((name) => join(cwd, name)).filter((path) => !existsSync(path))
  const saved = join(scratchDirectory(), 'plan')
  try {
    const error =
      (await run('init', '-no-color')).error ?? (await run('plan', '-no-color', '-input=false', `-out=${saved}`)).error
    if (error !== undefined) return { error }
    const plan = (await run('show', '-json', saved)).stdout
    if (!applies) return { plan }
    const applyError = (await run('apply', '-no-color', saved)).error
    if (applyError !== undefined) return { plan, applyError }
    const state = readState()
    const again = await run('plan', '-json', '-input=false')
    const events = again.stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
    const pending = events
      .filter(({ type }) => type === 'planned_change')
      .map(({ change }) => `${change.action} ${change.resource.addr}`)
    const destroyError = (await run('destroy', '-no-color', '-auto-approve')).error
    const left = JSON.parse(readState())
      .resources.filter(({ mode }) => mode === 'managed')
      .map(({ type, name }) => `${type}.${name}`)
    return { plan, state, pending: again.error ? ['an error'] : pending.sort(), destroyError, left: left.sort() }
  } finally {
    for (const path of created) rmSync(path, { recursive: true, force: true })
  }
}

async function reference(directory: string) {
  const name = `${directory.replace(/\W+/g, '-')}${options.apply ? '-applied' : ''}.json`
  const kept = options.answers === undefined ? undefined : join(options.answers, name)
  if (kept !== undefined && existsSync(kept)) return JSON.parse(readFileSync(kept, 'utf8'))
  const answer = await answerOf([toolPath('tofu')], directory, options.apply === true)
  if (kept !== undefined) writeFileSync(kept, JSON.stringify(answer))
  return answer
}

function* differences(theirs, ours) {
  for (const step of ['error', 'applyError', 'destroyError']) {
    if (!theirs[step] !== !ours[step])
      yield `only ${ours[step] ? 'Planseal' : 'OpenTofu'} failed: ${ours[step] ?? theirs[step]}`
  }
  if (theirs.plan && ours.plan) yield* wholePlanDifferences(parseExact(theirs.plan), parseExact(ours.plan))
  if (!theirs.state || !ours.state) return
  yield* stateDifferences(parseExact(theirs.state), parseExact(ours.state))
  for (const list of ['pending', 'left']) {
    if (theirs[list].join() !== ours[list].join()) yield `${list}: expected [${theirs[list]}], got [${ours[list]}]`
  }
}

if (options.answers !== undefined) mkdirSync(options.answers, { recursive: true })
for (const directory of directories.map((each) => resolve(each))) {
  if (options.apply && existsSync(join(directory, 'terraform.tfstate')))
    throw new Error(`${directory} has state, which --apply would destroy.`)
  const theirs = await reference(directory)
  // Where moto lacks what the example needs, there is only the plan to compare.
  const { applyError } = theirs
  delete theirs.applyError
  const ours = await answerOf(
    [process.execPath, join(projectDirectory, 'dist/cli.js')],
    directory,
    theirs.state !== undefined,
  )
  const found = [...differences(theirs, ours)]
  const failed = { error: 'plan', destroyError: 'destroy' }
  const notes = Object.entries(failed).flatMap(([field, step]) =>
    theirs[field] && ours[field] ? [`both fail to ${step}`] : [],
  )
  if (applyError !== undefined) notes.push('OpenTofu cannot apply it on moto')
  if (ours.plan) notes.unshift(`${JSON.parse(ours.plan).resource_changes?.length ?? 0} changes`)
  console.log(`${found.length === 0 ? 'same' : 'DIFFERENT'} ${directory} (${notes.join(', ')})`)
  for (const line of found.slice(0, 10)) console.log(`  ${line}`)
  if (found.length > 0) process.exitCode = 1
}
await moto.stop()
