// Compares generated expressions with a real tool:
//   tsx test/language/expressions/generated/compare.ts [--tool tofu|terraform] [--count 20000] [--seed 1] [--record]
// With --record, it also keeps the tool's answers for the tests that run without it.
import { writeFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { CRASH, disagreements, ERROR, realAnswers } from './answers.ts'
import { generateExpressions } from './generator.ts'

const { tool, count, seed, record } = parseArgs({
  options: {
    tool: { type: 'string', default: 'tofu' },
    count: { type: 'string', default: '20000' },
    seed: { type: 'string', default: '1' },
    record: { type: 'boolean' },
  },
}).values
const sources = generateExpressions(tool, Number(seed), Number(count))
const answers = realAnswers(tool, sources)
const cases = sources.map((source, index): [string, string] => [source, answers[index]])
if (record) {
  const lines = cases.map((each) => JSON.stringify(each))
  writeFileSync(new URL(`../recorded/generated-${tool}.json`, import.meta.url), `[\n${lines.join(',\n')}\n]\n`)
}

const differing = disagreements(tool, cases)
for (const { source, theirs, ours } of differing) console.log(`${source}\n  theirs: ${theirs}\n  ours:   ${ours}`)
const tally = (wanted: string) => answers.filter((answer) => answer === wanted).length
console.log(`${count} cases, ${tally(ERROR)} errors, ${tally(CRASH)} crashes of ${tool}, ${differing.length} differ`)
process.exitCode = differing.length === 0 ? 0 : 1
