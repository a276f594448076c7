import type { BackendKind } from './kind.ts'

/** By the `backend` block's label. Each is loaded only when a root uses it. */
export const REMOTE_BACKENDS: ReadonlyMap<string, () => Promise<BackendKind>> = new Map()
