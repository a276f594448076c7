// Runs many histories: tsx test/histories/run.ts [--count 10000] [--first 1] [--against tofu] [--stories DIRECTORY]
// A fault's story has the configuration, the edits and runs that led there, and the state.
import { parseArgs } from 'node:util'
import { writeFiles } from '../support/files.ts'
import { runHistory } from './history.ts'

const { count, first, against, stories } = parseArgs({
  options: {
    count: { type: 'string', default: '10000' },
    first: { type: 'string', default: '1' },
    against: { type: 'string' },
    stories: { type: 'string' },
  },
}).values

const totals = new Map<string, number>()
let faulty = 0
for (let seed = Number(first); seed < Number(first) + Number(count); seed++) {
  const { faults, tally } = await runHistory(seed, { against })
  for (const [kind, times] of tally) totals.set(kind, (totals.get(kind) ?? 0) + times)
  for (const [index, story] of faults.entries()) {
    console.log(`${seed}.${index}: ${/^FAULT: (.*)/m.exec(story)?.[1]}`)
    if (stories) writeFiles(stories, { [`${seed}.${index}`]: `${story}\n` })
  }
  if (faults.length > 0) faulty++
}
console.log(
  [...totals]
    .sort()
    .map(([kind, times]) => `${kind}: ${times}`)
    .join(', '),
)
console.log(`${count} histories, ${faulty} with a fault`)
process.exitCode = faulty === 0 ? 0 : 1
