import type { Type } from '../values/type.ts'
import type { Value } from '../values/value.ts'

/** The defaults of `optional()` attributes, in a tree that follows the type. */
export interface Defaults {
  readonly type: Type
  readonly values: ReadonlyMap<string, Value>
  /** By attribute name, by tuple position as text, or under the empty name for a collection's elements. */
  readonly children: ReadonlyMap<string, Defaults>
}

export interface TypeConstraint {
  readonly type: Type
  readonly defaults: Defaults | undefined
}
