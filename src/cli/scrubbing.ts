import type { Finding } from '../language/diagnostics.ts'
import type { ApplyEvent } from '../plan/events.ts'
import type { Plan } from '../plan/plan.ts'
import { createScrubber, secretsOf } from '../render/secrets.ts'

type Scrub = (text: string) => string

const scrubbers = new WeakMap<Plan, Scrub>()

/** Providers and provisioners repeat sensitive values in their messages, where no mark follows them. */
export function scrubberFor(plan: Plan): Scrub {
  const scrub = scrubbers.get(plan) ?? createScrubber(secretsOf(plan))
  scrubbers.set(plan, scrub)
  return scrub
}

export function scrubbedFinding(finding: Finding, scrub: Scrub): Finding {
  return { ...finding, summary: scrub(finding.summary), detail: scrub(finding.detail) }
}

export function scrubbedEvent(event: ApplyEvent, plan: Plan): ApplyEvent {
  if (event.kind === 'finding') return { ...event, finding: scrubbedFinding(event.finding, scrubberFor(plan)) }
  if (event.kind === 'log') return { ...event, text: scrubberFor(plan)(event.text) }
  if (event.kind === 'result' || event.label === undefined) return event
  return { ...event, label: { ...event.label, value: scrubberFor(plan)(event.label.value) } }
}
