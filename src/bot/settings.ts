import type { VariableArgument } from '../engines/engine.ts'
import type { RunEvent } from '../github/context.ts'
import type { Dialect } from '../language/dialect.ts'
import type { EngineName, PlanMode } from '../plan/plan.ts'
import type { Key } from '../system/encryption.ts'

export const COMMANDS = ['auto', 'plan', 'apply', 'verify', 'drift', 'discover', 'report', 'unlock', 'rekey'] as const

export type Command = (typeof COMMANDS)[number]
export type ChosenCommand = Exclude<Command, 'auto'>

/** What to ask of an engine. A plan made again after a refusal repeats those of the reviewed plan. */
export interface PlanOptions {
  readonly mode: PlanMode
  readonly targets: readonly string[]
  readonly excludes: readonly string[]
  readonly replace: readonly string[]
  readonly refresh: boolean
  readonly allowDeferral: boolean
  /** Absent for the first. */
  readonly round?: number | undefined
}

/** The action's inputs, read and checked. */
export interface Settings {
  readonly command: Command

  /** Paths and globs, relative to the repository. One that starts with `!` takes matches away. */
  readonly workingDirectories: readonly string[]
  readonly workspace: string
  /** None means all of a stack's deployments. */
  readonly deployments: readonly string[]
  readonly label: string | undefined
  readonly watchPaths: readonly string[]
  readonly ignorePaths: readonly string[]
  readonly fingerprints: readonly string[]

  readonly engine: EngineName
  readonly dialect: Dialect | undefined
  readonly crossCheck: Dialect | undefined
  readonly planOptions: PlanOptions
  readonly parallelism: number

  readonly variables: readonly VariableArgument[]
  readonly applyTimeVariables: readonly string[]

  readonly backendConfig: readonly string[]
  readonly lockTimeoutSeconds: number
  readonly lockId: string | undefined
  readonly gitState: boolean
  readonly stateId: string | undefined

  /** None means the repository's default branch. */
  readonly applyBranches: readonly string[]
  readonly planWorkflow: string | undefined
  readonly requiredApprovals: number
  /** An environment's name, or whether any environment's approval is required. */
  readonly requireEnvironment: string | boolean
  readonly protect: readonly string[]
  readonly policy: string | undefined
  readonly replan: 'never' | 'if-stale' | 'always'
  readonly laterRounds: 'review' | 'within-preview'

  readonly token: string
  /** Encrypts what is stored. */
  readonly key: Key | undefined
  /** Every key that may decrypt, the current one first. */
  readonly keys: readonly Key[]
  readonly retentionDays: number | undefined
  readonly pullRequestNumber: number | undefined
  readonly comment: 'always' | 'changes' | 'never'
  readonly commentMethod: 'update' | 'recreate'
  readonly mask: readonly string[]
}

/** Absent when `auto` has no meaning for the event. */
export function chooseCommand({ command, fingerprints }: Settings, event: RunEvent): ChosenCommand | undefined {
  if (command !== 'auto') return command
  if (fingerprints.length > 0) return 'apply'
  switch (event.kind) {
    case 'pull-request':
      return event.action === 'closed' ? 'apply' : 'plan'
    case 'push':
      return 'apply'
    case 'merge-group':
      return 'verify'
    case 'schedule':
      return 'drift'
    case 'dispatch':
      return 'plan'
    case 'other':
      return undefined
  }
}
