import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { DEFAULT_WORKSPACE } from '../../state/backends/kind.ts'
import { Semaphore } from '../../system/semaphore.ts'
import type { StatePlace } from './survey.ts'
import type { Tool } from './tool.ts'

/** The program, alone in its directory for a while. */
export interface Session {
  /** For files that must not outlive the session. */
  readonly scratch: string
  /** Runs `init`, and gives the lock file as it then is. With `lockFile`, that one selects the providers. */
  init(options: {
    readonly lockFile?: Uint8Array | undefined
    readonly signal?: AbortSignal
  }): Promise<Uint8Array | undefined>
}

/** Two workspaces of one root share its data directory and lock file, so they take turns. */
const turns = new Map<string, Semaphore>()

/** `init` edits the lock file. Unless the settings allow that, the file is put back as it was. */
export function withSession<T>(
  tool: Tool,
  state: StatePlace,
  log: (text: string) => void,
  work: (session: Session) => Promise<T>,
): Promise<T> {
  const { directory, lockFile: lockFileRule } = tool.settings
  const turn = turns.get(directory) ?? new Semaphore(1)
  turns.set(directory, turn)
  return turn.run(async () => {
    const lockPath = join(directory, '.terraform.lock.hcl')
    const readLock = (): Promise<Buffer | undefined> => readFile(lockPath).catch(() => undefined)
    const original = await readLock()
    const scratch = await mkdtemp(join(tmpdir(), 'planseal-tool-'))
    const init: Session['init'] = async ({ lockFile, signal }) => {
      if (lockFile !== undefined) await writeFile(lockPath, lockFile)
      log(`Running ${tool.name} init`)
      await tool.run(initArguments(tool), { environment: initEnvironment(tool, state), signal })
      return readLock()
    }
    try {
      return await work({ scratch, init })
    } finally {
      await rm(scratch, { recursive: true, force: true })
      if (lockFileRule !== 'write') await (original ? writeFile(lockPath, original) : rm(lockPath, { force: true }))
    }
  })
}

function initArguments({ name, settings }: Tool): string[] {
  const { backendConfig, inheritedBackend, lockFile } = settings
  const keepsOwnSettings = inheritedBackend !== undefined && backendConfig.length === 0
  return [
    'init',
    '-input=false',
    '-no-color',
    ...(keepsOwnSettings ? [] : ['-reconfigure']),
    ...(lockFile === 'readonly' ? ['-lockfile=readonly'] : []),
    ...backendConfig.map((entry) => `-backend-config=${entry}`),
    ...(name === 'tofu' ? variableArguments(settings) : []),
  ]
}

/** `init` refuses a workspace that a bucket does not hold yet. The commands after it make one as they go. */
function initEnvironment(tool: Tool, state: StatePlace): Record<string, string> {
  return state.kind === 'tool' && !tool.usesRemoteService ? { TF_WORKSPACE: DEFAULT_WORKSPACE } : {}
}

export function variableArguments({ variables }: Pick<Tool['settings'], 'variables'>): string[] {
  return variables.map((argument) =>
    argument.kind === 'file' ? `-var-file=${argument.path}` : `-var=${argument.name}=${argument.text}`,
  )
}

/** What `plan` and `apply` share. A state that we lend is already under our own lock. */
export function operationArguments({ settings }: Tool, state: StatePlace, lock: boolean): string[] {
  return [
    '-json',
    '-input=false',
    `-parallelism=${settings.parallelism}`,
    lock && state.kind !== 'lent' ? `-lock-timeout=${settings.lockTimeoutSeconds}s` : '-lock=false',
  ]
}
