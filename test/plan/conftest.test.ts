import { execFileSync, spawnSync } from 'node:child_process'
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { succeed } from '../cli/support.ts'
import { projectDirectory, scratchDirectory } from '../support/files.ts'
import { describeWithTools } from '../support/suites.ts'
import { isolatedEnvironment, toolPath } from '../support/tools.ts'

const TIMEOUT = 180_000

function verdictOn(input: string) {
  const args = [
    'test',
    '--policy',
    join(projectDirectory, 'test/plan/fixtures/policy'),
    '--parser=json',
    '--output=json',
    '-',
  ]
  const { status, stdout, stderr } = spawnSync(toolPath('conftest'), args, {
    input,
    env: isolatedEnvironment(),
    encoding: 'utf8',
    timeout: TIMEOUT,
  })
  expect(stderr).toBe('')
  const [{ failures = [], warnings = [] }] = JSON.parse(stdout)
  const messages = (results) => results.map(({ msg }) => msg).sort()
  return { status, failures: messages(failures), warnings: messages(warnings) }
}

describeWithTools('conftest', () => {
  test.each(['lifecycle', 'outputs', 'values'])(
    "gives the same verdict on our JSON plan as on OpenTofu's: %s",
    { timeout: TIMEOUT },
    async (name) => {
      const cwd = scratchDirectory()
      const tofu = (...args: string[]) =>
        execFileSync(toolPath('tofu'), args, { cwd, env: isolatedEnvironment(), encoding: 'utf8', timeout: TIMEOUT })
      const enter = (step: string) => {
        cpSync(join(projectDirectory, 'test/render/fixtures', name, step), cwd, { recursive: true })
        tofu('init')
      }
      enter('1')
      tofu('apply', '-auto-approve')
      enter('2')
      tofu('plan', '-out=theirs')
      const theirs = verdictOn(tofu('show', '-json', 'theirs'))
      await succeed(cwd, 'plan -out=ours')

      expect(theirs.failures).not.toEqual([])
      expect(verdictOn(await succeed(cwd, 'show -json ours'))).toEqual(theirs)
    },
  )
})
