import { setImmediate } from 'node:timers/promises'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { quote } from '../../src/language/quote.ts'
import { comparePlans } from '../../src/plan/comparison.ts'
import { changeKey } from '../../src/plan/counts.ts'
import { renderComment, renderFailureNote } from '../../src/render/comment.ts'
import { findingsText } from '../../src/render/finding-text.ts'
import { planText } from '../../src/render/plan-text.ts'
import {
  change,
  component,
  create,
  destroy,
  finding,
  move,
  output,
  planOf,
  replace,
  secret,
  stringMap,
  update,
} from '../support/plans.ts'
import { parsed, unbalanced } from './parsed.ts'
import { reportOf, unitOf } from './scenes.ts'

const settings = {
  numRuns: Number(process.env.PLANSEAL_PROPERTY_RUNS ?? 30),
  seed: Number(process.env.PLANSEAL_SEED ?? 1),
}
const LONG = 3_600_000
/** A long run must let the test runner answer its own messages. */
const holds = (property) =>
  fc.assert(
    property.beforeEach(() => setImmediate()),
    settings,
  )

const PIECES = [
  ...[
    '`',
    '``',
    '```',
    '~~~',
    '\n',
    '\n\n',
    '\r',
    '\t',
    '    ',
    ' ',
    '|',
    '\\',
    '\\|',
    '*',
    '**',
    '_',
    '__',
    '~~',
    '$',
    '$$',
    '"',
    "'",
  ],
  ...[
    '# ',
    '- ',
    '> ',
    '1. ',
    '---',
    '===',
    '[!NOTE]',
    '[x](https://evil.test)',
    '![](https://evil.test/a.png)',
    '[^1]',
    '[a]: /b',
    '!',
  ],
  ...[
    '</details>',
    '</summary>',
    '</code>',
    '<img src=x>',
    '<!--',
    '<!-- planseal -->',
    '&lt;',
    '&#64;a',
    '<https://evil.test>',
  ],
  ...[
    '@octocat',
    '#12',
    'GH-12',
    'a/b#3',
    ':tada:',
    'www.evil.test',
    'https://evil.test',
    'me@evil.test',
    '::error::x',
    '{"a":',
    '}',
  ],
  ...[
    '\0',
    '\x1b[2J',
    '\x85',
    '\u2028',
    '\u202e',
    '\u2066',
    '\u200b',
    '\ufeff',
    '\ud800',
    '\u00a0',
    '🙂',
    '__proto__',
    'word',
  ],
]
const hostile = fc
  .array(fc.oneof({ weight: 5, arbitrary: fc.constantFrom(...PIECES) }, fc.string({ unit: 'binary', maxLength: 3 })), {
    maxLength: 6,
  })
  .map((pieces) => pieces.join(''))
const manyTexts = (arbitrary) => fc.array(arbitrary, { minLength: 23, maxLength: 23 })

/** A report with one of `texts` in every place that a user's text can reach. */
function reportWith(texts: string[], marked: string[] = []) {
  let next = 0
  const text = () => texts[next++ % texts.length]
  const keyed = (address: string) => `${address}[${quote(text().replace(/\p{Surrogate}/gu, ''))}]`
  const object = () => ({
    id: text(),
    lines: `${text()}\n${text()}`,
    json: JSON.stringify({ [text()]: [text()] }),
    tags: stringMap(new Map([[text(), text()]])),
    nested: new Map([[text(), [text()]]]),
  })
  const place = () => ({ declaredAt: { file: text(), line: 1 } })
  const problem = (severity: string) => ({
    ...finding(severity, text(), text(), text() || 'a', 1, text()),
    address: text(),
  })
  const plan = () => {
    const [first, second, third] = [keyed('component.a'), keyed('component.b'), 'component.c']
    return planOf({
      variables: new Map([['marked', secret(marked)]]),
      targets: [text()],
      components: [
        component(first),
        component(second, { dependsOn: [first] }),
        component(third, { dependsOn: [first] }),
      ],
      changes: [
        create(keyed('test_thing.new'), object(), place()),
        ...[1, 2].map((index) => create(keyed(`test_thing.same${index}`), { id: 'same' })),
        update(keyed(`${keyed('module.m')}.test_thing.kept`), object(), object(), place()),
        replace(keyed('test_thing.replaced'), object(), object(), [], {
          replacePaths: [[{ kind: 'key', key: text() }]],
        }),
        destroy(keyed('test_thing.old'), object(), { reason: 'delete_because_each_key' }),
        move(keyed('test_thing.from'), keyed('test_thing.to'), { id: 'a' }),
        change('test_thing.imported', 'no-op', { id: 'a' }, { id: 'a' }, { importing: { id: text() } }),
      ],
      deferred: [
        {
          reason: 'deferred_prereq',
          waitsFor: [keyed('test_thing.new')],
          change: create(keyed('test_thing.later'), object()),
        },
      ],
      outputs: [output('value', text(), object())],
      findings: [problem('warning')],
    })
  }
  const [reviewed, fresh] = [plan(), plan()]
  const differences = comparePlans(reviewed, fresh)
  const notice = (level: string) => ({ level, text: text(), command: text() })
  const outcomes = reviewed.changes.map((each) => ({ component: '', object: changeKey(each), status: 'failed' }))
  const units = [
    unitOf(text(), { plan: reviewed, sincePrevious: differences, notices: [notice('note')] }),
    unitOf(text(), {
      status: 'refused',
      plan: reviewed,
      causes: [text(), text()],
      nextStep: notice('note'),
      fresh: { plan: fresh, differences },
    }),
    unitOf(text(), { status: 'partly-applied', plan: fresh, outcomes, causes: [text()], findings: [problem('error')] }),
  ]
  return reportOf(units, { notices: [notice('caution'), notice('note')], onMerge: text() })
}

const OUR_TAGS = new Set(
  'h3 h4 p br b strong sub code pre a ul li div blockquote details summary table thead tbody tr th td'.split(' '),
)
const STRUCTURE = ['h3', 'h4', 'blockquote', 'details', 'summary', 'table', 'tr', 'td', 'pre', 'ul']
const INVISIBLE = /[^\P{Cc}\n\t]|[\p{Cf}\p{Surrogate}\u2028\u2029]/u

test('whatever the strings, the comment has only our markup, fits, and mentions nobody', {
  timeout: LONG,
}, async () => {
  const property = fc.asyncProperty(
    manyTexts(hostile),
    fc.constantFrom(1500, 6000, 15_000, 65_536),
    async (texts, limit) => {
      const comment = renderComment(reportWith(texts), { limit })
      const { tags, links, plainText } = parsed(comment)

      expect(Buffer.byteLength(comment)).toBeLessThanOrEqual(limit)
      expect(comment).not.toMatch(INVISIBLE)
      expect(tags.filter((tag) => !OUR_TAGS.has(tag.replace('/', '')))).toEqual([])
      expect(unbalanced(tags)).toEqual([])
      expect(links.filter((url) => !url.startsWith('https://github.com/example/infra/'))).toEqual([])
      expect(plainText).not.toMatch(/@\w|#\d|GH-\d|:tada:|\$/)
    },
  )
  await holds(property)
})

test('whatever the strings, the comment has the structure that harmless ones give', { timeout: LONG }, async () => {
  // Numbering the strings keeps equal ones from folding together, and empty ones from being left out.
  const structureOf = (texts: string[]) =>
    parsed(renderComment(reportWith(texts), { limit: 1_000_000 })).tags.filter((tag) => STRUCTURE.includes(tag))
  const harmless = structureOf(Array.from({ length: 23 }, (_, index) => `text${index}`))
  const property = fc.asyncProperty(manyTexts(hostile), async (texts) => {
    expect(structureOf(texts.map((text, index) => (index % 2 ? `${text}n${index}n` : `n${index}n${text}`)))).toEqual(
      harmless,
    )
  })
  await holds(property)
})

test('a planted secret appears nowhere, marked or given, however it is embedded', { timeout: LONG }, async () => {
  const embeddings = [
    (text) => text,
    (text) => `before${text}after`,
    (text) => `a\n${text}\nb`,
    (text) => JSON.stringify({ password: text }),
    (text) => JSON.stringify([JSON.stringify([text])]),
    (text) => `${'x'.repeat(190)}${text}${'y'.repeat(3000)}`,
  ]
  const property = fc.asyncProperty(
    hostile,
    manyTexts(fc.constantFrom(...embeddings)),
    fc.boolean(),
    async (middle, chosen, isGiven) => {
      const planted = `QZXJ${middle.replace(/\p{Surrogate}/gu, '')}WVKQ`.normalize()
      const report = {
        ...reportWith(
          chosen.map((embed) => embed(planted)),
          isGiven ? [] : [planted],
        ),
        secrets: isGiven ? [planted] : [],
      }
      const { plan } = report.units[0]
      const views = [
        renderComment(report),
        renderFailureNote(report),
        planText(plan, { color: false, secrets: report.secrets }),
      ]
      for (const view of views) expect(view).not.toMatch(/QZXJ|WVKQ/)
    },
  )
  await holds(property)
})

test('whatever the strings, nothing moves the cursor of a terminal', { timeout: LONG }, async () => {
  const property = fc.asyncProperty(manyTexts(hostile), async (texts) => {
    const { plan } = reportWith(texts).units[0]
    expect(planText(plan, { color: false }) + findingsText(plan.findings, { color: false })).not.toMatch(INVISIBLE)
  })
  await holds(property)
})
