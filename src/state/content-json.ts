import { type Json, RawJson } from '../language/json.ts'
import { Fields } from './json-fields.ts'
import { readContent } from './read-content.ts'
import type { StateContent } from './state.ts'
import { contentMembers } from './write-content.ts'

/** An object with the `outputs`, `resources` and `check_results` of a version 4 state. Every value must be known. */
export function contentToJson(content: StateContent): RawJson {
  return new RawJson(`{${contentMembers(content)}}`)
}

/** Throws `InvalidStateError`. */
export function contentFromJson(json: Json | undefined): StateContent {
  return readContent(new Fields(json, 'the state'))
}
