// Records what OpenTofu makes of each case: `npx tsx test/language/hcl/record.ts`.
import { spawnSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { scratchDirectory } from '../../support/files.ts'
import { isolatedEnvironment, toolPath } from '../../support/tools.ts'
import { EXPRESSIONS, fileOf } from './cases.ts'

const directoryOf = (indexes: number[]) =>
  scratchDirectory(Object.fromEntries(indexes.map((index) => [`${index}.tf`, fileOf(EXPRESSIONS[index], `o${index}`)])))
const tofu = (cwd: string, ...args: string[]) =>
  spawnSync(toolPath('tofu'), args, { cwd, env: isolatedEnvironment(), encoding: 'utf8', maxBuffer: 1 << 28 }).stdout

// Syntax errors hide the errors of evaluation, so the invalid cases are taken out until none is left.
const errors = new Map<number, string>()
let remaining = [...EXPRESSIONS.keys()]
for (let found = -1; found !== errors.size; remaining = remaining.filter((index) => !errors.has(index))) {
  found = errors.size
  for (const { severity, summary, range } of JSON.parse(tofu(directoryOf(remaining), 'validate', '-json'))
    .diagnostics) {
    const index = Number.parseInt(range.filename, 10)
    if (severity === 'error' && !errors.has(index)) errors.set(index, summary)
  }
}
const directory = directoryOf(remaining)
tofu(directory, 'apply', '-auto-approve')
const outputs = JSON.parse(tofu(directory, 'output', '-json'))
const lines = EXPRESSIONS.map((source, index) =>
  JSON.stringify(
    errors.has(index) ? { source, error: errors.get(index) } : { source, value: outputs[`o${index}`].value },
  ),
)
writeFileSync(new URL('recorded/tofu.json', import.meta.url), `[\n${lines.join(',\n')}\n]\n`)
