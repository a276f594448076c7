import { createHash } from 'node:crypto'

const digest = (text: string): string => createHash('sha256').update(text).digest('base64url')

/** Hashes of calls and of their results, so that apply notices a call that no longer gives what was planned. */
export class ResultLedger {
  readonly #results: Map<string, string>

  constructor(recorded: Iterable<readonly [string, string]> = []) {
    this.#results = new Map(recorded)
  }

  /** Records the result of a call seen for the first time. Otherwise tells whether it is the same as then. */
  agrees(call: string, result: string): boolean {
    const key = digest(call)
    const value = digest(result)
    const recorded = this.#results.get(key)
    if (recorded === undefined) this.#results.set(key, value)
    return recorded === undefined || recorded === value
  }

  entries(): [string, string][] {
    return [...this.#results].sort(([a], [b]) => (a < b ? -1 : 1))
  }
}
