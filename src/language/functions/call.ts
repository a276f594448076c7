import { DYNAMIC_UNKNOWN, unknownValue } from '../values/construct.ts'
import { ConversionError, convert } from '../values/convert.ts'
import { unmarkDeep, withMarks } from '../values/marks.ts'
import { ArithmeticError } from '../values/number.ts'
import { refineNotNull } from '../values/refinements.ts'
import type { Value } from '../values/value.ts'
import { type FunctionDefinition, FunctionError, type FunctionTable, type Parameter } from './definition.ts'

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
export function callFunction(
  definition: FunctionDefinition,
  given: readonly Value[],
  functions?: FunctionTable,
): Value {
  try {
    return checkAndCall(definition, given, functions)
  } catch (error) {
    const failure = asFunctionError(error)
    if (failure === undefined) throw error
    if (given.every((argument) => argument.deepMarks === 0)) throw failure
    throw new FunctionError(withoutQuotations(failure.message), failure.argument)
  }
}

function asFunctionError(error: unknown): FunctionError | undefined {
  if (error instanceof ConversionError) return new FunctionError(error.located)
  if (error instanceof ArithmeticError) return new FunctionError(error.message)
  return error instanceof FunctionError ? error : undefined
}

/** Functions put whatever they repeat from an argument in quotes, so that it can be taken out when it is secret. */
export function withoutQuotations(message: string): string {
  return message.replace(/"(?:[^"\\]|\\.)*"/g, '(sensitive value)')
}

function checkAndCall(
  definition: FunctionDefinition,
  given: readonly Value[],
  functions: FunctionTable | undefined,
): Value {
  const missing = definition.parameters[given.length]
  if (missing !== undefined) throw new FunctionError(`the argument "${missing.name}" is missing`)

  let marks = 0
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
    if (parameter.allowMarked) return argument
    marks |= argument.deepMarks
    return unmarkDeep(argument)
  })
  if (isUntyped) return withMarks(DYNAMIC_UNKNOWN, marks)

  const type = typeof definition.returns === 'function' ? definition.returns(args) : definition.returns
  const result = isUnknown ? unknownValue(type) : definition.call(args, type, functions)
  return withMarks(definition.neverNull ? refineNotNull(result) : result, marks)
}
