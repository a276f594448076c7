import { type Unit, unitId } from '../../plan/unit.ts'

const MARKER = /^<!-- planseal comment v1 ([0-9a-f]+) (\{[^\r\n]*\}) -->/
const UNIT_KEY_LENGTH = 16

/** Keeps the marker under half of a comment. Further units are published by their commit statuses. */
export const MAX_UNITS_IN_MARKER = 250

export interface ShownPlan {
  /** Empty while the unit's newest plan has failed. */
  readonly fingerprint: string
  readonly digest: string
  /** By GitHub's clock. Absent in the edit that first shows these changes, whose own time it then is. */
  readonly shownAt: number | undefined
}

/** What a comment records about itself, in a first line that readers do not see. */
export interface Marker {
  /** Tells the comments of different steps and jobs apart. */
  readonly scope: string
  /** The commit that was planned. */
  readonly head: string
  /** It reports on a merge, so a plan that comes late must leave it alone. */
  readonly isMerged: boolean
  /** A person edited it, and we have written over that edit since. */
  readonly wasEdited: boolean
  /** By `unitKey`, as is `applied`, which gives the fingerprint if that plan's outputs came true. */
  readonly plans: ReadonlyMap<string, ShownPlan>
  readonly applied: ReadonlyMap<string, string>
}

export function blankMarker(scope: string): Marker {
  return { scope, head: '', isMerged: false, wasEdited: false, plans: new Map(), applied: new Map() }
}

export function unitKey(unit: Unit): string {
  return unitId(unit).slice(-UNIT_KEY_LENGTH)
}

export function writeMarker({ scope, head, isMerged, wasEdited, plans, applied }: Marker): string {
  const data = {
    head,
    merged: isMerged,
    edited: wasEdited,
    plans: [...plans].map(([key, { fingerprint, digest, shownAt }]) => [key, fingerprint, digest, shownAt ?? null]),
    applied: [...applied].slice(0, MAX_UNITS_IN_MARKER),
  }
  return `<!-- planseal comment v1 ${scope} ${JSON.stringify(data)} -->`
}

/** Only a marker at the very start counts, so none can be planted in a value that the comment shows. */
export function readMarker(body: string): { marker: Marker; text: string } | undefined {
  const [whole, scope, json] = MARKER.exec(body) ?? []
  if (whole === undefined || scope === undefined || json === undefined) return undefined
  const data = parseObject(json)
  if (data === undefined || !isHex(data.head)) return undefined
  const plans = new Map<string, ShownPlan>()
  for (const [key, fingerprint, digest, shownAt] of rowsOf(data.plans)) {
    if (!isHex(key) || !isHex(fingerprint) || !isHex(digest)) continue
    plans.set(key, { fingerprint, digest, shownAt: typeof shownAt === 'number' ? shownAt : undefined })
  }
  const applied = new Map<string, string>()
  for (const [key, fingerprint] of rowsOf(data.applied))
    if (isHex(key) && isHex(fingerprint)) applied.set(key, fingerprint)
  return {
    marker: { scope, head: data.head, isMerged: data.merged === true, wasEdited: data.edited === true, plans, applied },
    text: body.slice(whole.length),
  }
}

function parseObject(json: string): Record<string, unknown> | undefined {
  try {
    return JSON.parse(json)
  } catch {
    return undefined
  }
}

function rowsOf(value: unknown): unknown[][] {
  return Array.isArray(value) ? value.filter(Array.isArray) : []
}

function isHex(value: unknown): value is string {
  return typeof value === 'string' && /^[0-9a-f]*$/.test(value)
}
