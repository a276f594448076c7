// The real tools drive a provider that answers wrongly at random, and must object exactly where we do.
import { expect, test } from 'vitest'
import type { BlockSchema } from '../../../src/language/schema.ts'
import { nestedAt } from '../../../src/language/schema-values.ts'
import {
  isSequence,
  nullValue,
  sequenceValue,
  stringValue,
  unknownValue,
} from '../../../src/language/values/construct.ts'
import { identical } from '../../../src/language/values/equality.ts'
import { transform } from '../../../src/language/values/paths.ts'
import { STRING } from '../../../src/language/values/type.ts'
import { compatibilityProblems } from '../../../src/planner/providers/compatibility.ts'
import { planProblems } from '../../../src/planner/providers/plan-validity.ts'
import { proposedNewValue } from '../../../src/planner/providers/proposed.ts'
import { runProcess } from '../../../src/system/process.ts'
import { scratchDirectory, writeFiles } from '../../support/files.ts'
import { block, nestedAttribute, nestedBlock, plain, TestProvider } from '../../support/provider/index.ts'
import { type Random, seededRandom } from '../../support/random.ts'
import { describeWithTools } from '../../support/suites.ts'
import { isolatedEnvironment } from '../../support/tools.ts'

const COUNT = Number(process.env.PLANSEAL_ORACLE_CASES ?? 40)
const SEED = Number(process.env.PLANSEAL_SEED ?? 1)

const text = { type: STRING, optional: true }
const leaves = { key: text, zone: { ...text, computed: true }, computed: { type: STRING, computed: true } }
const leaf = block(leaves)
const both = { optional: true, computed: true }
const inner = block({ ...leaves, one: nestedAttribute('single', leaf, both) })
const schema = block(
  {
    id: { type: STRING, computed: true },
    name: text,
    ...leaves,
    single_attr: nestedAttribute('single', inner, both),
    list_attr: nestedAttribute('list', inner),
    set_attr: nestedAttribute('set', inner, both),
    map_attr: nestedAttribute('map', leaf),
  },
  {
    single_block: nestedBlock('single', leaf),
    list_block: nestedBlock('list', inner),
    map_block: nestedBlock('map', leaf),
    set_block: nestedBlock('set', block(leaves, { list: nestedBlock('list', leaf), set: nestedBlock('set', leaf) })),
  },
)

function randomBody(random: Random, { attributes, blocks }: BlockSchema): string {
  const lines = []
  const some = (nesting) => ['a', 'b'].slice(0, nesting === 'single' ? 1 : 2).filter(() => random.chance(0.6))
  for (const [name, { optional }] of attributes) {
    if (!optional || name === 'name' || random.chance(0.5)) continue
    const nested = nestedAt({ attributes, blocks }, name)
    const object = () => `{\n${randomBody(random, nested.block)}}`
    if (nested === undefined) lines.push(`${name} = "${random.pick(['x', 'x', 'y'])}"`)
    else if (nested.nesting === 'single') lines.push(`${name} = ${object()}`)
    else if (nested.nesting === 'map') lines.push(`${name} = {${some('map').map((key) => `${key} = ${object()}`)}}`)
    else lines.push(`${name} = [${some('list').map(object)}]`)
  }
  for (const [name, { nesting, block }] of blocks) {
    for (const key of some(nesting))
      lines.push(`${name} ${nesting === 'map' ? key : ''} {\n${randomBody(random, block)}}`)
  }
  return `${lines.join('\n')}\n`
}

/** Changes one place in a value. */
function spoiled(random: Random, object, mayBeUnknown: boolean) {
  let places = 0
  transform(object, (value) => {
    places++
    return value
  })
  let countdown = random.below(places - 1)
  return transform(object, (value, path) => {
    if (countdown-- !== 0 || path[0].name === 'name') return value
    if (mayBeUnknown && random.chance(0.3)) return unknownValue(value.type)
    if (isSequence(value) && random.chance(0.7)) return sequenceValue(value.type, value.items.slice(1))
    if (value.type.kind === 'string' && random.chance(0.8)) return stringValue(random.pick(['x', 'y', 'z']))
    // Null in place of a block is something that the tools reject before they compare anything.
    return value.type.kind === 'string' || path.at(-1).name?.endsWith('_attr') ? nullValue(value.type) : value
  })
}

describeWithTools('checks on provider results', () => {
  test.each(['tofu', 'terraform'])('agree with %s', async (tool) => {
    const random = seededRandom(SEED)
    const resource = { block: schema }
    const provider = new TestProvider({ definition: { resources: { test_random: resource } } })
    const served = await provider.serve()
    const directory = scratchDirectory()
    const environment = isolatedEnvironment(served.environment)
    const names = Array.from({ length: COUNT }, (_, index) => `r${index}`)
    const bodies = new Map()
    /** The resources that the tool blames the provider for. */
    const run = async (args: string[], summary = /./) => {
      for (const name of names)
        if (!bodies.has(name) || random.chance(0.7)) bodies.set(name, randomBody(random, schema))
      const blocks = names.map((name) => `resource "test_random" "${name}" {\nname = "${name}"\n${bodies.get(name)}}\n`)
      writeFiles(directory, { 'main.tf': blocks.join('') })
      const { stdout } = await runProcess(tool, [...args, '-json'], { directory, environment })
      const errors = stdout
        .toString()
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line).diagnostic)
        .filter((each) => each?.severity === 'error')
      expect(errors.filter((each) => !summary.test(each.summary))).toEqual([])
      return [...new Set(errors.map(({ detail }) => /test_random\.(r\d+)/.exec(detail)?.[1]))].sort()
    }
    const nameOf = (object) => plain(object).name
    try {
      expect(await run(['apply', '-auto-approve'])).toEqual([])

      const misproposed = []
      const invalid = []
      resource.plan = ({ prior, config, proposed, planned }) => {
        const ours = proposedNewValue(schema, prior, config)
        if (!identical(ours, proposed)) misproposed.push({ ours: plain(ours), theirs: plain(proposed) })
        const answer = spoiled(random, planned, true)
        if (planProblems(schema, prior, config, answer).length > 0) invalid.push(nameOf(config))
        return answer
      }
      expect(await run(['plan'], /invalid plan/)).toEqual(invalid.sort())
      expect(misproposed.map(({ ours }) => ours)).toEqual(misproposed.map(({ theirs }) => theirs))

      const inconsistent = []
      resource.plan = undefined
      resource.answer = ({ planned, result }) => {
        const answer = spoiled(random, result, false)
        if (compatibilityProblems(schema, planned, answer).length > 0) inconsistent.push(nameOf(planned))
        return answer
      }
      expect(await run(['apply', '-auto-approve'], /inconsistent result/)).toEqual(inconsistent.sort())
      for (const blamed of [invalid, inconsistent])
        expect(blamed.length).toSatisfy((count) => count > 0 && count < COUNT)
    } finally {
      await served.stop()
    }
  })
})
