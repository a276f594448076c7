import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { readInputs } from '../../src/action/inputs.ts'
import { outputsOf } from '../../src/action/outputs.ts'
import { FAILURE_REASONS } from '../../src/bot/failure.ts'
import { projectDirectory, scratchDirectory } from '../support/files.ts'

const action = parse(readFileSync(join(projectDirectory, 'action.yml'), 'utf8'))
const PAGE = join(projectDirectory, 'docs/inputs-and-outputs.md')

test('action.yml declares exactly the inputs that are read, and the outputs that are set', () => {
  expect(readInputs({}).names.toSorted()).toEqual(Object.keys(action.inputs).sort())
  const outputs = outputsOf({ results: [] }, { summary: '', markdown: '' }, scratchDirectory())
  expect(Object.keys(outputs)).toEqual(Object.keys(action.outputs))
})

test("an empty input has action.yml's default", () => {
  const defaults = Object.entries(action.inputs).map(([name, input]) => [
    `INPUT_${name.toUpperCase()}`,
    input.default ?? '',
  ])
  const token = { INPUT_TOKEN: 'fake' }
  expect(readInputs({ ...Object.fromEntries(defaults), ...token })).toEqual(readInputs(token))
})

// To rewrite the page's tables: npx vitest run test/action/reference.test.ts --update
test('the reference page has the tables that action.yml gives', async () => {
  const table = (head: string[], rows: string[][]) =>
    [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n')
  const code = (text: string | undefined) => (text === undefined ? '' : `\`${text}\``)
  const tables = {
    inputs: table(
      ['Input', 'Default', 'Meaning'],
      Object.entries(action.inputs).map(([name, input]) => [code(name), code(input.default), input.description]),
    ),
    outputs: table(
      ['Output', 'Meaning'],
      Object.entries(action.outputs).map(([name, { description }]) => [code(name), description]),
    ),
    reasons: table(
      ['`failure-reason`', 'Meaning'],
      Object.entries(FAILURE_REASONS).map(([name, meaning]) => [code(name), meaning]),
    ),
  }
  const page = readFileSync(PAGE, 'utf8').replace(
    /<!-- generated: (\w+) -->[\s\S]*?<!-- end -->/g,
    (_, name) => `<!-- generated: ${name} -->\n\n${tables[name]}\n\n<!-- end -->`,
  )
  for (const each of Object.values(tables)) expect(page).toContain(each)
  await expect(page).toMatchFileSnapshot(PAGE)
})
