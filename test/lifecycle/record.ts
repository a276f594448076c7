// Records what the real tools make of the lifecycle cases: `npx tsx test/lifecycle/record.ts [PART OF A TITLE]`.
// With no argument it records the cases that have no recording yet.
import { spawnSync } from 'node:child_process'
import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { isolatedEnvironment, toolPath } from '../support/tools.ts'
import { play, scenarios, type Tool } from './play.ts'

const [wanted] = process.argv.slice(2)
const env = isolatedEnvironment({ TF_LOG_SDK: 'off' })

for (const { title, tool, steps, recording } of scenarios) {
  if (wanted === undefined ? existsSync(recording) : !title.includes(wanted)) continue
  const run: Tool = async (args, cwd) => {
    const { status, stdout, stderr } = spawnSync(toolPath(tool), args, { cwd, env, encoding: 'utf8' })
    return { status: status ?? 1, stdout, stderr }
  }
  const lines: string[] = []
  const verdicts: string[] = []
  for await (const answer of play(steps, run)) {
    lines.push(JSON.stringify(answer))
    verdicts.push(
      'rejected' in answer ? `rejected (${answer.rejected.join('; ')})` : answer.applied ? 'applied' : 'failed',
    )
  }
  mkdirSync(dirname(recording), { recursive: true })
  writeFileSync(recording, `[\n${lines.join(',\n')}\n]\n`)
  console.log(`${title} [${tool}]: ${verdicts.join(', ')}`)
}
