// The two planners, behind one interface. Each takes and gives state as the text of a state file.
import { execFile } from 'node:child_process'
import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { parseInstanceAddress, parsePattern } from '../../src/language/address-parsing.ts'
import { Diagnostics } from '../../src/language/diagnostics.ts'
import { DIALECT_VERSIONS } from '../../src/language/dialect.ts'
import { ResultLedger } from '../../src/language/functions/result-ledger.ts'
import { createFunctionTable } from '../../src/language/functions/table.ts'
import { assemblePlan } from '../../src/plan/assemble.ts'
import { jsonPlan } from '../../src/plan/json-plan.ts'
import type { PlanMode } from '../../src/plan/plan.ts'
import { applyComponent } from '../../src/planner/applying/apply-component.ts'
import { loadTree } from '../../src/planner/config/load.ts'
import { planComponent } from '../../src/planner/planning/plan-component.ts'
import { parseState, writeState } from '../../src/state/format.ts'
import { EMPTY_STATE } from '../../src/state/state.ts'
import { Semaphore } from '../../src/system/semaphore.ts'
import { writeFiles } from '../support/files.ts'
import type { TestProvider } from '../support/provider/index.ts'
import { isolatedEnvironment, toolPath } from '../support/tools.ts'
import type { Design } from './design.ts'

export interface Options {
  mode?: PlanMode
  target?: string
  exclude?: string
  replace?: string
  refresh?: false
}

export interface Planned {
  /** The summaries of the errors. With any, there is nothing else. */
  errors: string[]
  warnings?: string[]
  /** The JSON plan. */
  json?
  apply?(): Promise<{ state: string; errors: string[] }>
}

export type Tool = (design: Design, state: string | undefined, options: Options) => Promise<Planned>

const dialect = { name: 'tofu', assumed: false } as const
const TIMESTAMP = '2030-01-01T00:00:00Z'
const textsOf = ({ all }: Diagnostics, wanted = 'error') =>
  all.filter(({ severity }) => severity === wanted).map(({ summary, detail }) => `${summary}: ${detail}`)

export function planseal(directory: string, cloud: TestProvider): Tool {
  const shared = { directory, workingDirectory: directory, environment: {}, results: new ResultLedger() }
  // No history calls a function that depends on the phase.
  const functions = createFunctionTable({ ...shared, dialect: dialect.name, phase: 'plan', planTimestamp: TIMESTAMP })
  const inRun = async (diagnostics: Diagnostics, work) => {
    const providers = cloud.factory()
    const limits = { slots: new Semaphore(10), signal: new AbortController().signal }
    try {
      return await work({
        ...shared,
        ...limits,
        workspace: 'default',
        dialect,
        providers,
        functions,
        diagnostics,
        progress() {},
      })
    } finally {
      await providers.close()
    }
  }

  return async ({ defers }, stateText, { mode = 'normal', target, exclude, replace, refresh = true }) => {
    const diagnostics = new Diagnostics()
    const settings = { rootDirectory: directory, dialect, workspace: 'default', earlyVariable: () => undefined }
    const tree = await loadTree({ ...settings, fetchModule: async () => undefined }, diagnostics)
    if (diagnostics.hasErrors) return { errors: textsOf(diagnostics) }
    const component = { address: '', tree, variables: new Map() }
    const stored = stateText === undefined ? undefined : parseState(Buffer.from(stateText))
    const selection = {
      targets: target ? [target] : [],
      excludes: exclude ? [exclude] : [],
      replace: replace ? [replace] : [],
    }
    const inputs = { variables: new Map(), applyTimeVariables: [], providers: [] }
    const header = { engine: 'builtin', kind: 'root', dialect, mode, timestamp: TIMESTAMP, ...selection, ...inputs }
    const fragments = [{ kind: 'header', header }]
    const { summary } = await inRun(diagnostics, (run) =>
      planComponent(component, run, {
        state: stored ?? EMPTY_STATE,
        mode,
        targets: selection.targets.map(parsePattern),
        excludes: selection.excludes.map(parsePattern),
        replace: selection.replace.map(parseInstanceAddress),
        refresh,
        allowDeferral: defers,
        emit: (fragment) => fragments.push(fragment),
      }),
    )
    if (diagnostics.hasErrors) return { errors: textsOf(diagnostics) }
    const plan = assemblePlan([
      ...fragments,
      { kind: 'component', component: summary },
      ...summary.outputs.map((output) => ({ kind: 'output', output })),
      { kind: 'verdict', verdict: { errored: false, complete: summary.complete } },
    ])

    const apply = async () => {
      const problems = new Diagnostics()
      const options = { summary, changes: plan.changes, deferred: plan.deferred, mode, onStateChange() {} }
      const { state } = await inRun(problems, (run) => applyComponent(component, run, options))
      const version = { lineage: stored?.lineage ?? 'history', serial: (stored?.serial ?? 0) + 1 }
      const written = writeState({ ...state, ...version, toolVersion: DIALECT_VERSIONS.tofu })
      return { state: Buffer.from(written).toString(), errors: textsOf(problems) }
    }
    return { errors: [], warnings: textsOf(diagnostics, 'warning'), json: JSON.parse(jsonPlan(plan)), apply }
  }
}

export function opentofu(directory: string, reattachment: Record<string, string>): Tool {
  const env = isolatedEnvironment({ ...reattachment, GOGC: '400', GOMAXPROCS: '1' })
  const statePath = join(directory, 'terraform.tfstate')
  const run = (...args: string[]) =>
    new Promise<{ stdout: string; errors: string[] }>((resolve) => {
      execFile(toolPath('tofu'), args, { cwd: directory, env, maxBuffer: 2 ** 28, timeout: 120_000, killSignal: 'SIGKILL' }, (failure, stdout, stderr) => {
        const errors = stderr.split(/^Error: /m).slice(1)
        resolve({ stdout, errors: failure ? (errors.length > 0 ? errors : [stderr]) : [] })
      })
    })

  return async ({ modules }, state, { mode = 'normal', target, exclude, replace, refresh = true }) => {
    // All that `init` would do here is write this list.
    const Modules = modules.map(({ label, directory: Dir }) => ({ Key: label, Source: `./${Dir}`, Dir }))
    writeFiles(directory, { '.terraform/modules/modules.json': JSON.stringify({ Modules }) })
    if (state === undefined) rmSync(statePath, { force: true })
    else writeFiles(directory, { 'terraform.tfstate': state })
    const flags = Object.entries({ target, exclude, replace }).flatMap(([name, text]) =>
      text ? `-${name}=${text}` : [],
    )
    if (mode !== 'normal') flags.push(`-${mode}`)
    const { errors } = await run('plan', '-no-color', '-input=false', '-out=plan', `-refresh=${refresh}`, ...flags)
    if (errors.length > 0) return { errors }
    const apply = async () => {
      const applied = await run('apply', '-no-color', '-backup=-', 'plan')
      return { errors: applied.errors, state: readFileSync(statePath, 'utf8') }
    }
    const shown = await run('show', '-json', 'plan')
    return shown.errors.length > 0 ? { errors: shown.errors } : { errors, json: JSON.parse(shown.stdout), apply }
  }
}
