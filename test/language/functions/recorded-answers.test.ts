import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { ResultLedger } from '../../../src/language/functions/result-ledger.ts'
import { createFunctionTable } from '../../../src/language/functions/table.ts'
import { evaluator } from './calling.ts'
import { families, recordedPath } from './cases.ts'
import { KNOWN_DIFFERENCES } from './known-differences.ts'

const DIALECTS = ['tofu', 'terraform']
const known = new Map(Object.values(KNOWN_DIFFERENCES).flatMap(Object.entries))

function differencesIn(family) {
  const recorded = JSON.parse(readFileSync(recordedPath(family), 'utf8'))
  return DIALECTS.flatMap((dialect) => {
    const run = evaluator({ dialect })
    return families[family].flatMap((expression) => {
      const expected = recorded[expression]?.[dialect] ?? recorded[expression]
      const { answer, problem } = run(expression)
      return answer === expected ? [] : [{ dialect, expression, expected, answer, problem }]
    })
  })
}

test.each(Object.keys(families))('%s: we answer as OpenTofu and Terraform did', (family) => {
  const differences = differencesIn(family)
  expect(differences.filter(({ expression, answer }) => known.get(expression) !== answer)).toEqual([])
  const noLongerDifferent = families[family].filter(
    (expression) => known.has(expression) && !differences.some((found) => found.expression === expression),
  )
  expect(noLongerDifferent).toEqual([])
})

test.each(DIALECTS)('every function of %s has recorded answers', (dialect) => {
  const called = new Set(
    Object.values(families)
      .flat()
      .join(' ')
      .match(/\w+(?=\()/g),
  )
  const table = createFunctionTable({ dialect, phase: 'plan', results: new ResultLedger() })
  expect([...table.names()].filter((name) => !called.has(name))).toEqual([])
})
