import type { Comment, PullRequest } from '../../github/host.ts'
import { type Unit, unitTitle } from '../../plan/unit.ts'
import { renderFailureNote } from '../../render/comment.ts'
import type { Notice } from '../../render/report.ts'
import { asRefusal, isForbidden } from '../failure.ts'
import { bestEffort, type Job } from '../job.ts'
import { type Outcome, reportOf, type UnitResult } from '../outcome.ts'
import { isEmpty } from '../planning.ts'
import { nameList, shortRef } from '../wording.ts'
import { MAX_UNITS_IN_MARKER, type Marker, type ShownPlan, unitKey } from './marker.ts'
import { StatusBoard } from './statuses.ts'
import { commentScope, Thread } from './thread.ts'

/** Each costs a call or two, and a repository has a thousand an hour. */
const MAX_PULL_REQUESTS_MARKED = 100

/** Why a run that planned `planned` must leave the pull request alone, if it must. */
export async function whyTooLate(job: Job, planned: PullRequest): Promise<Notice | undefined> {
  const now = await job.github.pullRequest(planned.number)
  const note = (text: string): Notice => ({
    level: 'note',
    text: `${text}, so this plan is neither stored nor posted.`,
  })
  if (now === undefined || now.state === 'closed') return note('The pull request has been closed')
  if (now.headCommit !== planned.headCommit) return note('The pull request has a newer commit')
  if (now.state === 'open') return undefined
  const isReported = (await Thread.read(job, now.number)).inScope(commentScope(job))?.marker.isMerged
  return isReported ? note('The pull request has been merged, and its comment reports on that') : undefined
}

/** Shows a pull request's plans in its comment and statuses. This is what makes them the reviewed ones. */
export async function publishPlans(job: Job, pullRequest: PullRequest, outcome: Outcome): Promise<Outcome> {
  const late = await whyTooLate(job, pullRequest)
  if (late !== undefined) return withNotice(outcome, late)

  let posted: { comment: Comment; marker: Marker } | undefined
  let problem: unknown
  try {
    if (job.settings.comment !== 'never') posted = await commentOnPlans(job, pullRequest, outcome)
  } catch (error) {
    problem = error
  }
  const refusal = problem === undefined ? undefined : asRefusal(problem)
  const statuses = new StatusBoard(job, pullRequest.headCommit)
  if (refusal !== undefined && !isForbidden(problem)) {
    await statuses.failOverall('The plan could not be posted. Re-run the job.')
    return { ...outcome, failure: { reason: refusal.reason, message: `Could not post the plan. ${refusal.message}` } }
  }

  let isEachShown = true
  for (const result of outcome.results) {
    const isCommented = posted?.marker.plans.has(unitKey(result.unit)) ?? false
    // `report` joins plans whose own jobs have set their statuses.
    const isSet = job.settings.command === 'report' || (await statuses.publishPlan(result, !isCommented))
    if (!isCommented && !isSet && result.fingerprint !== undefined && isWorthShowing(result)) isEachShown = false
  }
  const isLeftToReport =
    job.settings.comment === 'never' && job.settings.command !== 'report' && (await statuses.awaitsReport())
  if (!isLeftToReport) await statuses.publishOverall(outcome.results)

  if (refusal === undefined) return { ...outcome, commentId: posted?.comment.id }
  const consequence = isEachShown ? '' : ' Merging will not apply it. Grant `pull-requests: write`.'
  return withNotice(outcome, {
    level: isEachShown ? 'note' : 'warning',
    text: `This run's token may not comment, so the plan is shown only in the job summary.${consequence}`,
  })
}

async function commentOnPlans(
  job: Job,
  pullRequest: PullRequest,
  outcome: Outcome,
): Promise<{ comment: Comment; marker: Marker } | undefined> {
  const thread = await Thread.read(job, pullRequest.number)
  const scope = commentScope(job)
  const existing = thread.inScope(scope)
  const hasNews = outcome.results.some(isWorthShowing) || outcome.notices?.some(({ level }) => level === 'caution')
  const isWanted = job.settings.comment === 'always' ? outcome.results.length > 0 || hasNews : hasNews
  if (existing === undefined && !isWanted) return undefined

  // After an edit by hand, nothing counts as shown before now.
  const earlier = existing === undefined || (await thread.isEdited(existing)) ? undefined : existing.marker.plans
  const plans = new Map<string, ShownPlan>()
  for (const { unit, fingerprint, digest } of outcome.results.slice(0, MAX_UNITS_IN_MARKER)) {
    const before = earlier?.get(unitKey(unit))
    if (fingerprint === undefined || digest === undefined) {
      plans.set(unitKey(unit), { digest: '', shownAt: undefined, ...before, fingerprint: '' })
    } else {
      plans.set(unitKey(unit), { fingerprint, digest, shownAt: before?.digest === digest ? before.shownAt : undefined })
    }
  }
  const marker = { scope, head: pullRequest.headCommit, isMerged: false, wasEdited: false, plans, applied: new Map() }
  return { comment: await thread.write(existing, marker, reportOf(job, outcome)), marker }
}

/** Shows plans that are no pull request's own, where `pr-number` asks for them. They approve nothing. */
export async function commentOnManualRun(job: Job, number: number, outcome: Outcome): Promise<Outcome> {
  const { comment: when } = job.settings
  if (when === 'never') return outcome
  const comment = await bestEffort(job, `comment on pull request ${number}`, async () => {
    const thread = await Thread.read(job, number)
    const scope = commentScope(job, 'manual')
    const existing = thread.inScope(scope)
    if (existing === undefined && when === 'changes' && !outcome.results.some(isWorthShowing)) return undefined
    return thread.write(existing, blankMarker(scope), reportOf(job, outcome))
  })
  return { ...outcome, commentId: comment?.id }
}

/** Reports applies and refusals on the pull requests that they belong to. */
export async function commentOnApplies(job: Job, outcome: Outcome): Promise<Outcome> {
  if (job.settings.comment === 'never') return outcome
  let commentId: number | undefined
  for (const number of new Set(outcome.results.flatMap(({ pullRequest }) => pullRequest ?? []))) {
    const results = outcome.results.filter(({ pullRequest }) => pullRequest === number)
    const comment = await bestEffort(job, `comment on pull request ${number}`, () =>
      commentOnApply(job, number, { ...outcome, results }),
    )
    commentId ??= comment?.id
  }
  return { ...outcome, commentId }
}

async function commentOnApply(job: Job, number: number, outcome: Outcome): Promise<Comment | undefined> {
  const { results } = outcome
  const thread = await Thread.read(job, number)
  const keys = results.map(({ unit }) => unitKey(unit)).sort()
  // The plans' own comment is written over only if nothing that it shows would be lost.
  const planned = thread.comments.find(
    ({ marker: { plans } }) => plans.size > 0 && [...plans.keys()].every((key) => keys.includes(key)),
  )
  const isTaken = (thread.inScope(commentScope(job))?.marker.plans.size ?? 0) > 0
  const ownScope = isTaken ? commentScope(job, ...keys) : commentScope(job)
  const existing = planned ?? thread.inScope(ownScope)

  const isOldNews = (result: UnitResult): boolean =>
    result.changedState !== true &&
    job.settings.fingerprints.length === 0 &&
    thread.appliedPlan(result.unit) !== undefined
  if (results.every(isOldNews)) return existing?.comment
  if (existing === undefined && job.settings.comment === 'changes' && !results.some(isWorthShowing)) return undefined

  const applied = new Map(existing?.marker.applied)
  for (const { unit, status, fingerprint } of results) {
    if (status === 'applied' && !applied.has(unitKey(unit))) applied.set(unitKey(unit), fingerprint ?? '')
  }
  const wasEdited = existing !== undefined && (await thread.isEdited(existing))
  const marker = { ...(existing?.marker ?? blankMarker(ownScope)), isMerged: true, wasEdited, applied }
  const report = reportOf(job, outcome)
  const comment = await thread.write(existing, marker, report)
  const wasEditedInPlace = existing !== undefined && comment.id === existing.comment.id
  if (wasEditedInPlace && results.some(({ failure }) => failure !== undefined)) {
    // An edit notifies nobody.
    await job.github.createComment(number, renderFailureNote(report, { commentUrl: comment.url }))
  }
  return comment
}

/** After an apply, tells other open pull requests that their plans for these units no longer hold. */
export async function markOutdatedPlans(job: Job, units: readonly Unit[]): Promise<void> {
  if (units.length === 0 || !job.ref.startsWith('refs/heads/')) return
  const open = await bestEffort(job, 'list open pull requests', () => job.github.openPullRequests(shortRef(job.ref)))
  for (const pullRequest of (open ?? []).filter(({ isFork }) => !isFork).slice(0, MAX_PULL_REQUESTS_MARKED)) {
    const wasMarked = await bestEffort(
      job,
      `mark the plan of pull request ${pullRequest.number} outdated`,
      async () => {
        await markOutdated(job, pullRequest, units)
        return true
      },
    )
    if (wasMarked === undefined) return
  }
}

async function markOutdated(job: Job, pullRequest: PullRequest, units: readonly Unit[]): Promise<void> {
  const { replan, comment } = job.settings
  const thread = await Thread.read(job, pullRequest.number)
  const statuses = new StatusBoard(job, pullRequest.headCommit)
  const outdated = new Set<Unit>()
  for (const own of thread.comments) {
    const shown = units.filter((unit) => own.marker.plans.get(unitKey(unit))?.fingerprint)
    if (shown.length === 0) continue
    const remedy =
      replan === 'never'
        ? 'Merging now would apply nothing there. Update the branch to plan again.'
        : 'Merging plans again, and applies only if every change is one that is shown here.'
    await thread.addBanner(own, {
      level: 'warning',
      text: `This plan is outdated: another change to ${nameList(shown.map(unitTitle))} has been applied since. ${remedy}`,
    })
    if (own.marker.head === pullRequest.headCommit) for (const unit of shown) outdated.add(unit)
  }
  if (replan !== 'never') return
  if (comment !== 'always') for (const unit of units) if (await statuses.hasPlan(unit)) outdated.add(unit)
  if (outdated.size > 0) await statuses.markOutdated([...outdated])
}

function isWorthShowing({ plan, failure }: UnitResult): boolean {
  return failure !== undefined || plan === undefined || !isEmpty(plan)
}

function blankMarker(scope: string): Marker {
  return { scope, head: '', isMerged: false, wasEdited: false, plans: new Map(), applied: new Map() }
}

function withNotice(outcome: Outcome, notice: Notice): Outcome {
  return { ...outcome, notices: [notice, ...(outcome.notices ?? [])] }
}
