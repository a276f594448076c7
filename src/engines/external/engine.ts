import type { Dialect } from '../../language/dialect.ts'
import { inspectRoot } from '../builtin/inspect.ts'
import type { Engine, RootSettings } from '../engine.ts'
import { describeState, loadState } from '../stored-state.ts'
import { applyWithTool } from './apply.ts'
import { planWithTool } from './plan.ts'
import { withSession } from './session.ts'
import { pullState, toolBackend } from './state-access.ts'
import { surveyRoot } from './survey.ts'
import { Tool } from './tool.ts'

/** Plans and applies with the `tofu` or `terraform` on PATH. Its own plan file travels in the seal. */
export function externalEngine(name: Dialect, settings: RootSettings): Engine {
  const tool = new Tool(name, settings)
  return {
    async inspect() {
      const inspection = await inspectRoot({ ...settings, dialect: name })
      return { ...inspection, stateLocation: (await surveyRoot(tool).catch(() => undefined))?.state.location }
    },
    plan: (request) => planWithTool(tool, request),
    apply: (request) => applyWithTool(tool, request),
    async backend() {
      const { state } = await surveyRoot(tool)
      return state.kind === 'tool' ? toolBackend(tool, state) : state.kind === 'none' ? undefined : state.backend
    },
    async storedState() {
      const { state } = await surveyRoot(tool)
      if (state.kind !== 'tool')
        return describeState(await loadState(state.kind === 'none' ? undefined : state.backend))
      return withSession(
        tool,
        state,
        () => {},
        async ({ init }) => {
          await init({})
          return describeState(await pullState(tool))
        },
      )
    },
  }
}
