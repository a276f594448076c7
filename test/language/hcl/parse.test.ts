import { describe, expect, test } from 'vitest'
import { Diagnostics } from '../../../src/language/diagnostics.ts'
import { evaluate } from '../../../src/language/expressions/evaluate.ts'
import { findingOf } from '../../../src/language/findings.ts'
import { MAX_CHAIN_LENGTH, MAX_NESTING, MAX_SYNTAX_ERRORS } from '../../../src/language/hcl/limits.ts'
import { parseExpression, parseFile, parseTemplate } from '../../../src/language/hcl/parse.ts'
import { bodyShape } from '../../../src/language/hcl/shape.ts'
import { asConstant, asKeyword, asTraversal } from '../../../src/language/hcl/static.ts'
import { evaluateText, scopeOf } from '../../support/expressions.ts'
import { plain } from '../../support/provider/plain.ts'

function parsed(text: string, name = 'main.tf') {
  const diagnostics = new Diagnostics()
  const body = parseFile({ name, text }, diagnostics)
  const findings = () => diagnostics.all.map(findingOf)
  return {
    body,
    diagnostics,
    findings,
    errors: () => findings().map(({ location, summary }) => `${location.start.line}: ${summary}`),
  }
}

describe('recovery', () => {
  test.each([
    ['a = 1 +', 'Invalid expression'],
    ['a = [1 2,\n3]', 'Missing item separator'],
    ['a = {\nb = \n}', 'Invalid expression'],
    ['a = "open', 'Invalid multi-line string'],
    ['a = "${b"', 'Unclosed template interpolation sequence'],
    ['a = "\\q {"', 'Invalid escape sequence'],
    ['a = <<EOT\n${1 2}\n}\nEOT', 'Extra characters after interpolation expression'],
    ['a = f(1', 'Missing argument separator'],
    ['a = 1, b = 2', 'Unexpected comma after argument'],
    ['"a" = 1', 'Invalid argument name'],
    ['a', 'Argument or block definition required'],
    ['a "b" = {\nc = 1\n}', 'Invalid block definition'],
    ['a = ‘b’', 'Invalid character'],
  ])('%j is reported once, and the next block is still read', (mistake, summary) => {
    const { body, errors } = parsed(`first {\n${mistake}\n}\nsecond {\n  ok = 1\n  broken = )\n}\n`)
    expect(errors().map((error) => error.replace(/^\d+: /, ''))).toEqual([summary, 'Invalid expression'])
    expect(body.blocks.map(({ type }) => type)).toEqual(['first', 'second'])
    expect(body.blocks[1].body.attributes.has('ok')).toBe(true)
  })

  test('a broken argument is not reported as missing too', () => {
    const { body, diagnostics, errors } = parsed('a = 1 +\n')
    body.read(bodyShape({ required: ['a'] }), diagnostics)
    expect(errors()).toEqual(['1: Invalid expression'])
  })

  test('a repeated argument, a stray brace and an open block each have their message', () => {
    expect(['a = 1\na = 2\n', 'a {\n}\n}\n', 'a {\nb {\n}\n'].flatMap((text) => parsed(text).errors())).toEqual([
      '2: Attribute redefined',
      '3: Argument or block definition required',
      '1: Unclosed configuration block',
    ])
  })
})

describe('files', () => {
  test('a byte order mark, CRLF and a missing last line break are all fine', () => {
    const { body, errors } = parsed('\ufeffa = 1 # one\r\nb "c" {\r\n  d = 2\r\n}')
    expect([errors(), [...body.attributes.keys()], body.blocks[0].labels]).toEqual([[], ['a'], ['c']])
  })

  test('a finding has its position as a reader counts, its lines and its block', () => {
    const { findings } = parsed('# é\nresource "a" "b" {\r\n  c = "👩‍👩‍👧" ^\r\n}\n')
    expect(findings()).toMatchObject([
      {
        location: { file: 'main.tf', start: { line: 3, column: 11, byte: 52 } },
        excerpt: { code: '  c = "👩‍👩‍👧" ^', startLine: 3, context: 'resource "a" "b"' },
      },
    ])
  })

  test('a mistyped name gets a suggestion, and an argument written as a block gets a hint', () => {
    const { body, diagnostics } = parsed('nmae = 1\ntags {\n}\n')
    body.read(bodyShape({ optional: ['name', 'tags'] }), diagnostics)
    expect(diagnostics.all.map(({ detail }) => detail)).toEqual([
      expect.stringContaining('Did you mean "name"?'),
      expect.stringContaining('with "="'),
    ])
  })

  test('a template file keeps its backslashes and quotes', () => {
    const diagnostics = new Diagnostics()
    const template = parseTemplate(
      { name: 't', text: '"\\n"\n%{ for v in [1, 2] ~}\n${v}\n%{ endfor ~}\n' },
      diagnostics,
    )
    expect(plain(evaluate(template, scopeOf(), diagnostics))).toBe('"\\n"\n1\n2\n')
  })
})

describe('JSON syntax', () => {
  const json = (text: string) => parsed(text, 'main.tf.json')
  const shape = bodyShape({ optional: ['a'], blocks: { b: ['name'] } })

  test('labels, arrays, repeats, nulls and comments give blocks in their order', () => {
    const { body, diagnostics } = json(
      '{"//": 1, "b": [{"x": {}, "y": [{}, {}]}, {"z": null}], "b": {"x": {"//": "note"}}}',
    )
    expect(body.read(shape, diagnostics).blocks.map(({ labels }) => labels[0])).toEqual(['x', 'y', 'y', 'x'])
    expect(diagnostics.all).toEqual([])
  })

  test('a string is a template, plain text or a reference, by where it stands', () => {
    const { body, diagnostics } = json(
      '{"a": {"k${1}": "${1 + 1}"}, "b": "var.x[0]", "c": "${", "d": 12345678901234567890.5}',
    )
    const [a, b, c, d] = [...body.readAttributes(diagnostics).values()].map(({ expression }) => expression)
    const value = (expression) => evaluate(expression, scopeOf(), diagnostics)
    expect([a, asConstant(a), asConstant(c)].map((each) => plain(value(each)))).toEqual([
      { k1: 2 },
      { 'k${1}': '${1 + 1}' },
      '${',
    ])
    expect([asTraversal(b).root, asKeyword(b), diagnostics.all]).toEqual(['var', undefined, []])
    expect(value(d)).toEqual(evaluateText('12345678901234567890.5'))
    value(c)
    expect(diagnostics.all).toMatchObject([{ summary: 'Missing expression' }])
  })

  test.each([
    ['', 'Missing value'],
    ['1', 'Root value must be object'],
    ['{"a": 1,}', 'Trailing comma in object'],
    ['{"a": 01}', 'Invalid JSON number'],
    ['{"a": True}', 'Invalid JSON keyword'],
    ['{"a": "\\q"}', 'Invalid JSON string'],
    ['{a: 1}', 'Invalid object property name'],
    ['{"a": 1', 'Unclosed object'],
    ['{} {}', 'Extraneous data after value'],
    ['{"a": 1, "a": 2}', 'Duplicate argument'],
    ['{"c": 1}', 'Extraneous JSON object property'],
    ['{"b": {}}', 'Missing block label'],
    ['{"b": {"x": 1}}', 'Incorrect JSON value type'],
  ])('%j is refused', (text, summary) => {
    const { body, diagnostics, errors } = json(text)
    body.read(shape, diagnostics)
    expect(errors()).toEqual([`1: ${summary}`])
  })
})

describe('limits', () => {
  const many = 100_000
  test.each([
    ['brackets', `a = ${'['.repeat(many)}`, 'Nesting too deep'],
    ['templates', `a = ${'"${'.repeat(many)}`, 'Nesting too deep'],
    ['directives', `a = "${'%{if a}'.repeat(many)}"`, 'Nesting too deep'],
    ['negations', `a = ${'-'.repeat(many)}1`, 'Nesting too deep'],
    ['splats', `a = b${'[*]'.repeat(many)}`, 'Nesting too deep'],
    ['conditionals', `a = ${'b ? c : '.repeat(many)}d`, 'Nesting too deep'],
    ['blocks', 'a {\n'.repeat(many), 'Nesting too deep'],
    ['operators', `a = 1${' + 1'.repeat(many)}`, 'Expression too long'],
    ['indexes', `a = b${'[c]'.repeat(many)}`, 'Expression too long'],
    [
      'operators in parentheses',
      `a = ${'('.repeat(100)}1${`${' + 1'.repeat(900)})`.repeat(100)}`,
      'Expression too long',
    ],
  ])('endless %s are refused', (_, text, summary) => {
    expect(parsed(text).diagnostics.all[0].summary).toBe(summary)
  })

  test('deep JSON is refused, and a flood of mistakes is cut short', () => {
    expect(parsed('['.repeat(many), 'a.json').errors()).toEqual(['1: Nesting too deep'])
    expect(parsed('= 1\n'.repeat(many)).diagnostics.all).toHaveLength(MAX_SYNTAX_ERRORS)
  })

  test('what is just within the limits can be evaluated, and width has no limit', () => {
    const depth = MAX_NESTING - 1
    expect(plain(evaluateText(`${'abs('.repeat(depth)}1${' + 1'.repeat(MAX_CHAIN_LENGTH)}${')'.repeat(depth)}`))).toBe(
      MAX_CHAIN_LENGTH + 1,
    )
    expect(parseExpression({ name: 'wide', text: `[${'1 + 1,'.repeat(many)}]` }, new Diagnostics()).items).toHaveLength(
      many,
    )
  })
})
