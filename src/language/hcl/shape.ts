import type { Diagnostics, Range } from '../diagnostics.ts'
import type { BodyShape } from './ast.ts'

export interface ShapeDescription {
  readonly required?: readonly string[]
  readonly optional?: readonly string[]
  /** Each block type, with the names of its labels. */
  readonly blocks?: Readonly<Record<string, readonly string[]>>
}

export function bodyShape({ required = [], optional = [], blocks = {} }: ShapeDescription): BodyShape {
  return {
    attributes: new Map([
      ...required.map((name) => [name, 'required'] as const),
      ...optional.map((name) => [name, 'optional'] as const),
    ]),
    blocks: new Map(Object.entries(blocks)),
  }
}

export function reportMissingArguments(
  shape: BodyShape,
  present: ReadonlyMap<string, unknown>,
  range: Range,
  diagnostics: Diagnostics,
): void {
  for (const [name, need] of shape.attributes) {
    if (need === 'required' && !present.has(name)) {
      diagnostics.error('Missing required argument', `The argument "${name}" must be set here.`, range)
    }
  }
}
