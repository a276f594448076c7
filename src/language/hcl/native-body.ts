import { Diagnostics, type Range } from '../diagnostics.ts'
import { didYouMean } from '../suggestion.ts'
import type { Attribute, Block, Body, BodyContent, BodyShape, Expression } from './ast.ts'
import { reportMissingArguments } from './shape.ts'

export class NativeBody implements Body {
  readonly attributes: ReadonlyMap<string, Attribute>
  readonly blocks: readonly Block[]
  readonly range: Range
  /** The offset after the closing brace. */
  readonly end: number

  constructor(attributes: ReadonlyMap<string, Attribute>, blocks: readonly Block[], range: Range, end: number) {
    this.attributes = attributes
    this.blocks = blocks
    this.range = range
    this.end = end
  }

  read(shape: BodyShape, diagnostics: Diagnostics): BodyContent {
    const content = this.readPart(shape, diagnostics)
    for (const { name, nameRange } of content.rest.attributes.values()) {
      const unset = [...shape.attributes.keys()].filter((candidate) => !content.attributes.has(candidate))
      const advice = shape.blocks.has(name) ? ' It is a block: write it without "=".' : didYouMean(name, unset)
      diagnostics.error('Unsupported argument', `No argument named "${name}" belongs here.${advice}`, nameRange)
    }
    for (const block of content.rest.blocks) {
      const { type } = block
      const advice = shape.attributes.has(type)
        ? ' It is an argument: give it a value with "=".'
        : didYouMean(type, shape.blocks.keys())
      diagnostics.error('Unsupported block type', `No block of type "${type}" belongs here.${advice}`, typeRange(block))
    }
    return content
  }

  readPart(shape: BodyShape, diagnostics: Diagnostics): BodyContent & { readonly rest: NativeBody } {
    const attributes = new Map<string, Attribute>()
    const otherAttributes = new Map<string, Attribute>()
    for (const [name, attribute] of this.attributes) {
      const destination = shape.attributes.has(name) ? attributes : otherAttributes
      destination.set(name, attribute)
    }
    reportMissingArguments(shape, attributes, this.range, diagnostics)
    const blocks: Block[] = []
    const otherBlocks: Block[] = []
    for (const block of this.blocks) {
      const labelNames = shape.blocks.get(block.type)
      if (!labelNames) otherBlocks.push(block)
      else if (labelNames.length === block.labels.length) blocks.push(block)
      else reportLabels(block, labelNames, diagnostics)
    }
    return { attributes, blocks, rest: new NativeBody(otherAttributes, otherBlocks, this.range, this.end) }
  }

  readAttributes(diagnostics: Diagnostics): ReadonlyMap<string, Attribute> {
    for (const block of this.blocks) {
      diagnostics.error(`Unexpected "${block.type}" block`, 'Only arguments belong here.', typeRange(block))
    }
    return this.attributes
  }
}

function typeRange({ type, range }: Block): Range {
  return { ...range, end: range.start + type.length }
}

function reportLabels(block: Block, names: readonly string[], diagnostics: Diagnostics): void {
  const wanted = names.length === 0 ? 'no labels' : `these labels: ${names.join(', ')}`
  const detail = `Each ${block.type} block takes ${wanted}.`
  const missing = names[block.labels.length]
  if (missing !== undefined) diagnostics.error(`Missing ${missing} for ${block.type}`, detail, block.body.range)
  else diagnostics.error(`Extraneous label for ${block.type}`, detail, block.labelRanges[names.length])
}

/** Every argument's expression, at any depth. Without a schema, a block in JSON counts as an argument. */
export function argumentsIn(body: Body): Expression[] {
  const own = [...body.readAttributes(new Diagnostics()).values()].map(({ expression }) => expression)
  return body instanceof NativeBody ? [...own, ...body.blocks.flatMap((block) => argumentsIn(block.body))] : own
}
