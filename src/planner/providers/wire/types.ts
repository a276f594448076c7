import { parseJson, writeJson } from '../../../language/json.ts'
import { typeFromJson, typeToJson } from '../../../language/values/json.ts'
import type { Type } from '../../../language/values/type.ts'
import { WireError } from './bytes.ts'

const MAXIMUM_REMEMBERED_TYPES = 10_000
const parsed = new Map<string, Type>()

/** Types travel as JSON. Equal texts give the same object, which makes comparing them cheap. */
export function parseType(text: string): Type {
  let type = parsed.get(text)
  if (type === undefined) {
    try {
      type = typeFromJson(parseJson(text))
    } catch {
      throw new WireError('it has an invalid type')
    }
    if (parsed.size >= MAXIMUM_REMEMBERED_TYPES) parsed.clear()
    parsed.set(text, type)
  }
  return type
}

export function typeText(type: Type): string {
  return writeJson(typeToJson(type))
}
