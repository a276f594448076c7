import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { hostname } from 'node:os'
import { join, resolve } from 'node:path'
import { createEngine } from '../engines/create.ts'
import type { RootSettings, VariableArgument, VariablePrompt } from '../engines/engine.ts'
import { FindingsError } from '../engines/failures.ts'
import { isStackFile } from '../engines/file-kinds.ts'
import { dataDirectory, portablePath, repositoryTop } from '../engines/root-paths.ts'
import { defaultStateId } from '../engines/state-id.ts'
import { didYouMean } from '../language/suggestion.ts'
import type { EngineName } from '../plan/plan.ts'
import type { Unit } from '../plan/unit.ts'
import { DEFAULT_WORKSPACE } from '../state/backends/kind.ts'
import type { Environment } from '../system/environment.ts'
import { UserError } from '../system/errors.ts'
import type { Flags } from './flags.ts'
import type { Invocation } from './invocation.ts'
import { KEY_VARIABLES } from './keys.ts'
import { readInheritedBackend, readSavedBackend } from './saved-backend.ts'

const DEFAULT_PARALLELISM = 10

/** The unit that a command works on. */
export interface Subject {
  readonly settings: RootSettings
  readonly unit: Unit
  readonly engine: EngineName
  readonly isStack: boolean
}

/** The settings that flags and the environment give, before a deployment or a state is picked. */
export function basicSettings(invocation: Invocation): RootSettings {
  const { directory, workingDirectory, flags, environment } = invocation
  return {
    directory,
    workingDirectory,
    workspace: workspaceOf(invocation),
    deployment: flags.text('deployment'),
    dialect: flags.choice('dialect', ['tofu', 'terraform']),
    variables: variableArguments(flags),
    applyTimeVariables: flags.all('apply-time-variable'),
    askForVariable: invocation.canAsk ? variableAsker(invocation) : undefined,
    backendConfig: flags.all('backend-config'),
    defaultState: 'local',
    lockTimeoutSeconds: flags.seconds('lock-timeout'),
    lockOwner: `${environment.USER ?? environment.USERNAME ?? 'unknown'}@${hostname()}`,
    parallelism: flags.positiveCount('parallelism', DEFAULT_PARALLELISM),
    environment: Object.fromEntries(Object.entries(environment).filter(([name]) => !isOurs(name))),
    cacheDirectory: cacheDirectoryOf(environment),
    lockFile: 'write',
  }
}

/** `deployment` serves when no flag names one. With `reconfigure`, what an earlier `init` saved is not used. */
export async function subjectOf(
  invocation: Invocation,
  options: { readonly deployment?: string | undefined; readonly reconfigure?: boolean } = {},
): Promise<Subject> {
  const { directory, flags } = invocation
  const basic = basicSettings(invocation)
  const engine = flags.choice('engine', ['builtin', 'tofu', 'terraform']) ?? 'builtin'
  const isStack = isStackDirectory(directory)
  const deployment = await deploymentOf(basic, isStack, basic.deployment ?? options.deployment)
  const saved = options.reconfigure ? undefined : readSavedBackend(basic)
  const inheritedBackend = options.reconfigure || saved !== undefined ? undefined : readInheritedBackend(basic)
  const backendConfig = [...(saved?.backendConfig ?? []), ...basic.backendConfig]
  const { workspace } = basic
  const unit = {
    directory: portablePath(repositoryTop(directory) ?? directory, directory),
    workspace,
    deployment,
    label: flags.text('label'),
  }
  const settings = { ...basic, deployment, backendConfig, inheritedBackend }
  if (!flags.isOn('git-state')) {
    if (flags.has('state-id')) throw new UserError('-state-id names a git state, so it needs -git-state.')
    return { settings, unit, engine, isStack }
  }
  const openGitState = await (await import('./git-state.ts')).gitStateOpener(invocation)
  const defaultState = openGitState(flags.text('state-id') ?? defaultStateId(unit), workspace)
  return { settings: { ...settings, defaultState, openGitState }, unit, engine, isStack }
}

export function isStackDirectory(directory: string): boolean {
  return readdirSync(directory).some(isStackFile)
}

async function deploymentOf(
  settings: RootSettings,
  isStack: boolean,
  named: string | undefined,
): Promise<string | undefined> {
  if (!isStack) {
    if (named !== undefined) throw new UserError('A deployment was named, and this directory holds no stack.')
    return undefined
  }
  const { deployments, findings } = await (
    await createEngine('builtin', { ...settings, deployment: undefined })
  ).inspect()
  const chosen = named ?? (deployments.length === 1 ? deployments[0] : undefined)
  if (chosen !== undefined && deployments.includes(chosen)) return chosen
  if (findings.some(({ severity }) => severity === 'error')) throw new FindingsError(findings)
  if (deployments.length === 0) throw new UserError('This stack declares no deployment.')
  const choices = `Pick one with -deployment=NAME: ${deployments.join(', ')}.`
  if (named === undefined) throw new UserError(`This stack has ${deployments.length} deployments. ${choices}`)
  throw new UserError(
    `This stack has no deployment named "${named}".${didYouMean(named, deployments) || ` ${choices}`}`,
  )
}

/** `TF_WORKSPACE`, else the one that the real tools' `workspace select` left. */
function workspaceOf(invocation: Invocation): string {
  const selection = join(dataDirectory(invocation), 'environment')
  const selected = existsSync(selection) ? readFileSync(selection, 'utf8').trim() : ''
  const workspace = invocation.environment.TF_WORKSPACE || selected || DEFAULT_WORKSPACE
  if (!/^[\w.~$&+=:@-]+$/.test(workspace) || /^\.\.?$/.test(workspace)) {
    throw new UserError(`"${workspace}" cannot name a workspace. Use letters, digits, hyphens and underscores.`)
  }
  return workspace
}

/** Keys are for no provider's eyes, and the arguments have been read, so an engine's program must not read them again. */
function isOurs(variable: string): boolean {
  return KEY_VARIABLES.includes(variable) || variable.startsWith('TF_CLI_ARGS')
}

function variableArguments(flags: Flags): VariableArgument[] {
  return flags.given.flatMap(({ name, value }): VariableArgument[] => {
    if (name === 'var-file') return [{ kind: 'file', path: value }]
    if (name !== 'var') return []
    const equals = value.indexOf('=')
    if (equals < 1)
      throw new UserError('Invalid -var option: it takes a name, an equals sign and a value, as in -var=size=3.')
    return [{ kind: 'value', name: value.slice(0, equals), text: value.slice(equals + 1), secret: false }]
  })
}

function variableAsker({ terminal }: Invocation): (variable: VariablePrompt) => Promise<string> {
  const answers = new Map<string, string>()
  return async ({ name, description, sensitive }) => {
    let answer = answers.get(name)
    if (answer === undefined) {
      terminal.out(`var.${name}\n${description ? `  ${description}\n\n` : ''}`)
      answer = await terminal.ask('  Enter a value: ', { hidden: sensitive })
      answers.set(name, answer)
    }
    return answer
  }
}

function cacheDirectoryOf({ PLANSEAL_CACHE_DIR, XDG_CACHE_HOME, HOME }: Environment): string | undefined {
  if (PLANSEAL_CACHE_DIR !== undefined) return PLANSEAL_CACHE_DIR === '' ? undefined : resolve(PLANSEAL_CACHE_DIR)
  const base = XDG_CACHE_HOME || (HOME && join(HOME, '.cache'))
  return base ? join(base, 'planseal', 'store') : undefined
}
