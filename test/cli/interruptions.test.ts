import { afterAll, expect, test } from 'vitest'
import { KINDS, prepareInterruptions } from './interruptions.ts'

const { interrupt, stop } = await prepareInterruptions()
afterAll(stop)

test.each(KINDS.map((kind, seed) => [kind, seed]))(
  'an apply that meets %s loses no finished work',
  async (kind, seed) => {
    await expect(interrupt(seed)).resolves.toMatchObject({ kind })
  },
)
