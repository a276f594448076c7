import type { Diagnostics, Range } from '../diagnostics.ts'
import { placeOf } from '../positions.ts'
import { didYouMean } from '../suggestion.ts'
import type { Attribute, Block, Body, BodyContent, BodyShape } from './ast.ts'
import { jsonExpression } from './json-expression.ts'
import type { JsonMember, JsonNode, JsonString } from './json-parser.ts'
import { reportMissingArguments } from './shape.ts'

const COMMENT = '//'
const WRONG_TYPE = 'Incorrect JSON value type'

/** Bodies are read many times, and what is cached per expression or body needs the same one each time. */
const attributeCache = new WeakMap<JsonMember, Attribute>()
const bodyCache = new WeakMap<JsonNode, JsonBody>()

class JsonBody implements Body {
  readonly range: Range
  readonly #members: readonly JsonMember[]

  constructor(members: readonly JsonMember[], range: Range) {
    this.#members = members.filter(({ name }) => name.text !== COMMENT)
    this.range = range
  }

  read(shape: BodyShape, diagnostics: Diagnostics): BodyContent {
    const content = this.readPart(shape, diagnostics)
    for (const { name } of content.rest.#members) {
      const advice = didYouMean(name.text, [...shape.attributes.keys(), ...shape.blocks.keys()])
      const detail = `No argument or block named "${name.text}" belongs here.${advice}`
      diagnostics.error('Extraneous JSON object property', detail, name.range)
    }
    return content
  }

  readPart(shape: BodyShape, diagnostics: Diagnostics): BodyContent & { readonly rest: JsonBody } {
    const attributes = new Map<string, Attribute>()
    const blocks: Block[] = []
    const others: JsonMember[] = []
    for (const member of this.#members) {
      const labelNames = shape.blocks.get(member.name.text)
      if (shape.attributes.has(member.name.text)) addAttribute(attributes, member, diagnostics)
      else if (!labelNames) others.push(member)
      else for (const block of blocksIn(member.value, member.name, labelNames, [], diagnostics)) blocks.push(block)
    }
    reportMissingArguments(shape, attributes, this.range, diagnostics)
    return { attributes, blocks, rest: new JsonBody(others, this.range) }
  }

  readAttributes(diagnostics: Diagnostics): ReadonlyMap<string, Attribute> {
    const attributes = new Map<string, Attribute>()
    for (const member of this.#members) addAttribute(attributes, member, diagnostics)
    return attributes
  }
}

export function jsonBody(node: JsonNode, diagnostics: Diagnostics): Body {
  const cached = bodyCache.get(node)
  if (cached) return cached
  const errorsBefore = diagnostics.errorCount
  const body = new JsonBody(membersOf(node, 'arguments and blocks', diagnostics), openingOf(node))
  if (diagnostics.errorCount === errorsBefore) bodyCache.set(node, body)
  return body
}

function openingOf({ range }: JsonNode): Range {
  return { ...range, end: range.start + 1 }
}

const isNull = (node: JsonNode): boolean => node.kind === 'constant' && node.value.kind === 'null'

/** An array of objects stands for one object, and lets its names repeat and keep their order. */
function membersOf(node: JsonNode, purpose: string, diagnostics: Diagnostics): readonly JsonMember[] {
  if (isNull(node)) return []
  return (node.kind === 'array' ? node.items : [node]).flatMap((item) => {
    if (item.kind === 'object') return item.members
    diagnostics.error(WRONG_TYPE, `An object of ${purpose} belongs here, or an array of such objects.`, item.range)
    return []
  })
}

function addAttribute(attributes: Map<string, Attribute>, member: JsonMember, diagnostics: Diagnostics): void {
  const { text: name, range: nameRange } = member.name
  const earlier = attributes.get(name)
  if (earlier) {
    const detail = `The argument "${name}" is already set at ${placeOf(earlier.nameRange)}.`
    diagnostics.error('Duplicate argument', detail, nameRange)
    return
  }
  const attribute = attributeCache.get(member) ?? {
    name,
    expression: jsonExpression(member.value, 'templates'),
    nameRange,
    range: { ...nameRange, end: member.value.range.end },
  }
  attributeCache.set(member, attribute)
  attributes.set(name, attribute)
}

function blocksIn(
  node: JsonNode,
  type: JsonString,
  labelNames: readonly string[],
  labels: readonly JsonString[],
  diagnostics: Diagnostics,
): Block[] {
  const labelName = labelNames[labels.length]
  if (labelName !== undefined) {
    const errorsBefore = diagnostics.errorCount
    const members = membersOf(node, `${type.text} blocks by ${labelName}`, diagnostics)
    if (members.length === 0 && diagnostics.errorCount === errorsBefore) {
      diagnostics.error(
        'Missing block label',
        `A property is needed here, to give the block's ${labelName}.`,
        node.range,
      )
    }
    return members.flatMap(({ name, value }) => blocksIn(value, type, labelNames, [...labels, name], diagnostics))
  }
  if (isNull(node)) return []
  return (node.kind === 'array' ? node.items : [node]).map((item) => ({
    type: type.text,
    labels: labels.map(({ text }) => text),
    labelRanges: labels.map(({ range }) => range),
    body: jsonBody(item, diagnostics),
    range: openingOf(item),
  }))
}
