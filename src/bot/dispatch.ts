import { readdirSync, readFileSync } from 'node:fs'
import { join, posix } from 'node:path'
import type { Job } from './job.ts'
import { shellWord, shortRef } from './wording.ts'

const WORKFLOWS = '.github/workflows'
const SET_UP = ' # needs a workflow_dispatch input named plan, passed on to the action'

interface Workflow {
  readonly path: string
  readonly text: string
}

/** The command that starts a workflow by hand: it applies the plan that is named, and otherwise plans. */
export function dispatchCommand(job: Job, fingerprint?: string): string {
  const workflow = workflowTakingPlans(job)
  const words = [
    'gh',
    'workflow',
    'run',
    posix.basename(workflow?.path ?? job.workflowPath),
    '--ref',
    shortRef(job.ref),
  ]
  const { label } = job.settings
  if (label !== undefined && takesInput(workflow?.text ?? '', 'label')) words.push('-f', `label=${label}`)
  if (fingerprint !== undefined) words.push('-f', `plan=${fingerprint}`)
  return words.map(shellWord).join(' ') + (workflow === undefined ? SET_UP : '')
}

/** This one if it can be given a plan. One that only checks drift, say, leaves that to another. */
function workflowTakingPlans({ checkout, workflowPath, planWorkflowPath }: Job): Workflow | undefined {
  const textOf = (path: string): string | undefined =>
    ifReadable(() => readFileSync(join(checkout.directory, path), 'utf8'))
  // A sparse checkout may leave the workflows out.
  if (textOf(workflowPath) === undefined) return { path: workflowPath, text: '' }
  const others = (ifReadable(() => readdirSync(join(checkout.directory, WORKFLOWS))) ?? [])
    .sort()
    .map((name) => posix.join(WORKFLOWS, name))
    .filter((path) => /\.ya?ml$/.test(path) && /planseal/i.test(textOf(path) ?? ''))
  return [workflowPath, planWorkflowPath, ...others]
    .map((path) => ({ path, text: textOf(path) ?? '' }))
    .find(({ text }) => takesInput(text, 'plan'))
}

function takesInput(workflow: string, name: string): boolean {
  const reference = new RegExp(`\\binputs(\\.${name}(?![\\w-])|\\['${name}'\\])`)
  return /\bworkflow_dispatch\b/.test(workflow) && reference.test(workflow)
}

function ifReadable<T>(read: () => T): T | undefined {
  try {
    return read()
  } catch {
    return undefined
  }
}
