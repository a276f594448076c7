import type { Finding } from '../language/diagnostics.ts'
import { createScrubber } from '../render/secrets.ts'

/** Every text that this job must not show. It grows as plans are made and opened. */
export class JobSecrets {
  /** Those that came with the job's inputs and environment. */
  readonly given: readonly string[]
  readonly #texts = new Set<string>()
  #scrub: ((text: string) => string) | undefined

  constructor(given: readonly string[]) {
    this.given = [...new Set(given)].filter((text) => text !== '')
    this.add(this.given)
  }

  add(texts: Iterable<string>): void {
    const before = this.#texts.size
    for (const text of texts) if (text !== '') this.#texts.add(text)
    if (this.#texts.size !== before) this.#scrub = undefined
  }

  scrub(text: string): string {
    this.#scrub ??= createScrubber(this.#texts)
    return this.#scrub(text)
  }

  scrubFinding(finding: Finding): Finding {
    return { ...finding, summary: this.scrub(finding.summary), detail: this.scrub(finding.detail) }
  }
}
