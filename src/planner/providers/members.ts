import { quote } from '../../language/quote.ts'
import { isKeyed, isSequence, nullValue, unknownValue } from '../../language/values/construct.ts'
import { formatNumber } from '../../language/values/number.ts'
import type { Type } from '../../language/values/type.ts'
import { typeName } from '../../language/values/type-relations.ts'
import type { Path, Value } from '../../language/values/value.ts'

/** One way in which a provider's answer breaks the rules. The message never holds a sensitive value. */
export interface Problem {
  readonly path: Path
  readonly message: string
}

/** What `container` holds at `key`: unknown if the container is, and null if it holds nothing there. */
export function memberOf(container: Value, key: string | number, type: Type): Value {
  if (container.kind === 'unknown') return unknownValue(type)
  return existingMember(container, key) ?? nullValue(type)
}

export function existingMember(container: Value, key: string | number): Value | undefined {
  if (typeof key === 'number') return isSequence(container) ? container.items[key] : undefined
  return isKeyed(container) ? container.entries.get(key) : undefined
}

export function sizeOf(value: Value): number {
  return isSequence(value) ? value.items.length : isKeyed(value) ? value.entries.size : 0
}

const LONGEST_SHOWN_TEXT = 200

/** A few words for a value in a problem's message. */
export function brief(value: Value): string {
  switch (value.kind) {
    case 'null':
      return 'null'
    case 'unknown':
      return 'an unknown value'
    case 'string':
      return value.value.length > LONGEST_SHOWN_TEXT
        ? `a string of ${value.value.length} characters`
        : quote(value.value)
    case 'number':
      return formatNumber(value.value)
    case 'bool':
      return String(value.value)
    default:
      return `a value of type ${typeName(value.type)} and size ${sizeOf(value)}`
  }
}
