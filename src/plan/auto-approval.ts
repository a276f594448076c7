import type { Plan, PlanFragment } from './plan.ts'

const ATTACHMENT = 'auto-approval'

/** What a deployment's auto-approve rules say about one plan. It is approved when no check gives a reason against it. */
export interface AutoApproval {
  readonly approved: boolean
  /** The `reason` of each check that failed. Users' text. */
  readonly reasons: readonly string[]
}

export function autoApprovalFragment(approval: AutoApproval): PlanFragment {
  return { kind: 'attachment', name: ATTACHMENT, content: Buffer.from(JSON.stringify(approval)) }
}

/** Absent for a plain root, and for a deployment that no rule covers. */
export function autoApprovalOf({ attachments }: Pick<Plan, 'attachments'>): AutoApproval | undefined {
  const content = attachments.get(ATTACHMENT)
  return content && JSON.parse(Buffer.from(content).toString('utf8'))
}
