import type { Diagnostics } from '../diagnostics.ts'
import type { FunctionTable } from '../functions/definition.ts'
import type { Traversal } from '../hcl/ast.ts'
import type { Value } from '../values/value.ts'

export interface Resolution {
  readonly value: Value
  /** How many of the traversal's steps named the value. The evaluator applies the rest. */
  readonly consumed: number
}

/** What names mean. The evaluator itself keeps the names bound by `for` expressions and `dynamic` blocks. */
export interface Scope {
  /** Reports a name that means nothing here, and then gives `undefined`. */
  resolve(traversal: Traversal, diagnostics: Diagnostics): Resolution | undefined
  /** Absent where no function may be called. */
  readonly functions: FunctionTable | undefined
}
