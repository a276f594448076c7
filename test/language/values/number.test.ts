import fc from 'fast-check'
import { expect, test } from 'vitest'
import {
  add,
  ceil,
  divide,
  floor,
  formatNumber,
  formatSignificant,
  fromBigInt,
  fromDouble,
  modulo,
  multiply,
  numbersEqual,
  parseNumber,
  toBigInt,
  toDouble,
  truncate,
} from '../../../src/language/values/number.ts'
import { evaluateText } from '../../support/expressions.ts'

const holds = (property) => fc.assert(property, { seed: 1, numRuns: 500 })
const doubles = fc.double({ noNaN: true, noDefaultInfinity: true })
const integers = fc.bigInt({ min: -(2n ** 200n), max: 2n ** 200n })

test.each([
  ['0.1 + 0.2', /^0\.3$/],
  ['1 / 3 * 3', /^1$/],
  ['1 / 3', /^0\.3{154}5$/],
  ['length([1]) / length([1, 2, 3])', /^0\.3{19}4$/],
  ['1.1 * 1.1', /^1\.210{100,}1$/],
  ['1180591620717411303424 + 1', /^1180591620717411303425$/],
  ['pow(2, 70)', /^1180591620717411300000$/],
  ['0 * -1', /^-0$/],
  ['-4 % 2', /^0$/],
  ['5.5 % 2', /^1\.5$/],
  ['1 / 0', /^\+Inf$/],
])('%s prints as in the real tools', (source, expected) => {
  expect(formatNumber(evaluateText(source).value)).toMatch(expected)
})

test.each(['', '.', 'e3', '1e', ' 1', '0x10', '1_000', 'NaN', '1e99999999999'])('%j is not a number', (text) => {
  expect(parseNumber(text)).toBeUndefined()
})

test('a number cannot be squared without end', () => {
  let number = parseNumber('1e1000')
  expect(() => {
    for (let step = 0; step < 20; step++) number = multiply(number, number)
  }).toThrow('too large')
})

test("a provider's double equals the literal that prints like it", () => {
  expect(numbersEqual(fromDouble(0.1), parseNumber('0.1'))).toBe(true)
  expect(numbersEqual(fromDouble(0.1 + 0.2), parseNumber('0.3'))).toBe(false)
})

test('every double survives, directly and through its text', () => {
  holds(
    fc.property(doubles, (double) => {
      expect(toDouble(fromDouble(double))).toBe(double)
      expect(toDouble(parseNumber(double.toExponential())) + 0).toBe(double + 0)
    }),
  )
})

test('what is printed reads back as the same number', () => {
  holds(
    fc.property(integers, fc.bigInt({ min: 1n, max: 10n ** 30n }), (a, b) => {
      const quotient = divide(parseNumber(String(a)), parseNumber(String(b)))
      expect(parseNumber(formatNumber(quotient))).toEqual(quotient)
    }),
  )
})

test('arithmetic on large integers is exact', () => {
  holds(
    fc.property(integers, integers, (a, b) => {
      const [x, y] = [parseNumber(String(a)), parseNumber(String(b))]
      expect(toBigInt(fromBigInt(a))).toBe(a)
      expect(toBigInt(add(x, y))).toBe(a + b)
      expect(toBigInt(multiply(x, y))).toBe(a * b)
      if (b !== 0n) expect(toBigInt(modulo(x, y))).toBe(a % b)
    }),
  )
})

test('rounding to integers agrees with Math', () => {
  holds(
    fc.property(doubles, (double) => {
      const rounded = [floor, ceil, truncate].map((round) => toDouble(round(fromDouble(double))))
      expect(rounded).toEqual([Math.floor, Math.ceil, Math.trunc].map((round) => round(double) + 0))
    }),
  )
})

test.each([
  ['12345678901', '1.23456789e+10'],
  ['9999999999.5', '1e+10'],
  ['0.00001', '1e-05'],
  ['-0.25', '-0.25'],
])('%s to ten digits is %s', (text, expected) => {
  expect(formatSignificant(parseNumber(text), 10)).toBe(expected)
})
