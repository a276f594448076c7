import { join } from 'node:path'
import { expect, test } from 'vitest'
import { Git } from '../../src/system/git.ts'
import { runProcess } from '../../src/system/process.ts'
import { projectDirectory, scratchDirectory } from '../support/files.ts'
import { World } from '../support/github/world.ts'

test('the major tag follows the newest release of its line, and only one that matches package.json', async () => {
  const world = new World()
  const environment = { PATH: process.env.PATH }
  const release = async (version: string, tag = `v${version}`) => {
    const { commit } = world.tag(tag, world.push({ 'package.json': JSON.stringify({ version }) }).commit)
    const directory = scratchDirectory()
    await new Git(directory, environment).run(['clone', '--quiet', '--branch', tag, world.git.directory, '.'])
    const { status } = await runProcess('bash', [join(projectDirectory, '.ci/move-major-tag'), tag], {
      directory,
      environment,
    })
    return { status, isMoved: world.git.git('rev-parse', 'v1') === commit }
  }
  expect(await release('1.9.0')).toEqual({ status: 0, isMoved: true })
  expect(await release('1.10.0')).toEqual({ status: 0, isMoved: true })
  expect(await release('1.9.1')).toEqual({ status: 0, isMoved: false })
  expect(await release('1.10.0', 'v1.11.0')).toEqual({ status: 1, isMoved: false })
})
