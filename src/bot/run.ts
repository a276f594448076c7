import type { RunEvent } from '../github/context.ts'
import { apply } from './commands/apply.ts'
import { discover } from './commands/discover.ts'
import { drift } from './commands/drift.ts'
import { plan } from './commands/plan.ts'
import { rekey } from './commands/rekey.ts'
import { report } from './commands/report.ts'
import { unlock } from './commands/unlock.ts'
import { verify } from './commands/verify.ts'
import { asRefusal, lockHolderOf, Refusal } from './failure.ts'
import { type Job, type Services, startJob } from './job.ts'
import type { Outcome } from './outcome.ts'
import { type ChosenCommand, chooseCommand } from './settings.ts'

const COMMANDS: Readonly<Record<ChosenCommand, (job: Job) => Promise<Outcome>>> = {
  plan,
  apply,
  verify,
  drift,
  discover,
  report,
  unlock,
  rekey,
}

/** Runs the step. Whatever a user can act on comes back in the outcome; only a bug is thrown. */
export async function runBot(services: Services): Promise<Outcome> {
  const { settings, context } = services
  try {
    const command = chooseCommand(settings, context.event)
    if (command === undefined) {
      throw new Refusal(
        'invalid-input',
        `\`command: auto\` has no meaning on a \`${context.eventName}\` event. Name the command.`,
      )
    }
    const idle = whyIdle(context.event)
    if (idle !== undefined && command !== 'unlock' && command !== 'rekey') return { results: [], message: idle }
    return await COMMANDS[command](await startJob(services))
  } catch (error) {
    const refusal = asRefusal(error)
    return { results: [], failure: { reason: refusal.reason, message: refusal.message }, lock: lockHolderOf(refusal) }
  }
}

function whyIdle(event: RunEvent): string | undefined {
  if (event.kind === 'push' && event.deleted) return 'The branch or tag was deleted, so there is nothing to do.'
  const isAbandoned = event.kind === 'pull-request' && event.action === 'closed' && event.pullRequest.state !== 'merged'
  return isAbandoned ? 'The pull request was closed without a merge, so there is nothing to do.' : undefined
}
