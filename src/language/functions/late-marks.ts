import { unmarkDeep, withMarks } from '../values/marks.ts'
import type { FunctionDefinition } from './definition.ts'

/** In OpenTofu, these functions mark their result only once it is known. Until then there is nothing to give away. */
export const MARKED_ONLY_WHEN_KNOWN: ReadonlySet<string> = new Set([
  ...['base64decode', 'base64gunzip', 'file', 'filebase64', 'fileexists', 'fileset', 'lookup'],
  ...['templatefile', 'templatestring', 'tobool', 'tolist', 'tomap', 'tonumber', 'toset', 'tostring'],
])

export function markingOnlyWhenKnown(definition: FunctionDefinition): FunctionDefinition {
  const { parameters } = definition
  // A template's variables are the exception: theirs are marked at once.
  const isDeferred = parameters.map(({ name, allowMarked }) => !allowMarked && name !== 'vars')
  return {
    ...definition,
    parameters: parameters.map((parameter, position) => ({
      ...parameter,
      allowMarked: parameter.allowMarked || isDeferred[position],
      allowUnknown: false,
    })),
    call(args, returnType, functions) {
      const marks = args.reduce((all, { deepMarks }, position) => (isDeferred[position] ? all | deepMarks : all), 0)
      const bare = args.map((argument, position) => (isDeferred[position] ? unmarkDeep(argument) : argument))
      return withMarks(definition.call(bare, returnType, functions), marks)
    },
  }
}
