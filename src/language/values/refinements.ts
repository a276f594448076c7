import { isKeyed, isSequence, unknownValue } from './construct.ts'
import { withMarks } from './marks.ts'
import { compareNumbers, NEGATIVE_INFINITY, POSITIVE_INFINITY } from './number.ts'
import { conformsTo } from './type-relations.ts'
import type { Refinements, UnknownValue, Value } from './value.ts'

export function isNeverNull(value: Value): boolean {
  return value.kind === 'unknown' ? value.refinements?.notNull === true : value.kind !== 'null'
}

/** Notes that an unknown will not be null. Any other value comes back as it is. */
export function refineNotNull(value: Value): Value {
  if (value.kind !== 'unknown' || value.refinements?.notNull) return value
  return withMarks(unknownValue(value.type, { ...value.refinements, notNull: true }), value.marks)
}

/** The fewest and the most elements that a value can turn out to have. Unknowns in a set may turn out equal. */
export function lengthRange(value: Value): { readonly min: number; readonly max: number } {
  if (isSequence(value)) {
    const max = value.items.length
    return { min: value.kind === 'set' && value.hasUnknown ? 1 : max, max }
  }
  if (isKeyed(value)) return { min: value.entries.size, max: value.entries.size }
  if (value.type.kind === 'tuple') return { min: value.type.elements.length, max: value.type.elements.length }
  const refinements = value.kind === 'unknown' ? value.refinements : undefined
  return { min: refinements?.minLength ?? 0, max: refinements?.maxLength ?? Infinity }
}

type Bound = NonNullable<Refinements['lower']>

/** The least and the greatest that a number can turn out to be. */
export function numberRange(value: Value): { readonly lower: Bound; readonly upper: Bound } {
  const exact = value.kind === 'number' ? { bound: value.value, inclusive: true } : undefined
  const refinements = value.kind === 'unknown' ? value.refinements : undefined
  return {
    lower: exact ?? refinements?.lower ?? { bound: NEGATIVE_INFINITY, inclusive: true },
    upper: exact ?? refinements?.upper ?? { bound: POSITIVE_INFINITY, inclusive: true },
  }
}

/** Length refinements for a range, without those that say nothing. */
export function lengthRefinements(min: number, max: number): Refinements {
  return { ...(min > 0 && { minLength: min }), ...(max < Infinity && { maxLength: max }) }
}

/** Whether `unknown` can turn out to be `known`, going by its type and its refinements. */
export function mayBecome(unknown: UnknownValue, known: Value): boolean {
  const { notNull, prefix, lower, upper } = unknown.refinements ?? {}
  if (known.kind === 'null') return !notNull
  if (!conformsTo(known.type, unknown.type)) return false
  if (known.kind === 'string') return known.value.startsWith(prefix ?? '')
  if (known.kind === 'number') {
    if (lower && compareNumbers(known.value, lower.bound) < (lower.inclusive ? 0 : 1)) return false
    return !upper || compareNumbers(upper.bound, known.value) >= (upper.inclusive ? 0 : 1)
  }
  const allowed = lengthRange(unknown)
  const actual = lengthRange(known)
  return actual.max >= allowed.min && actual.min <= allowed.max
}

/** No character that follows one of these can merge with it. */
const SETTLED_ENDING = /[-_:;/\\,.(){}[\]|?!~ \t@#$%^&*+"']$/

/** The part of `text` that stays as it is whatever is appended: a combining mark can change the last character. */
export function stablePrefix(text: string): string {
  if (SETTLED_ENDING.test(text)) return text
  return text.replace(/(?:\r\n|\p{RI}{2}|(?:\P{M}\p{M}*\u200d)*\P{M}[\p{M}\p{Emoji_Modifier}\u200d]*|\p{M}+)$/u, '')
}
