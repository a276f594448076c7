import type { EngineName } from '../plan/plan.ts'
import { isStackDirectory } from '../planner/stacks/files.ts'
import { UserError } from '../system/errors.ts'
import type { Engine, RootSettings } from './engine.ts'

/** Only the engine that is asked for is loaded. */
export async function createEngine(name: EngineName, settings: RootSettings): Promise<Engine> {
  const isStack = isStackDirectory(settings.directory)
  if (isStack && name !== 'builtin')
    throw new UserError(`This directory holds a stack, and ${name} cannot plan one. Use the built-in engine.`)
  if (name !== 'builtin') return (await import('./external/engine.ts')).externalEngine(name, settings)
  if (isStack) return (await import('./stack/engine.ts')).stackEngine(settings)
  return (await import('./builtin/engine.ts')).builtinEngine(settings)
}
