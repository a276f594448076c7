import { readdirSync, readFileSync } from 'node:fs'
import { join, posix } from 'node:path'
import type { Job } from './job.ts'
import { shellWord, shortRef } from './wording.ts'

const WORKFLOWS = '.github/workflows'
const SET_UP = ' # needs a workflow_dispatch input named plan, passed on to the action'

/** The command that starts a workflow by hand: it applies the plan that is named, and otherwise plans. */
export function dispatchCommand(job: Job, fingerprint?: string): string {
  const workflow = workflowTakingPlans(job)
  const words = ['gh', 'workflow', 'run', posix.basename(workflow ?? job.workflowPath), '--ref', shortRef(job.ref)]
  if (fingerprint !== undefined) words.push('-f', `plan=${fingerprint}`)
  return words.map(shellWord).join(' ') + (workflow === undefined ? SET_UP : '')
}

/** This one if it can be given a plan. One that only checks drift, say, leaves that to another. */
function workflowTakingPlans({ checkout, workflowPath, planWorkflowPath }: Job): string | undefined {
  const textOf = (path: string): string | undefined =>
    ifReadable(() => readFileSync(join(checkout.directory, path), 'utf8'))
  // A sparse checkout may leave the workflows out.
  if (textOf(workflowPath) === undefined) return workflowPath
  const others = (ifReadable(() => readdirSync(join(checkout.directory, WORKFLOWS))) ?? [])
    .sort()
    .map((name) => posix.join(WORKFLOWS, name))
    .filter((path) => /\.ya?ml$/.test(path) && /planseal/i.test(textOf(path) ?? ''))
  return [workflowPath, planWorkflowPath, ...others].find((path) => takesPlan(textOf(path) ?? ''))
}

function takesPlan(workflow: string): boolean {
  return /\bworkflow_dispatch\b/.test(workflow) && /\binputs(\.plan(?![\w-])|\['plan'\])/.test(workflow)
}

function ifReadable<T>(read: () => T): T | undefined {
  try {
    return read()
  } catch {
    return undefined
  }
}
