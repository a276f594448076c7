import { expect, test } from 'vitest'
import {
  compareVersions,
  constraintsText,
  parseConstraints,
  parseVersion,
  satisfies,
  satisfiesAsProvider,
} from '../../src/language/versions.ts'

test.each([
  ['1.5.0', '~> 1.2', true, true],
  ['2.0.0', '~> 1.2', false, false],
  ['1.1.9', '~> 1.2', false, false],
  ['1.2.9', '~> 1.2.3', true, true],
  ['1.3.0', '~> 1.2.3', false, false],
  ['2.0.0', '~> 1', true, false],
  ['1.2.0', '1.2', true, true],
  ['1.2.1', '= 1.2', false, false],
  ['1.10.0', '>1.9,<=1.10, != 1.9.5', true, true],
  ['1.9.5', '>1.9,<=1.10, != 1.9.5', false, false],
  ['2.0.0-beta.1', '>= 1.0', false, false],
  ['2.0.0-beta.1', '2.0.0-beta.1', true, true],
  ['2.0.0-beta.2', '>= 2.0.0-beta.1', true, false],
  ['1.0.0+linux', '1.0.0', true, true],
])('%s against "%s": %s for modules, %s for providers', (version, constraints, module, provider) => {
  const given = [parseVersion(version), parseConstraints(constraints)]
  expect([satisfies(...given), satisfiesAsProvider(...given)]).toEqual([module, provider])
})

test.each(['', 'latest', '>= 1.0 < 2.0', '1.0,', '^1.0', '=> 1', '1.x', '1.2.3.4'])('"%s" is no constraint', (text) => {
  expect(parseConstraints(text)).toBeUndefined()
})

test('versions sort by number, and prereleases before their release', () => {
  const ordered = ['1.0.0-2', '1.0.0-10', '1.0.0-alpha', '1.0.0-alpha.1', '1.0.0-beta', '1.0.0', '1.9.0', '1.10.0']
  expect(ordered.toReversed().sort((a, b) => compareVersions(parseVersion(a), parseVersion(b)))).toEqual(ordered)
})

test('constraints have one spelling in a lock file', () => {
  expect(constraintsText(parseConstraints('<4,~>3, >=3.0, = 3.1, >= 3, ~> 3.0.0'))).toBe(
    '>= 3.0.0, ~> 3.0.0, ~> 3.0, 3.1.0, < 4.0.0',
  )
})
