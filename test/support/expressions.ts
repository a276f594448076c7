import { Diagnostics } from '../../src/language/diagnostics.ts'
import type { Dialect } from '../../src/language/dialect.ts'
import { evaluate } from '../../src/language/expressions/evaluate.ts'
import type { Scope } from '../../src/language/expressions/scope.ts'
import { ResultLedger } from '../../src/language/functions/result-ledger.ts'
import { createFunctionTable } from '../../src/language/functions/table.ts'
import { parseExpression } from '../../src/language/hcl/parse.ts'
import type { Value } from '../../src/language/values/value.ts'
import { projectDirectory } from './files.ts'

const functionsOf = (dialect: Dialect) =>
  createFunctionTable({
    directory: projectDirectory,
    workingDirectory: projectDirectory,
    dialect,
    phase: 'plan',
    planTimestamp: '2030-01-01T00:00:00Z',
    environment: {},
    results: new ResultLedger(),
  })

const functions = { tofu: functionsOf('tofu'), terraform: functionsOf('terraform') }

/** A scope with the built-in functions, and values under names such as `size` or `var.size`. */
export function scopeOf(names: Record<string, Value> = {}, dialect: Dialect = 'tofu'): Scope {
  return {
    dialect,
    functions: functions[dialect],
    resolve({ root, steps: [step], range }, diagnostics) {
      if (Object.hasOwn(names, root)) return { value: names[root], consumed: 0 }
      const value = step?.kind === 'attribute' ? names[`${root}.${step.name}`] : undefined
      if (value === undefined) diagnostics.error('Unknown name', root, range)
      return value && { value, consumed: 1 }
    },
  }
}

const throwing = () =>
  new Diagnostics(({ summary, detail }) => {
    throw new Error(`${summary}: ${detail}`)
  })

export const expressionOf = (text: string) => parseExpression({ name: 'test.tf', text }, throwing())

/** Throws at the first diagnostic, unless it is given somewhere to report them. */
export function evaluateText(
  text: string,
  names: Record<string, Value> = {},
  diagnostics = throwing(),
  dialect: Dialect = 'tofu',
): Value {
  return evaluate(expressionOf(text), scopeOf(names, dialect), diagnostics)
}
