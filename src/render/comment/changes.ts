import { within } from '../../language/addresses.ts'
import { changeKey, isDestructive } from '../../plan/counts.ts'
import type { ChangeOutcome } from '../../plan/events.ts'
import { knownJson } from '../../plan/json/values.ts'
import type { Plan, ResourceChange } from '../../plan/plan.ts'
import type { Unit } from '../../plan/unit.ts'
import { diffResource } from '../diff/blocks.ts'
import type { Diff } from '../diff/tree.ts'
import { outcomeKey } from '../headline.ts'
import { counted, numeral, printable, quoted } from '../printable.ts'
import { terminalReason } from '../reasons.ts'
import { diffBlock, resourceLines } from './bodies.ts'
import { type Claim, type Priority, type Section, sizeOf } from './budget.ts'
import { fold, htmlCode, htmlLink, paragraphs } from './markdown.ts'
import { listOf, type Page } from './page.ts'
import { CHANGE_KINDS, type ChangeKind, kindOf, rankOf } from './wording.ts'

export interface ChangeList {
  readonly unit: Unit
  readonly plan: Plan
  readonly changes: readonly ResourceChange[]
  readonly frame: Claim
  /** Whether a small list starts open. */
  readonly mayOpen: boolean
  readonly outcomes?: readonly ChangeOutcome[] | undefined
  /** For lists that are not the plan's own changes: their labels, and their one place in the budget. */
  readonly kindOf?: ((change: ResourceChange) => ChangeKind) | undefined
  readonly priority?: Priority | undefined
}

/** Changes that read the same. */
interface Group {
  readonly kind: ChangeKind
  readonly outcome: ChangeOutcome['status'] | undefined
  readonly first: ResourceChange
  readonly members: ResourceChange[]
  lines: readonly string[]
}

const MAX_OPEN_GROUPS = 6
const MAX_OPEN_LINES = 30
/** A long list of what a destroyed object held says less than its address does. */
const MAX_OPEN_DESTROY_LINES = 10
const MAX_UNFOLDED_MEMBERS = 5
const MIN_TELLING_MEMBERS = 10
const FOLD_SIZE = 60

const OUTCOME_TAGS: Readonly<Record<ChangeOutcome['status'], string>> = {
  done: ' · done',
  failed: ' · ❌ <b>failed</b>',
  skipped: ' · <b>skipped</b>',
}

/** One fold for each change, worst first. Identical changes share a fold. */
export function changesSection(page: Page, list: ChangeList): Section {
  const groups = groupChanges(page, list)
  const destructive = groups.filter(({ first }) => isDestructive(first))
  const startsOpen = ({ kind, first, lines }: Group): boolean =>
    list.mayOpen &&
    (isDestructive(first) ? destructive : groups).length <= MAX_OPEN_GROUPS &&
    lines.length <= (kind === CHANGE_KINDS.destroy ? MAX_OPEN_DESTROY_LINES : MAX_OPEN_LINES)
  const entries = groups.map((group) => groupSection(page, list, group, startsOpen(group)))

  return () => {
    const texts = entries.map((entry) => entry())
    const missing = groups.reduce((total, { members }, index) => total + (texts[index] ? 0 : members.length), 0)
    const shown = [
      ...texts.filter(Boolean),
      ...(missing > 0 ? [`<div>… and ${counted(missing, 'more change')}</div>`] : []),
    ]
    return shown.join('\n')
  }
}

function groupChanges(page: Page, list: ChangeList): Group[] {
  const outcomes = new Map(list.outcomes?.map((outcome) => [outcomeKey(outcome), outcome.status]))
  const diffOf = (change: ResourceChange): Diff =>
    diffResource(change, list.plan.schemas, { secrets: page.secrets, equalLengthsByPosition: false })
  const linesOf = (change: ResourceChange, diff: Diff, bare: boolean): string[] => [
    ...remarks(page, change).map((remark) => `# ${remark}`),
    ...resourceLines(diff, { bare: bare && !change.importing, showsUnchanged: change.importing !== undefined }),
  ]

  const groups = new Map<string, Group & { bareLines: readonly string[] }>()
  for (const change of list.changes) {
    const kind = (list.kindOf ?? kindOf)(change)
    const outcome = outcomes.get(changeKey(change))
    const diff = diffOf(change)
    const bareLines = linesOf(change, diff, true)
    // An edit means the same on any type of resource. A new or lost object of another type is another thing.
    const key = [kind.verb, outcome, change.action === 'update' ? '' : change.address.type, ...bareLines].join('\n')
    const group = groups.get(key)
    if (group === undefined) {
      groups.set(key, {
        kind,
        outcome,
        first: change,
        members: [change],
        lines: linesOf(change, diff, false),
        bareLines,
      })
    } else {
      group.members.push(change)
      group.lines = group.bareLines
    }
  }
  return [...groups.values()].sort((a, b) => rankOf(kindOf(a.first)) - rankOf(kindOf(b.first)))
}

function remarks(page: Page, change: ResourceChange): string[] {
  const { action, importing, previousAddress, component } = change
  const name = (text: string): string => printable(page.plainName(text))
  const source = importing?.id
    ? quoted(page.plainText(importing.id))
    : importing?.identity && knownJson(importing.identity)
  return [
    previousAddress && action !== 'no-op' && `moved from ${name(within(component, previousAddress.text))}`,
    importing && (source ? `imported from ${printable(page.plainText(source))}` : 'imported'),
    action === 'read' && `read during apply: ${terminalReason(change, name) ?? 'its values are not known yet'}`,
    action === 'forget' && 'leaves the state; the real object is not destroyed',
    action === 'forget-then-create' && 'the old object leaves the state, and is not destroyed',
  ].filter((remark) => typeof remark === 'string')
}

function groupSection(page: Page, list: ChangeList, group: Group, isOpen: boolean): Section {
  const { budget } = page
  const { kind, first, members, lines } = group
  const title = groupTitle(page, group)
  const sameDeclaration = members.every(({ address }) => address.declaration === first.address.declaration)
  const source = first.declaredAt && sameDeclaration ? page.source(list.unit, first.declaredAt) : undefined
  const sourceTag = source?.url === undefined ? '' : ` · ${htmlLink(htmlCode(source.label), source.url)}`

  const heading = budget.part(list.priority ?? 'address', title, list.frame, { extra: '<div></div>'.length })
  const isTelling = list.priority === undefined && (isDestructive(first) || members.length >= MIN_TELLING_MEMBERS)
  const body = budget.part(
    list.priority ?? kind.body,
    lines.length === 0 ? '' : diffBlock(lines, page.limit),
    heading,
    {
      extra: FOLD_SIZE + sizeOf(sourceTag),
      isTelling,
    },
  )
  const memberFrame = budget.frame(2 * FOLD_SIZE, heading)
  const addresses = (members.length === 1 ? [] : addressRuns(members)).map((run) =>
    budget.part(list.priority ?? 'address', `- ${page.name(run)}`, memberFrame),
  )

  return () => {
    if (!heading.granted) return ''
    const listed = memberFrame.granted && listOf(addresses)
    const isLong = addresses.length > MAX_UNFOLDED_MEMBERS && body.granted
    const content = paragraphs([
      body.granted && body.text,
      listed && (isLong ? fold(`The ${numeral(members.length)} addresses`, listed) : listed),
    ])
    const summary = title + (body.granted ? sourceTag : '')
    return content === '' ? `<div>${summary}</div>` : fold(summary, content, isOpen && body.granted)
  }
}

function groupTitle(page: Page, { kind, first, members, outcome }: Group): string {
  const name = (text: string): string => htmlCode(page.plainName(text))
  const lead = `${kind.icon} <b>${kind.verb}</b>`
  const tag = outcome === undefined ? '' : OUTCOME_TAGS[outcome]
  if (members.length === 1) {
    const previous = first.action === 'no-op' && first.previousAddress
    const origin = previous ? `${name(within(first.component, previous.text))} → ` : ''
    return `${lead} ${origin}${name(changeKey(first))}${tag}`
  }
  const declarationOf = ({ component, address }: ResourceChange): string => within(component, address.declaration)
  const count = numeral(members.length)
  if (members.every((member) => declarationOf(member) === declarationOf(first))) {
    return `${lead} ${count} × ${name(declarationOf(first))}${tag}`
  }
  const isOneType = members.every(({ address }) => address.type === first.address.type)
  return `${lead} ${isOneType ? `${count} × ${name(first.address.type)}` : `${count} resources`}, all alike${tag}`
}

/** Addresses, with a long run of one resource's consecutive indexes written as `name[0] … [99]`. */
function addressRuns(members: readonly ResourceChange[]): string[] {
  const runs: ResourceChange[][] = []
  for (const member of members) {
    const run = runs.at(-1)
    const last = run?.at(-1)
    if (run !== undefined && last !== undefined && follows(member, last)) run.push(member)
    else runs.push([member])
  }
  return runs.flatMap((run) => {
    const [first, last] = [run[0], run.at(-1)]
    if (first === undefined || run.length <= MAX_UNFOLDED_MEMBERS) return run.map(memberText)
    return `${changeKey(first)} … [${String(last?.address.key)}]`
  })
}

function memberText(change: ResourceChange): string {
  const previous = change.action === 'no-op' && change.previousAddress
  return `${previous ? `${within(change.component, previous.text)} → ` : ''}${changeKey(change)}`
}

function follows(change: ResourceChange, previous: ResourceChange): boolean {
  return (
    typeof previous.address.key === 'number' &&
    change.address.key === previous.address.key + 1 &&
    change.address.resource === previous.address.resource &&
    change.component === previous.component &&
    [change, previous].every(({ deposed, previousAddress }) => deposed === undefined && previousAddress === undefined)
  )
}
