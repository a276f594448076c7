import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { dispatchCommand } from '../../src/bot/dispatch.ts'
import { scratchDirectory } from '../support/files.ts'

/** With these of the example workflows installed, in a run of the first. */
function commandAmong(...names: string[]) {
  const paths = names.map((name) => `.github/workflows/${name}.yml`)
  const texts = names.map((name) =>
    readFileSync(new URL(`../../examples/workflows/${name}.yml`, import.meta.url), 'utf8'),
  )
  const directory = scratchDirectory(Object.fromEntries(paths.map((path, index) => [path, texts[index]])))
  const job = {
    checkout: { directory },
    workflowPath: paths[0],
    planWorkflowPath: paths[0],
    ref: 'refs/heads/main',
    settings: { label: 'production' },
  }
  return dispatchCommand(job as never, 'abc')
}

test.each(['basic', 'gated', 'manual', 'monorepo'])('%s.yml applies its own plans', (name) => {
  expect(commandAmong(name, 'basic')).toBe(`gh workflow run ${name}.yml --ref main -f plan=abc`)
})

test("a drift check's plan goes to a workflow that takes one", () => {
  expect(commandAmong('drift', 'basic')).toBe('gh workflow run basic.yml --ref main -f plan=abc')
})

test('when no workflow takes a plan, the command says what to add', () => {
  expect(commandAmong('drift')).toMatch(/^gh workflow run drift.yml .* # needs a workflow_dispatch input named plan/)
})

test('a workflow that picks its job by label is told the label', () => {
  expect(commandAmong('promotion')).toBe('gh workflow run promotion.yml --ref main -f label=production -f plan=abc')
})
