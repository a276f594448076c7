import { copyFileSync, cpSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { STRING } from '../../src/language/values/type.ts'
import { fail, planseal, succeed } from '../cli/support.ts'
import { scratchDirectory } from '../support/files.ts'
import { block, plain, TestProvider, UNKNOWN } from '../support/provider/index.ts'
import { describeWithShared } from '../support/suites.ts'
import { sharedDirectory } from '../support/tools.ts'

const set = join(sharedDirectory, 'corpus/show-json')
const text = { type: STRING, optional: true }

/** The provider that the set's cases expect. */
function definitionOf(more = {}, forceNew = []) {
  const resource = {
    block: block({ id: { ...text, computed: true }, ami: text, ...more }),
    forceNew,
    read: ({ current }) => ({ ...plain(current), ...(plain(current).ami === 'refresh-me' && { ami: 'refreshed' }) }),
    plan: ({ proposed }) => ({ ...plain(proposed), id: plain(proposed).id ?? UNKNOWN }),
  }
  return { config: block({ region: text }), resources: { test_instance: resource } }
}

async function enter(name: string, definition = definitionOf()) {
  const directory = scratchDirectory()
  cpSync(join(set, name), directory, { recursive: true })
  const served = await Promise.all(
    ['hashicorp/test', 'hashicorp2/test'].map((each) => new TestProvider({ definition, name: each }).serve()),
  )
  onTestFinished(() => Promise.all(served.map(({ stop }) => stop())))
  const attached = Object.assign({}, ...served.map(({ environment }) => JSON.parse(environment.TF_REATTACH_PROVIDERS)))
  const expected = (file = 'output.json') => JSON.parse(readFileSync(join(directory, file), 'utf8'))
  return { directory, expected, options: { environment: { TF_REATTACH_PROVIDERS: JSON.stringify(attached) } } }
}

function compared(plan) {
  const { variables, planned_values, resource_drift, resource_changes, output_changes, configuration } = plan
  const sections = { variables, planned_values, resource_drift, resource_changes, output_changes, configuration }
  return { ...sections, prior_state: plan.prior_state?.values, errored: plan.errored ?? false }
}

describeWithShared("OpenTofu's show-json tests", () => {
  const planCases = readdirSync(join(set, 'plan')).filter((name) => name !== 'nested-module-error')

  test.each(planCases)('the plan of %s', async (name) => {
    const { directory, expected, options } = await enter(
      `plan/${name}`,
      definitionOf({}, name === 'requires-replace' ? ['ami'] : []),
    )
    await planseal(directory, 'plan -out=saved', options)
    expect(compared(JSON.parse(await succeed(directory, 'show -json saved', options)))).toEqual(compared(expected()))
  })

  test('a refresh-only plan with failing conditions', async () => {
    const { directory, expected, options } = await enter(
      'plan/conditions',
      definitionOf({ password: { ...text, sensitive: true } }),
    )
    copyFileSync(join(directory, 'for-refresh.tfstate'), join(directory, 'terraform.tfstate'))
    await succeed(directory, 'plan -out=saved -refresh-only -var=ami=bad-ami', options)
    expect(compared(JSON.parse(await succeed(directory, 'show -json saved', options)))).toEqual(
      compared(expected('output-refresh-only.json')),
    )
  })

  test('nested-module-error does not load', async () => {
    const { directory, options } = await enter('plan/nested-module-error')
    expect(await fail(directory, 'plan', options)).toMatch(/main\.tf line/)
  })

  test.each(readdirSync(join(set, 'state')))('the state of %s', async (name) => {
    const { directory, expected, options } = await enter(`state/${name}`)
    const { format_version, values } = expected()
    const shown = JSON.parse(await succeed(directory, 'show -json', options))
    expect({ format_version: shown.format_version, values: shown.values }).toEqual({ format_version, values })
  })
})
