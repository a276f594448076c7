import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { hashFile, isInside, writeAtomically } from '../../src/system/files.ts'
import { scratchDirectory } from '../support/files.ts'

test('an atomic write keeps links and permissions, and leaves nothing else behind, even when it fails', async () => {
  const directory = scratchDirectory({ real: 'old', 'folder/file': '' })
  const [real, link] = ['real', 'link'].map((name) => join(directory, name))
  chmodSync(real, 0o600)
  symlinkSync('real', link)
  await writeAtomically(link, 'new')
  await expect(writeAtomically(join(directory, 'folder'), 'x')).rejects.toThrow()
  expect([readFileSync(real, 'utf8'), statSync(real).mode & 0o777, lstatSync(link).isSymbolicLink()]).toEqual([
    'new',
    0o600,
    true,
  ])
  expect(readdirSync(directory)).toEqual(['folder', 'link', 'real'])
})

test.each([
  ['/a/b', true],
  ['/a/b/c', true],
  ['/a/b/..c', true],
  ['/a/bc', false],
  ['/a/b/../c', false],
  ['/a', false],
])('%s inside /a/b: %s', (path, expected) => {
  expect(isInside('/a/b', path)).toBe(expected)
})

test('a file is hashed with SHA-256', async () => {
  expect(await hashFile(join(scratchDirectory({ file: 'abc' }), 'file'))).toMatch(/^ba7816bf8f01cfea/)
})
