import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { ResultLedger } from '../../../src/language/functions/result-ledger.ts'
import { scratchDirectory, writeFiles } from '../../support/files.ts'
import { evaluator } from './calling.ts'

/** Plans in one checkout, and applies in another that has `changes`. */
function planThenApply(expression, changes, dialect = 'tofu') {
  const files = { 'data/a.txt': 'planned' }
  const results = new ResultLedger()
  evaluator({ directory: scratchDirectory(files), results, dialect })(expression)
  const directory = scratchDirectory({ ...files, ...changes })
  return evaluator({ directory, results: new ResultLedger(results.entries()), dialect, phase: 'apply' })(expression)
}

const READERS = [
  'file("data/a.txt")',
  'filebase64("data/a.txt")',
  'filemd5("data/a.txt")',
  'templatefile("data/a.txt", {})',
]

test.each(READERS)('B72, R25: %s names the file that changed since the plan', (expression) => {
  expect(planThenApply(expression, {}).problem).toBe('')
  expect(planThenApply(expression, { 'data/a.txt': 'edited' }).problem).toContain(
    'the file "data/a.txt" has changed since the plan was made',
  )
})

test.each(['fileexists("data/b.txt")', 'fileset("data", "*")'])(
  '%s may see a new file only in OpenTofu',
  (expression) => {
    expect(planThenApply(expression, { 'data/b.txt': '' }, 'tofu').problem).toBe('')
    expect(planThenApply(expression, { 'data/b.txt': '' }, 'terraform').problem).toContain('since the plan was made')
  },
)

test('a file that planning did not read is read at apply', () => {
  expect(planThenApply('try(file("made.txt"), "")', { 'made.txt': 'new' }).answer).toBe("'new'")
})

test('each file that is read or found is reported', () => {
  const directory = scratchDirectory({ a: '${file("b")}', b: '', c: '', 'd/e': '' })
  const seen = []
  const run = evaluator({ directory, onFileRead: (path) => seen.push(path) })
  run('[templatefile("a", {}), fileexists("c"), fileexists("none"), fileset("d", "*")]')
  expect(seen).toEqual(['a', 'b', 'c', 'd/e'].map((name) => join(directory, name)))
})

test('paths start at the root, and ~ at the home directory', () => {
  const directory = scratchDirectory({ 'home/é x.txt': 'mine' })
  const run = evaluator({ directory, environment: { HOME: join(directory, 'home') } })
  expect(run('abspath("a/../b")').answer).toBe(`'${directory}/b'`)
  expect(run('pathexpand("~/.ssh/")').answer).toBe(`'${directory}/home/.ssh'`)
  expect(run('file("~/é x.txt")').answer).toBe("'mine'")
})

test('fileset follows links, but not in circles or to nowhere', () => {
  const directory = scratchDirectory({ 'real/a': '', 'tree/b': '' })
  symlinkSync('../real', join(directory, 'tree/linked'))
  symlinkSync('.', join(directory, 'tree/circle'))
  symlinkSync('gone', join(directory, 'tree/broken'))
  expect(evaluator({ directory })('fileset("tree", "**")').answer).toBe("set('b', 'linked/a')")
})

test('an edited template is parsed again', () => {
  const directory = scratchDirectory({ t: 'a${n}' })
  const run = evaluator({ directory })
  run('templatefile("t", { n = 1 })')
  writeFiles(directory, { t: 'b${n}' })
  expect(run('templatefile("t", { n = 1 })').answer).toBe("'b1'")
})

test('a mistake in a nested template names that template and its line', () => {
  const directory = scratchDirectory({ outer: '${templatefile("inner", {})}', inner: 'a\n${1 + "x"}' })
  expect(evaluator({ directory })('templatefile("outer", {})').problem).toMatch(
    /failed: in the template "inner", on line 2/,
  )
})
