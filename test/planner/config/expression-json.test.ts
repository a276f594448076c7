import { expect, test } from 'vitest'
import { Diagnostics } from '../../../src/language/diagnostics.ts'
import { parseFile } from '../../../src/language/hcl/parse.ts'
import { writeJson } from '../../../src/language/json.ts'
import { objectType, STRING, setType } from '../../../src/language/values/type.ts'
import { bodyJson } from '../../../src/planner/config/expression-json.ts'

const rule = objectType(Object.entries({ port: STRING, note: STRING }))
const schema = { attributes: new Map([['ingress', { type: setType(rule), optional: true }]]), blocks: new Map() }

test.each([
  ['ingress { port = module.vpc.port }', { ingress: { references: ['module.vpc.port', 'module.vpc'] } }],
  ['ingress { port = "80" }', { ingress: { constant_value: [{ note: null, port: '80' }] } }],
  ['dynamic "ingress" {\nfor_each = var.rules\ncontent {}\n}', {}],
])('an attribute that is written as blocks is shown as one expression: %s', (text, expected) => {
  const body = parseFile({ name: 'main.tf', text }, new Diagnostics())
  expect(JSON.parse(writeJson(bodyJson(body, schema)))).toEqual(expected)
})
