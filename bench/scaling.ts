// How Planseal's time and memory grow with the number of instances.
//   npm run bench:scaling -- [--sizes 1000,10000] [--only flat,paired,modular]
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { scratchDirectory } from '../test/support/files.ts'
import { isolatedEnvironment } from '../test/support/tools.ts'
import { flat, modular, paired } from './configurations.ts'
import { type Cost, costText, heading, measure, PLANSEAL, row } from './measuring.ts'

const { values: options } = parseArgs({
  options: {
    sizes: { type: 'string', default: '1000,10000' },
    only: { type: 'string', default: 'flat,paired,modular' },
  },
})
const sizes = options.sizes.split(',').map(Number)
const SHAPES = { flat, paired, modular }
const STEPS = { plan: ['plan', '-out=saved'], render: ['show', '-markdown', 'saved'], apply: ['apply', 'saved'] }

// The largest process is often the provider, so ours reports its own peak.
const REPORTER =
  "process.on('exit', () => require('node:fs').writeFileSync('peak', `${process.resourceUsage().maxRSS / 1024}`))"

async function measureOurs(args: string[], directory: string, environment: Record<string, string>): Promise<Cost> {
  const [node, cli] = PLANSEAL
  const cost = await measure([node, '--require', './report-peak.cjs', cli, ...args], directory, environment)
  return { ...cost, peak: Number(readFileSync(join(directory, 'peak'), 'utf8')) }
}

console.log('Wall seconds / CPU seconds with the provider / peak MB of our process, one run each.\n')
console.log(heading(['Shape', 'Step', ...sizes.map(String), 'Last over first']))
for (const shape of options.only.split(',')) {
  const costs = new Map<string, Cost[]>(Object.keys(STEPS).map((step) => [step, []]))
  for (const size of sizes) {
    const [directory, environment] = [
      scratchDirectory({ ...SHAPES[shape](size), 'report-peak.cjs': REPORTER }),
      isolatedEnvironment(),
    ]
    for (const [step, args] of Object.entries(STEPS))
      costs.get(step)?.push(await measureOurs(args, directory, environment))
  }
  for (const [step, each] of costs)
    console.log(row([shape, step, ...each.map(costText), `${(each[each.length - 1].wall / each[0].wall).toFixed(1)}x`]))
}
