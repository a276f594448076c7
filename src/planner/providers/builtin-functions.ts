import { Diagnostics } from '../../language/diagnostics.ts'
import { CONSTANT_SCOPE, evaluate } from '../../language/expressions/evaluate.ts'
import { FunctionError } from '../../language/functions/definition.ts'
import { parseFile } from '../../language/hcl/parse.ts'
import { isIdentifier } from '../../language/hcl/scanner.ts'
import { quote } from '../../language/quote.ts'
import { isKeyed, isSequence, objectValue, stringValue, unknownValue } from '../../language/values/construct.ts'
import { formatNumber } from '../../language/values/number.ts'
import { DYNAMIC, STRING, type Type } from '../../language/values/type.ts'
import type { Value } from '../../language/values/value.ts'
import type { FunctionSignature } from './provider.ts'

type BuiltinFunction = FunctionSignature & { call(argument: Value): Value }

function unary(name: string, type: Type, returns: Type, call: (argument: Value) => Value): BuiltinFunction {
  return {
    parameters: [{ name, type }],
    variadic: undefined,
    returns,
    call: (argument) => (argument.hasUnknown ? unknownValue(returns) : call(argument)),
  }
}

export const BUILTIN_FUNCTIONS: ReadonlyMap<string, BuiltinFunction> = new Map([
  ['decode_tfvars', unary('src', STRING, DYNAMIC, decodeVariables)],
  ['encode_expr', unary('value', DYNAMIC, STRING, (value) => stringValue(new Lines(undefined, value).text()))],
  ['encode_tfvars', unary('value', DYNAMIC, STRING, encodeVariables)],
])

function decodeVariables(source: Value): Value {
  if (source.kind !== 'string') throw new FunctionError('a string is required', 0)
  const diagnostics = new Diagnostics()
  const attributes = parseFile({ name: 'argument', text: source.value }, diagnostics).readAttributes(diagnostics)
  const entries = [...attributes].map(
    ([name, { expression }]) => [name, evaluate(expression, CONSTANT_SCOPE, diagnostics)] as const,
  )
  const error = diagnostics.all.find(({ severity }) => severity === 'error')
  if (error !== undefined) throw new FunctionError(`invalid tfvars text: ${error.summary}`)
  return objectValue(entries)
}

function encodeVariables(variables: Value): Value {
  if (!isKeyed(variables)) throw new FunctionError('an object is required, whose attributes become the variables', 0)
  if (![...variables.entries.keys()].every(isIdentifier)) {
    throw new FunctionError('every attribute name must be a valid variable name', 0)
  }
  const lines = new Lines()
  for (const [name, value] of variables.entries) lines.add(name, value)
  return stringValue(variables.entries.size === 0 ? '' : `${lines.text()}\n`)
}

interface Line {
  readonly key: string | undefined
  text: string
  /** Brackets opened less brackets closed. */
  opens: number
}

/** Values as source text, laid out as the real tools' formatter does. */
class Lines {
  readonly #lines: Line[] = []

  constructor(key?: string, value?: Value) {
    if (value !== undefined) this.add(key, value)
  }

  add(key: string | undefined, value: Value): void {
    this.#lines.push({ key, text: '', opens: 0 })
    this.#write(value)
  }

  #append(text: string, opens = 0): void {
    const line = this.#lines.at(-1)
    if (line === undefined) return
    line.text += text
    line.opens += opens
  }

  #write(value: Value): void {
    if (isSequence(value)) {
      this.#append('[', 1)
      for (const [index, item] of value.items.entries()) {
        if (index > 0) this.#append(', ')
        this.#write(item)
      }
      this.#append(']', -1)
    } else if (isKeyed(value)) {
      this.#append('{', 1)
      for (const [key, item] of value.entries) this.add(isIdentifier(key) ? key : quote(key), item)
      if (value.entries.size > 0) this.#lines.push({ key: undefined, text: '', opens: 0 })
      this.#append('}', -1)
    } else if (value.kind === 'string') this.#append(quote(value.value))
    else if (value.kind === 'number') this.#append(formatNumber(value.value))
    else this.#append(value.kind === 'bool' ? String(value.value) : 'null')
  }

  /** A line indents those after it once, however many brackets it opens. */
  text(): string {
    const levels: number[] = []
    const widths = this.#keyWidths()
    const indented = this.#lines.map(({ key, text, opens }, index) => {
      for (let closed = -opens; closed > 0 && levels.length > 0; ) {
        const level = levels.pop() ?? 0
        if (level > closed) levels.push(level - closed)
        closed -= level
      }
      const indent = '  '.repeat(levels.length)
      if (opens > 0) levels.push(opens)
      if (key === undefined) return indent + text
      return `${indent}${key}${' '.repeat(Math.max(0, (widths[index] ?? 0) - [...key].length))} = ${text}`
    })
    return indented.join('\n')
  }

  /** Equals signs line up along each run of one-line attributes. */
  #keyWidths(): number[] {
    const widths = new Array<number>(this.#lines.length).fill(0)
    let start = 0
    let widest = 0
    for (let index = 0; index <= this.#lines.length; index++) {
      const line = this.#lines[index]
      if (line?.key !== undefined && line.opens === 0) {
        widest = Math.max(widest, [...line.key].length)
        continue
      }
      widths.fill(widest, start, index)
      start = index + 1
      widest = 0
    }
    return widths
  }
}
