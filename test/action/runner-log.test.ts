import fc from 'fast-check'
import { expect, test } from 'vitest'
import { inert } from '../../src/action/runner-log.ts'

const PIECES = [
  '::',
  ':',
  'error',
  '##[',
  '#',
  '[',
  ']',
  ' ',
  '\t',
  '\n',
  '\r',
  '\x85',
  '\xa0',
  '\u2028',
  '\ufeff',
  '\x1b[31m',
  '\x1b[2J',
  'x',
]

test('no text can become a workflow command, or move the cursor', () => {
  const texts = fc.array(fc.constantFrom(...PIECES), { maxLength: 12 }).map((pieces) => pieces.join(''))
  fc.assert(
    fc.property(texts, (text) => {
      const printed = inert(text)
      for (const line of printed.split(/[\r\n]/)) expect(line).not.toMatch(/^[\s\x85]*::|##\[/)
      expect(printed.replaceAll('\x1b[31m', '')).not.toContain('\x1b')
    }),
    { seed: 1, numRuns: 3000 },
  )
})

test('ordinary text and its colours are left alone', () => {
  const text = '\x1b[32m+\x1b[0m arn = "arn:aws:s3:::bucket"\n\tnaïve # [note]'
  expect(inert(text)).toBe(text)
})
