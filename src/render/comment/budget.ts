/** What the space goes to, first to last. */
const PRIORITIES = [
  'problem',
  'destructive address',
  'overview',
  'address',
  'destructive body',
  'update body',
  'create body',
  'aside',
] as const

export type Priority = (typeof PRIORITIES)[number]

/** Room for one part of the comment. Whether it got any is known once the budget is settled. */
export interface Claim {
  readonly priority: Priority | 'frame'
  readonly size: number
  /** What it cannot be shown without: a heading, or the line that it unfolds from. */
  readonly frame: Claim | undefined
  /** It says a great deal for its size, so it is shown even when not every address is. */
  readonly isTelling: boolean
  granted: boolean
}

export interface Part extends Claim {
  readonly text: string
}

/** Gives a section's markdown, as far as the budget has granted it. It may be called several times. */
export type Section = () => string

/** Separators, and the `> ` before a line in a box. */
const LINE_OVERHEAD = 3
/** The share of the room that telling parts may take from addresses. */
const TELLING_SHARE = 0.25

export function sizeOf(text: string): number {
  return Buffer.byteLength(text)
}

export class Budget {
  readonly #claims = new Map<Priority, Claim[]>(PRIORITIES.map((priority) => [priority, []]))
  readonly #frames: Claim[] = []
  #room = 0

  /** A heading or a box, which is shown when anything in it is. */
  frame(size: number, frame?: Claim): Claim {
    const claim: Claim = { priority: 'frame', size, frame, isTelling: false, granted: false }
    this.#frames.push(claim)
    return claim
  }

  part(priority: Priority, text: string, frame?: Claim, { extra = 0, isTelling = false } = {}): Part {
    const part = { priority, text, size: sizeOf(text) + LINE_OVERHEAD + extra, frame, isTelling, granted: false }
    this.#claims.get(priority)?.push(part)
    return part
  }

  /** Grants claims by priority. Once something of one priority does not fit, nothing of a later one is shown. */
  settle(room: number): void {
    for (const claim of [...this.#frames, ...[...this.#claims.values()].flat()]) claim.granted = false
    this.#room = room
    for (const [priority, claims] of this.#claims) {
      if (priority === 'address' && totalSize(claims) > this.#room) this.#grantTelling()
      const refused = claims.filter((claim) => !this.#grant(claim, this.#room))
      if (refused.length > 0 && priority !== 'problem') return
    }
  }

  refusedCount(...priorities: Priority[]): number {
    return priorities.flatMap((priority) => this.#claims.get(priority) ?? []).filter(({ granted }) => !granted).length
  }

  #grantTelling(): void {
    const reserved = this.#room * (1 - TELLING_SHARE)
    for (const claim of [...this.#claims.values()].flat())
      if (claim.isTelling) this.#grant(claim, this.#room - reserved)
  }

  #grant(claim: Claim, available: number): boolean {
    const needed: Claim[] = []
    for (let each: Claim | undefined = claim; each !== undefined && !each.granted; each = each.frame) needed.push(each)
    const size = totalSize(needed)
    if (size > available && needed.length > 0) return false
    for (const each of needed) each.granted = true
    this.#room -= size
    return true
  }
}

export function grantedTexts(parts: readonly Part[]): string[] {
  return parts.filter(({ granted }) => granted).map(({ text }) => text)
}

function totalSize(claims: readonly Claim[]): number {
  return claims.reduce((total, { size }) => total + size, 0)
}
