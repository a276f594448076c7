import { Diagnostics } from '../../../src/language/diagnostics.ts'
import { evaluate } from '../../../src/language/expressions/evaluate.ts'
import { ResultLedger } from '../../../src/language/functions/result-ledger.ts'
import { createFunctionTable } from '../../../src/language/functions/table.ts'
import { parseExpression } from '../../../src/language/hcl/parse.ts'
import { DYNAMIC_UNKNOWN, stringValue, unknownValue } from '../../../src/language/values/construct.ts'
import { withMarks } from '../../../src/language/values/marks.ts'
import { EPHEMERAL } from '../../../src/language/values/value.ts'
import { describe, rootDirectory, UNKNOWNS } from './cases.ts'

/** Evaluates expressions with one function table. A failure gives the answer "error", and its text. */
export function evaluator(settings = {}) {
  const all = {
    directory: rootDirectory,
    dialect: 'tofu',
    phase: 'plan',
    planTimestamp: '2030-01-02T03:04:05.678Z',
    environment: {},
    results: new ResultLedger(),
    ...settings,
  }
  const named = (name) => {
    if (name === 'any') return DYNAMIC_UNKNOWN
    return name === 'ephemeral'
      ? withMarks(stringValue('passing'), EPHEMERAL)
      : unknownValue(run(UNKNOWNS[name]).value.type)
  }
  const scope = {
    dialect: all.dialect,
    functions: createFunctionTable(all),
    resolve: ({ steps }) => ({ value: named(steps[0].name), consumed: 1 }),
  }
  function run(text: string) {
    const diagnostics = new Diagnostics()
    const value = evaluate(parseExpression({ name: 'case', text }, diagnostics), scope, diagnostics)
    const problem = diagnostics.all.map(({ detail }) => detail).join('\n')
    return { value, problem, answer: diagnostics.hasErrors ? 'error' : describe(value) }
  }
  return run
}
