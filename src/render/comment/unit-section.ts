import { countChanges } from '../../plan/counts.ts'
import { countsText, statusOf, unitCounts } from '../headline.ts'
import type { Round, UnitReport } from '../report.ts'
import { type Section, sizeOf } from './budget.ts'
import { freshDifferencesSection } from './differences.ts'
import { paragraphs } from './markdown.ts'
import { isQuiet } from './overview.ts'
import type { Page } from './page.ts'
import { planSection, type ShownPlan, warningsSection } from './plan-sections.ts'

const ROUND_WORDS: Readonly<Record<Round['status'], string>> = {
  applied: 'applied',
  'partly-applied': 'partly applied',
  'awaiting-review': 'awaiting review',
  failed: 'could not be planned',
}

const MAX_OPEN_UNITS = 2
const SEPARATORS_SIZE = 60

/** A unit's plans, the one that matters now first: a later round or the plan at the tip, and then the reviewed one. */
export function unitSection(page: Page, unit: UnitReport): Section {
  const status = statusOf(unit)
  const facts = page.hasSeveralUnits && unit.fingerprint ? ` <sub>plan ${page.name(unit.fingerprint)}</sub>` : ''
  const heading = page.hasSeveralUnits ? `#### ${page.title(unit)}${facts}` : ''
  const frame = page.budget.frame(sizeOf(heading) + SEPARATORS_SIZE)
  const mayOpen = page.report.units.filter((each) => !isQuiet(each)).length <= MAX_OPEN_UNITS

  const titledPlan = (title: string, shown: Omit<ShownPlan, 'unit' | 'frame'>): Section => {
    const heading = title === '' ? undefined : page.budget.part('overview', title, frame)
    const section = planSection(page, { ...shown, unit, frame: heading ?? frame })
    return () => (heading === undefined || heading.granted ? paragraphs([title, section()]) : '')
  }
  const subheading = (text: string): string => (page.hasSeveralUnits ? `**${text}**` : `#### ${text}`)

  const sections: Section[] = [freshDifferencesSection(page, unit, frame)]
  for (const { number, status: result, plan, outcomes } of [...(unit.rounds ?? [])].reverse()) {
    const counts =
      plan && !plan.errored ? `: ${countsText(countChanges(plan), result === 'applied' ? 'past' : 'future')}` : ''
    const title = subheading(`Round ${number}, ${ROUND_WORDS[result]}${counts}`)
    if (plan === undefined || plan.errored) {
      const part = page.budget.part('overview', title, frame)
      sections.push(() => (part.granted ? title : ''))
    } else {
      const isAhead = result === 'awaiting-review'
      sections.push(
        titledPlan(title, { plan, mayOpen: mayOpen && isAhead, outcomes: result === 'applied' ? undefined : outcomes }),
      )
    }
  }
  const { fresh, plan } = unit
  if (fresh !== undefined && !fresh.plan.errored && (fresh.differences.length > 0 || plan === undefined)) {
    const title = subheading(`The new plan: ${countsText(countChanges(fresh.plan))}`)
    sections.push(titledPlan(title, { plan: fresh.plan, mayOpen: mayOpen && plan === undefined }))
  }
  if (plan !== undefined && status !== 'failed' && !plan.errored) {
    const isCurrent = status === 'planned' || status === 'applying'
    const name = status === 'outdated' ? 'The outdated plan' : 'The reviewed plan'
    const needsTitle =
      !isCurrent && countsText(unitCounts(unit)) !== 'no changes' && (!page.hasSeveralUnits || sections.length > 1)
    const title = needsTitle ? subheading(`${name}: ${countsText(countChanges(plan))}`) : ''
    const outcomes = status === 'partly-applied' ? unit.outcomes : undefined
    sections.push(titledPlan(title, { plan, mayOpen: mayOpen && isCurrent, outcomes }))
  }
  sections.push(warningsSection(page, unit, frame))
  return () => (frame.granted ? paragraphs([heading, ...sections.map((section) => section())]) : '')
}
