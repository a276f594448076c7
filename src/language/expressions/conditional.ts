import type { Expression } from '../hcl/ast.ts'
import { DYNAMIC_UNKNOWN, nullValue, unknownValue } from '../values/construct.ts'
import { ConversionError, convert, tryConvert } from '../values/convert.ts'
import { withMarks } from '../values/marks.ts'
import { compareNumbers, isInfinite } from '../values/number.ts'
import { isNeverNull, lengthRange, lengthRefinements, numberRange } from '../values/refinements.ts'
import { BOOL, DYNAMIC, listType, type Type } from '../values/type.ts'
import { isCollectionType, typeName, typesEqual } from '../values/type-relations.ts'
import { unify } from '../values/unify.ts'
import type { Refinements, Value } from '../values/value.ts'
import { accept, attempt, type Bindings, type Context } from './context.ts'

type Conditional = Extract<Expression, { kind: 'conditional' }>

const INCONSISTENT = 'Inconsistent conditional result types'

/** Both results are evaluated, for their types and marks. Only the chosen one's errors count. */
export function evaluateConditional(context: Context, expression: Conditional, bindings: Bindings | undefined): Value {
  const { diagnostics } = context
  const whenTrue = attempt(context, expression.whenTrue, bindings)
  const whenFalse = attempt(context, expression.whenFalse, bindings)
  const type = resultType(whenTrue.value, whenFalse.value)
  if (type === undefined) {
    const range = { ...expression.whenTrue.range, end: expression.whenFalse.range.end }
    const detail = `Both results must convert to one type, but ${difference(whenTrue.value, whenFalse.value)}.`
    diagnostics.error(INCONSISTENT, detail, range)
    return DYNAMIC_UNKNOWN
  }

  const given = context.evaluate(expression.condition, bindings)
  if (given.kind === 'null') {
    diagnostics.error('Null condition', 'The condition is null. It must be true or false.', expression.condition.range)
    return unknownValue(type)
  }
  const marks = given.marks | whenTrue.value.marks | whenFalse.value.marks
  if (given.kind === 'unknown') return withMarks(eitherOf(whenTrue.value, whenFalse.value, type), marks)
  const condition = given.kind === 'bool' ? given : tryConvert(given, BOOL)
  if (condition?.kind !== 'bool') {
    const detail = `The condition must be true or false, and this ${typeName(given.type)} does not convert to either.`
    diagnostics.error('Incorrect condition type', detail, expression.condition.range)
    return unknownValue(type)
  }

  try {
    const chosen = accept(context, condition.value ? whenTrue : whenFalse)
    const result = convert(chosen, type)
    // A set whose order is unknown becomes an unknown list, which in the real tools keeps the set's element type.
    const isUnordered = chosen.kind === 'set' && result.kind === 'unknown'
    return withMarks(isUnordered ? convert(chosen, listType(DYNAMIC)) : result, marks)
  } catch (error) {
    if (!(error instanceof ConversionError)) throw error
    const { range } = condition.value ? expression.whenTrue : expression.whenFalse
    diagnostics.error(INCONSISTENT, `The ${condition.value} result has the wrong type: ${error.message}.`, range)
    return withMarks(unknownValue(type), marks)
  }
}

const isBareNull = (value: Value): boolean => value.kind === 'null' && value.type.kind === 'dynamic' && !value.marks

/** `enabled ? all : []` would otherwise go through the type of each of `all` once per instance. */
const lastUnified = new WeakMap<Type, { other: Type; isFirst: boolean; type: Type | undefined }>()
const LARGE_RESULT = 64
const sizeOf = (value: Value): number => ('size' in value ? value.size : 1)

function resultType(a: Value, b: Value): Type | undefined {
  if (a.type === b.type || isBareNull(b)) return a.type
  if (isBareNull(a)) return b.type
  if (a.type.kind === 'dynamic' || b.type.kind === 'dynamic') return DYNAMIC
  const [larger, smaller] = sizeOf(a) >= sizeOf(b) ? [a, b] : [b, a]
  if (sizeOf(larger) < LARGE_RESULT) return unify([a.type, b.type])
  let last = lastUnified.get(larger.type)
  if (last?.other !== smaller.type || last.isFirst !== (larger === a)) {
    last = { other: smaller.type, isFirst: larger === a, type: unify([a.type, b.type]) }
    lastUnified.set(larger.type, last)
  }
  return last.type
}

function difference(a: Value, b: Value): string {
  if (a.type.kind === 'tuple' && b.type.kind === 'tuple' && a.type.elements.length !== b.type.elements.length) {
    const lengths = `${a.type.elements.length} and ${b.type.elements.length}`
    return `these tuples have lengths ${lengths}, and their elements are too different to make lists`
  }
  if (a.type.kind === b.type.kind) return `the members of these two ${a.type.kind}s do not`
  return `the true result is a ${typeName(a.type)} and the false result is a ${typeName(b.type)}`
}

/** An unknown that says whatever is true of both results. */
function eitherOf(a: Value, b: Value, type: Type): Value {
  if (a.kind === 'null' && b.kind === 'null') return nullValue(type)
  let refinements: Refinements = isNeverNull(a) && isNeverNull(b) ? { notNull: true } : {}
  if (a.kind !== 'null' && b.kind !== 'null' && typesEqual(a.type, b.type)) {
    if (type.kind === 'number') refinements = { ...refinements, ...widerBounds(a, b) }
    if (isCollectionType(type)) {
      const [x, y] = [lengthRange(a), lengthRange(b)]
      refinements = { ...refinements, ...lengthRefinements(Math.min(x.min, y.min), Math.max(x.max, y.max)) }
    }
  }
  return unknownValue(type, Object.keys(refinements).length > 0 ? refinements : undefined)
}

function widerBounds(a: Value, b: Value): Refinements {
  const wider = (side: 'lower' | 'upper'): Refinements => {
    const [x, y] = [numberRange(a)[side], numberRange(b)[side]]
    const order = compareNumbers(x.bound, y.bound) * (side === 'lower' ? 1 : -1)
    const bound = order < 0 || (order === 0 && x.inclusive) ? x : y
    return isInfinite(bound.bound) ? {} : { [side]: bound }
  }
  return { ...wider('lower'), ...wider('upper') }
}
