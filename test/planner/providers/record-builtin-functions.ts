// Asks the real tools about the built-in provider's functions: npx tsx test/planner/providers/record-builtin-functions.ts
import { execFileSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { scratchDirectory, writeFiles } from '../../support/files.ts'
import { isolatedEnvironment } from '../../support/tools.ts'

const calls = [
  ['encode_expr', '{a = 1, "b c" = [1, "x\\n$${y}", {}, {k = null}], longer = {z = true}, e = [], c = 1.5}'],
  ['encode_expr', '[{a = 1}, {bb = 2, c = {d = 1}, eee = 3}]'],
  ['encode_expr', '{a = [[{b = [{c = -1}]}], [{}]], "1" = "\\u0001é\\t%%{", "a-b" = 1e30}'],
  ['encode_expr', '"text"'],
  ['encode_tfvars', '{a = 1, bbb = "x", c = {x = 1, yyy = 2}, dd = [1, 2], eeeee = null, "é" = 1}'],
  ['encode_tfvars', '{}'],
  ['encode_tfvars', '{"a b" = 1}'],
  ['encode_tfvars', '[1]'],
  ['decode_tfvars', '"a = 1\\nb = [1, {c = 2}]\\nd = 1 + 2"'],
  ['decode_tfvars', '""'],
  ['decode_tfvars', '"a = b"'],
  ['decode_tfvars', '"a = upper(\\"b\\")"'],
  ['decode_tfvars', '"a = "'],
]

const outputs = calls.map(
  ([name, argument], index) =>
    `output "o${index}" {\n  value = try(provider::terraform::${name}(${argument}), "(error)")\n}\n`,
)
const requirement =
  'terraform {\n  required_providers {\n    terraform = { source = "terraform.io/builtin/terraform" }\n  }\n}\n'

function answers(tool: string) {
  const options = {
    cwd: scratchDirectory({ 'main.tf': requirement + outputs.join('') }),
    env: isolatedEnvironment(),
    timeout: 60_000,
  }
  execFileSync(tool, ['apply', '-auto-approve'], options)
  return JSON.parse(execFileSync(tool, ['output', '-json'], options).toString())
}

const [tofu, terraform] = ['tofu', 'terraform'].map(answers)
const cases = calls.map(([name, argument], index) => ({
  name,
  argument,
  tofu: tofu[`o${index}`].value,
  terraform: terraform[`o${index}`].value,
}))
writeFiles(fileURLToPath(new URL('recorded', import.meta.url)), {
  'builtin-functions.json': `${JSON.stringify(cases, null, 2)}\n`,
})
