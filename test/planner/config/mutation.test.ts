import { expect, test } from 'vitest'
import { fuzz } from './mutation.ts'

test('mutated files are loaded or refused, and none throws', () => {
  const { loaded, refused } = fuzz(10_000, 2)
  expect(Math.min(loaded, refused)).toBeGreaterThan(500)
})
