import { DYNAMIC_UNKNOWN, unknownValue } from '../values/construct.ts'
import { ConversionError, convert } from '../values/convert.ts'
import { unmarkDeep, withMarks } from '../values/marks.ts'
import { ArithmeticError } from '../values/number.ts'
import { refineNotNull } from '../values/refinements.ts'
import type { Value } from '../values/value.ts'
import { type FunctionDefinition, FunctionError, type Parameter } from './definition.ts'

export function parameterAt(definition: FunctionDefinition, position: number): Parameter | undefined {
  return definition.parameters[position] ?? definition.variadic
}

function converted(argument: Value, parameter: Parameter, position: number): Value {
  try {
    return convert(argument, parameter.type)
  } catch (error) {
    throw error instanceof ConversionError ? new FunctionError(error.located, position) : error
  }
}

/**
 * Converts the arguments, and deals with the nulls, unknowns and marks that a parameter does not allow.
 * Every failure that a user can cause is thrown as a `FunctionError`.
 */
export function callFunction(definition: FunctionDefinition, given: readonly Value[]): Value {
  const missing = definition.parameters[given.length]
  if (missing !== undefined) throw new FunctionError(`the argument "${missing.name}" is missing`)

  let marks = 0
  let marksIfUnknown = 0
  let isUnknown = false
  let isUntyped = false
  const args = given.map((raw, position) => {
    const parameter = parameterAt(definition, position)
    if (parameter === undefined) throw new FunctionError('there are too many arguments', position)
    const argument = converted(raw, parameter, position)
    if (argument.kind === 'null' && !parameter.allowNull && !isUntyped) {
      throw new FunctionError('argument must not be null', position)
    }
    isUntyped ||= argument.type.kind === 'dynamic' && !parameter.allowDynamic
    isUnknown ||= argument.kind === 'unknown' && !parameter.allowUnknown
    marksIfUnknown |= parameter.allowMarked ? 0 : argument.deepMarks
    if (parameter.allowMarked) return argument
    marks |= argument.deepMarks
    return unmarkDeep(argument)
  })
  if (isUntyped) return withMarks(DYNAMIC_UNKNOWN, marksIfUnknown)

  try {
    const type = typeof definition.returns === 'function' ? definition.returns(args) : definition.returns
    const result = isUnknown ? withMarks(unknownValue(type), marksIfUnknown) : definition.call(args, type)
    return withMarks(definition.neverNull ? refineNotNull(result) : result, marks)
  } catch (error) {
    if (error instanceof ConversionError) throw new FunctionError(error.located)
    throw error instanceof ArithmeticError ? new FunctionError(error.message) : error
  }
}
