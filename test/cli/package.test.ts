import { execFile } from 'node:child_process'
import { cpSync, existsSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'
import { commitAll, localState } from '../engines/support.ts'
import { projectDirectory, scratchDirectory } from '../support/files.ts'
import { describeWithTools } from '../support/suites.ts'
import { isolatedEnvironment, toolsDirectory } from '../support/tools.ts'

// Offline, with the registry on a closed loopback port: installing must need nothing but the package itself.
const env = isolatedEnvironment({
  npm_config_offline: 'true',
  npm_config_registry: 'http://127.0.0.1:9',
  npm_config_update_notifier: 'false',
})
const run = async (cwd: string, command: string, ...args: string[]) =>
  (await promisify(execFile)(command, args, { cwd, env })).stdout

/** What a clone holds, less the sources, and with no node_modules anywhere above it. */
function bareCheckout() {
  const checkout = scratchDirectory()
  for (const name of ['package.json', 'package-lock.json', '.npmrc', 'LICENSE', 'README.md', 'dist']) {
    cpSync(join(projectDirectory, name), join(checkout, name), { recursive: true })
  }
  return checkout
}

async function expectToPlanAndApply(...program: [string, ...string[]]) {
  const root = scratchDirectory({ 'main.tf': 'resource "terraform_data" "a" { input = yamldecode("a: 1") }' })
  expect(await run(root, ...program, '--version')).toContain('Planseal v')
  expect(await run(root, ...program, 'plan', '-out=saved')).toContain('Plan: 1 to add')
  expect(await run(root, ...program, 'apply', 'saved')).toContain('Apply complete!')
  expect(localState(root).resources[0].instances[0].attributes.input.value).toEqual({ a: 1 })
}

async function install(specifier: string) {
  const project = scratchDirectory({ 'package.json': '{}' })
  await run(project, 'npm', 'install', '--no-audit', '--no-fund', specifier)
  expect(existsSync(join(project, 'node_modules/planseal/node_modules'))).toBe(false)
  return join(project, 'node_modules/.bin/planseal')
}

test('installed from npm pack, it plans and applies', async () => {
  const checkout = bareCheckout()
  const archive = (await run(checkout, 'npm', 'pack', '--silent')).trim()
  await expectToPlanAndApply(await install(join(checkout, archive)))
})

test('installed from a git URL, it plans and applies', async () => {
  const checkout = bareCheckout()
  commitAll(checkout)
  await expectToPlanAndApply(await install(`git+file://${checkout}`))
})

describeWithTools('on Node 24', () => {
  test('a bare checkout plans and applies', async () => {
    await expectToPlanAndApply(join(toolsDirectory, 'node24/bin/node'), join(bareCheckout(), 'dist/cli.js'))
  })
})
