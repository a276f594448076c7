import { isJsonArray, isJsonObject, type Json, JsonNumber, writeJson } from '../language/json.ts'
import { UserError } from '../system/errors.ts'
import type { ForeignFields } from './state.ts'

/** The bytes are not a state that can be relied on. */
export class InvalidStateError extends UserError {
  constructor(cause: string) {
    super(`The state cannot be read: ${cause}`)
  }
}

/** Reads one JSON object of a state, and names the place of whatever has the wrong shape. Null counts as absent. */
export class Fields {
  readonly #entries: ReadonlyMap<string, Json>
  readonly #place: string

  constructor(json: Json | undefined, place: string) {
    if (!isJsonObject(json)) throw new InvalidStateError(`${place} must be a JSON object.`)
    this.#entries = json
    this.#place = place
  }

  get(name: string): Json | undefined {
    return this.#entries.get(name) ?? undefined
  }

  text(name: string): string {
    return this.optionalText(name) ?? this.reject(name, 'is missing')
  }

  optionalText(name: string): string | undefined {
    const json = this.get(name)
    return json === undefined || typeof json === 'string' ? json : this.reject(name, 'must be a string')
  }

  flag(name: string): boolean {
    const json = this.get(name) ?? false
    return typeof json === 'boolean' ? json : this.reject(name, 'must be true or false')
  }

  count(name: string): number {
    const json = this.get(name)
    if (json === undefined) return 0
    const count = json instanceof JsonNumber ? Number(json.text) : Number.NaN
    return Number.isSafeInteger(count) && count >= 0 ? count : this.reject(name, 'must be a whole number')
  }

  list(name: string): readonly Json[] {
    const json = this.get(name) ?? []
    return isJsonArray(json) ? json : this.reject(name, 'must be a list')
  }

  texts(name: string): string[] {
    return this.list(name).map((item) => (typeof item === 'string' ? item : this.reject(name, 'must list strings')))
  }

  map(name: string): ReadonlyMap<string, Json> {
    const json = this.get(name) ?? new Map()
    return isJsonObject(json) ? json : this.reject(name, 'must be a JSON object')
  }

  foreign(known: ReadonlySet<string>): ForeignFields | undefined {
    let fields: Map<string, string> | undefined
    for (const [name, json] of this.#entries) {
      if (known.has(name)) continue
      fields ??= new Map()
      fields.set(name, writeJson(json))
    }
    return fields
  }

  reject(name: string, complaint: string): never {
    throw new InvalidStateError(`"${name}" of ${this.#place} ${complaint}.`)
  }
}
