import { posix } from 'node:path'
import type { Outcome, UnitResult } from '../bot/outcome.ts'
import type { Finding } from '../language/diagnostics.ts'
import { unitTitle } from '../plan/unit.ts'
import type { RunnerLog } from './runner-log.ts'

/** GitHub keeps only the first ten of each level. */
const ANNOTATIONS_PER_LEVEL = 10

/** Marks the lines at fault, and says why the step fails and what to do next. */
export function annotate(log: RunnerLog, { results, notices = [], failure }: Outcome): void {
  if (failure !== undefined) log.annotate('error', failure.message)
  for (const result of results) explain(log, result)
  for (const severity of ['error', 'warning'] as const) {
    const findings = results.flatMap((result) =>
      findingsOf(result)
        .filter((finding) => finding.severity === severity)
        .map((finding) => ({ result, finding })),
    )
    for (const { result, finding } of findings.slice(0, ANNOTATIONS_PER_LEVEL)) annotateFinding(log, result, finding)
  }
  for (const { level, text } of notices) log.annotate(level === 'note' ? 'notice' : 'warning', text)
}

function explain(log: RunnerLog, { unit, failure, causes = [], nextStep, notices = [] }: UnitResult): void {
  const title = unitTitle(unit) === '.' ? undefined : unitTitle(unit)
  const lines = [...causes, nextStep?.text, nextStep?.command].filter((line) => line !== undefined)
  if (lines.length > 0) log.annotate(failure === undefined ? 'notice' : 'error', lines.join('\n'), { title })
  for (const { level, text } of notices) {
    if (level === 'note') log.info(title === undefined ? text : `[${title}] ${text}`)
    else log.annotate('warning', text, { title })
  }
}

/** A reviewed plan's own warnings were marked when it was made. */
function findingsOf({ status, plan, findings = [], rounds = [] }: UnitResult): Finding[] {
  const planned = status === 'planned' || status === 'failed' ? (plan?.findings ?? []) : []
  return [...planned, ...findings, ...rounds.flatMap((round) => (round.plan?.errored ? round.plan.findings : []))]
}

function annotateFinding(log: RunnerLog, { unit }: UnitResult, { severity, summary, detail, location }: Finding): void {
  const isOneLine = location?.start.line === location?.end.line
  log.annotate(severity, detail || summary, {
    title: summary,
    file: location && posix.join(unit.directory, location.file),
    startLine: location?.start.line,
    endLine: location?.end.line,
    // GitHub takes columns only within one line.
    startColumn: isOneLine ? location?.start.column : undefined,
    endColumn: isOneLine ? location?.end.column : undefined,
  })
}
