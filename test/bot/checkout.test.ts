import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { openCheckout } from '../../src/bot/checkout.ts'
import { scratchDirectory, writeFiles } from '../support/files.ts'
import { checkOut } from '../support/github/runner.ts'
import { World } from '../support/github/world.ts'

test('a shallow checkout reaches other commits, and is itself left as it was', async () => {
  const world = new World({ 'é root/main.tf': 'one', '.gitignore': 'generated\n' })
  const push = world.push({ 'é root/main.tf': 'two' })
  const directory = scratchDirectory()
  await checkOut(world, world.startJob(world.startRun(push)), directory)
  writeFiles(directory, { 'generated/main.tf.json': '{}' })
  const later = world.push({ 'é root/main.tf': 'three' })
  world.createBranch('queue/main/pr-1')

  const checkout = await openCheckout({
    directory,
    remote: { url: `file://${world.git.directory}`, token: undefined },
    scratchDirectory: scratchDirectory(),
    environment: { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1' },
    rootDirectories: ['generated'],
  })
  expect([checkout.commit, checkout.parents]).toEqual([push.commit, [push.before]])
  expect(checkout.files).toEqual(expect.arrayContaining(['é root/main.tf', 'generated/main.tf.json']))
  expect(await checkout.branchesUnder('queue/main/')).toEqual(['queue/main/pr-1'])

  const others = await Promise.all([checkout.at(push.before), checkout.at(later.commit)])
  const texts = [...others, checkout].map((each) => readFileSync(join(each.directory, 'é root/main.tf'), 'utf8'))
  expect(texts).toEqual(['one', 'three', 'two'])
  await checkout.close()
  expect(others.filter((other) => existsSync(other.directory))).toEqual([])
})
