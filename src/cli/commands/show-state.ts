import { schemasOfState } from '../../engines/builtin/prepare.ts'
import { DIALECT_VERSIONS } from '../../language/dialect.ts'
import { jsonState } from '../../plan/json-state.ts'
import { stateText } from '../../render/state-text.ts'
import type { Invocation } from '../invocation.ts'
import { basicSettings } from '../settings.ts'
import { currentState, viewOf } from '../stored.ts'

/** The state in `bytes`, or the current one. Only providers can say what type each stored attribute has. */
export async function showState(invocation: Invocation, bytes: Uint8Array | undefined): Promise<number> {
  const { flags, terminal, color } = invocation
  const view = bytes === undefined ? await currentState(invocation) : viewOf(bytes)
  const state = view?.components.get('')
  if (view === undefined || state === undefined) {
    terminal.out(flags.isOn('json') ? `${jsonState(undefined, new Map(), '')}\n` : 'No state.\n')
    return 0
  }
  const { schemas, dialect } = await schemasOfState({ ...basicSettings(invocation), lockFile: 'ignore-writes' }, [
    ...view.components.values(),
  ])
  terminal.out(
    flags.isOn('json')
      ? `${jsonState(state, schemas, DIALECT_VERSIONS[dialect])}\n`
      : stateText(state, schemas, { color }),
  )
  return 0
}
