// Asks OpenTofu and Terraform for the result of every case: npx tsx test/language/functions/record.ts [FAMILY...]
import { spawnSync } from 'node:child_process'
import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { unzipSync } from 'fflate'
import { markPaths } from '../../../src/language/values/marks.ts'
import { DYNAMIC, objectType, STRING } from '../../../src/language/values/type.ts'
import { SENSITIVE } from '../../../src/language/values/value.ts'
import { decodeValue } from '../../../src/planner/providers/wire/msgpack-decode.ts'
import { bytes, decodeMessage, many, message, one, text } from '../../../src/planner/providers/wire/protobuf.ts'
import { scratchDirectory } from '../../support/files.ts'
import { isolatedEnvironment, toolPath } from '../../support/tools.ts'
import { describe, families, recordedPath, rootDirectory, UNKNOWNS } from './cases.ts'

// The saved plan is read directly, because its JSON form drops types and refinements.
const PACKED = message({ msgpack: bytes(1) })
const PATH = message({ steps: many(1, message({ attribute: text(1), key: one(2, PACKED) })) })
const CHANGE = message({ values: many(2, PACKED), sensitive: many(4, PATH) })
const PLAN = message({ resources: many(3, message({ address: text(13), change: one(9, CHANGE) })) })
const TERRAFORM_DATA = objectType(
  Object.entries({ id: STRING, input: DYNAMIC, output: DYNAMIC, triggers_replace: DYNAMIC }),
)

/** The tools take quadratic time to report errors. */
const BATCH = 120

const PRELUDE = [
  'variable "ephemeral" {\n  default = "passing"\n  ephemeral = true\n}',
  ...Object.entries(UNKNOWNS).flatMap(([name, example]) => [
    `resource "terraform_data" "${name}" { input = ${example} }`,
    `locals { ${name} = terraform_data.${name}.output }`,
  ]),
  'locals { any = jsondecode(local.string) }',
].join('\n')

function plan(tool: string, expressions: Map<number, string>) {
  const directory = scratchDirectory({
    'prelude.tf': PRELUDE,
    'cases.tf': [...expressions].map(([index, expression]) => `locals { case_${index} = ${expression} }`).join('\n'),
    'results.tf': `resource "terraform_data" "results" {
      triggers_replace = { ${[...expressions.keys()].map((index) => `case_${index} = local.case_${index}`).join(', ')} }
    }`,
  })
  cpSync(rootDirectory, directory, { recursive: true })
  const options = {
    cwd: directory,
    env: isolatedEnvironment(),
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
    timeout: 60_000,
    killSignal: 'SIGKILL',
  }
  const { status, stdout, stderr } = spawnSync(toolPath(tool), ['plan', '-json', '-out=saved'], options)
  if (status === 0) return { saved: readFileSync(join(directory, 'saved')) }
  const failedLines = stdout
    .split('\n')
    .flatMap((line) => (line.startsWith('{') ? (JSON.parse(line).diagnostic ?? []) : []))
    .filter(({ severity, range }) => severity === 'error' && range?.filename === 'cases.tf')
    .map(({ range }) => range.start.line)
  if (failedLines.length === 0) throw new Error(`${tool} failed:\n${stdout.slice(-2000)}${stderr.slice(0, 2000)}`)
  const indexes = [...expressions.keys()]
  return { failed: failedLines.map((line) => indexes[line - 1]) }
}

function stepOf({ attribute, key }) {
  if (key === undefined) return { kind: 'attribute', name: attribute }
  const [first] = key.msgpack
  return first < 0x80 ? { kind: 'index', index: first } : { kind: 'key', key: decodeValue(key.msgpack, STRING).value }
}

function resultsIn(saved: Uint8Array) {
  const { resources } = decodeMessage(PLAN, unzipSync(saved).tfplan)
  const { change } = resources.find(({ address }) => address === 'terraform_data.results')
  const ofResults = change.sensitive.filter(({ steps }) => steps[0].attribute === 'triggers_replace')
  const paths = ofResults.map(({ steps }) => steps.map(stepOf))
  const planned = markPaths(decodeValue(change.values[0].msgpack, TERRAFORM_DATA), paths, SENSITIVE)
  return planned.entries.get('triggers_replace').entries
}

/** Plans all the cases at once, and again without those that failed, until the plan succeeds. */
function answersOf(tool: string, expressions: string[]) {
  if (expressions.length > BATCH) {
    return [expressions.slice(0, BATCH), expressions.slice(BATCH)].flatMap((part) => answersOf(tool, part))
  }
  const remaining = new Map(expressions.entries())
  for (;;) {
    const { saved, failed } = plan(tool, remaining)
    for (const index of failed ?? []) remaining.delete(index)
    if (saved === undefined) continue
    const results = resultsIn(saved)
    return expressions.map((_, index) => (remaining.has(index) ? describe(results.get(`case_${index}`)) : 'error'))
  }
}

const chosen = process.argv.slice(2)
for (const [family, expressions] of Object.entries(families)) {
  if (chosen.length > 0 && !chosen.includes(family)) continue
  const [tofu, terraform] = ['tofu', 'terraform'].map((tool) => answersOf(tool, expressions))
  const lines = expressions.map((expression, index) => {
    const answer = tofu[index] === terraform[index] ? tofu[index] : { tofu: tofu[index], terraform: terraform[index] }
    return `${JSON.stringify(expression)}: ${JSON.stringify(answer)}`
  })
  writeFileSync(recordedPath(family), `{\n${lines.join(',\n')}\n}\n`)
  console.log(`${family}: ${expressions.length} cases`)
}
