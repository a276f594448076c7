import { DYNAMIC, type ObjectType, objectType, type TupleType, type Type, tupleType } from './type.ts'
import { innerTypes, isCollectionType, isPrimitiveType, typesEqual } from './type-relations.ts'

/**
 * Whether some value of type `from` converts to `to`. With `lossless`, whether every one does:
 * not every string is a number, not every map has an object's attributes, and a set forgets a list's order.
 */
export function canConvert(from: Type, to: Type, lossless = false): boolean {
  if (from === to || to.kind === 'dynamic') return true
  if (from.kind === 'dynamic') return !lossless
  switch (to.kind) {
    case 'string':
      return isPrimitiveType(from)
    case 'number':
    case 'bool':
      return from.kind === to.kind || (from.kind === 'string' && !lossless)
    case 'list':
    case 'set':
      if (from.kind === 'tuple') return elementTarget(from, to.element, lossless) !== undefined
      if (from.kind === 'list' && to.kind === 'set' && lossless) return false
      return (from.kind === 'list' || from.kind === 'set') && canConvert(from.element, to.element, lossless)
    case 'map':
      if (from.kind === 'object') return elementTarget(from, to.element, lossless) !== undefined
      return from.kind === 'map' && canConvert(from.element, to.element, lossless)
    case 'tuple':
      return (
        from.kind === 'tuple' &&
        from.elements.length === to.elements.length &&
        from.elements.every((element, index) => canConvert(element, to.elements[index] ?? DYNAMIC, lossless))
      )
    case 'object':
      return canConvertToObject(from, to, lossless)
  }
}

function canConvertToObject(from: Type, to: ObjectType, lossless: boolean): boolean {
  if (from.kind !== 'object' && (from.kind !== 'map' || lossless)) return false
  for (const [name, wanted] of to.attributes) {
    const given = from.kind === 'object' ? from.attributes.get(name) : from.element
    if (to.optional?.has(name) && (given === undefined || from.kind === 'map')) continue
    if (given === undefined || !canConvert(given, wanted, lossless)) return false
  }
  return true
}

/** What each member of a tuple or object is converted to, on its way into a collection of `wanted`. */
export function elementTarget(from: TupleType | ObjectType, wanted: Type, lossless = false): Type | undefined {
  const members = innerTypes(from)
  if (members.length === 0) return wanted
  const target = wanted.kind === 'dynamic' ? unify(members, lossless) : wanted
  if (target === undefined) return undefined
  if (target.kind === 'dynamic' && from.kind === 'tuple' && members.some(({ kind }) => kind !== 'dynamic')) {
    return undefined
  }
  return members.every((member) => canConvert(member, target, lossless)) ? target : undefined
}

function typeKey(type: Type): string {
  const names = type.kind === 'object' ? JSON.stringify([...type.attributes.keys()]) : ''
  return `${type.kind}${names}(${innerTypes(type).map(typeKey).join()})`
}

function distinctTypes(types: readonly Type[]): readonly Type[] {
  const [first] = types
  if (first === undefined) return types
  if (types.every((type) => typesEqual(type, first))) return [first]
  return [...new Map([...new Set(types)].map((type) => [typeKey(type), type])).values()]
}

/** The one type that all of `given` convert to, as for the results of a conditional or the elements of a list. */
export function unify(given: readonly Type[], lossless = false): Type | undefined {
  const types = distinctTypes(given)
  if (types.length < 2) return types[0]
  const kinds = new Set(types.map(({ kind }) => kind))
  const hasUndecided = kinds.delete('dynamic')
  const [kind] = kinds
  if (kinds.size === 1 && kind !== undefined && kind !== 'string' && kind !== 'number' && kind !== 'bool') {
    if (hasUndecided) return DYNAMIC
    if (kind === 'object' || kind === 'tuple') return unifyStructures(types, lossless)
    if (kind !== 'dynamic') return unifyAsCollection(kind, types, lossless)
  }
  if (kinds.size === 2) {
    const merged = unifyMixed(types, 'object', 'map', lossless) ?? unifyMixed(types, 'tuple', 'list', lossless)
    if (merged !== undefined) return merged
  }
  if (kinds.has('object') && kinds.has('tuple')) return undefined
  return mostGeneralFirst(types).find((candidate) => allConvert(types, candidate, lossless))
}

function allConvert(types: readonly Type[], target: Type, lossless: boolean): boolean {
  return types.every((type) => typesEqual(type, target) || canConvert(type, target, lossless))
}

function unifyAsCollection(kind: 'list' | 'set' | 'map', types: readonly Type[], lossless: boolean): Type | undefined {
  const element = unify(types.flatMap(innerTypes), lossless)
  return element !== undefined && allConvert(types, { kind, element }, lossless) ? { kind, element } : undefined
}

/** Structures beside collections become collections first. */
function unifyMixed(
  types: readonly Type[],
  structure: 'object' | 'tuple',
  collection: 'map' | 'list',
  lossless: boolean,
): Type | undefined {
  const structures = types.filter(({ kind }) => kind === structure)
  if (structures.length === 0 || !types.some(({ kind }) => kind === collection)) return undefined
  const replacement = unifyAsCollection(collection, structures, lossless)
  if (replacement === undefined) return undefined
  const replaced = types.map((type) => (type.kind === structure ? replacement : type))
  const unified = unify(replaced, lossless)
  return unified?.kind === collection ? unified : undefined
}

function sameShape(a: Type, b: Type): boolean {
  if (a.kind === 'tuple' && b.kind === 'tuple') return a.elements.length === b.elements.length
  if (a.kind !== 'object' || b.kind !== 'object') return a.kind === b.kind
  return a.attributes.size === b.attributes.size && [...a.attributes.keys()].every((name) => b.attributes.has(name))
}

/** Objects or tuples of one shape unify member by member. Otherwise they become a map or a list. */
function unifyStructures(types: readonly Type[], lossless: boolean): Type | undefined {
  const [first = DYNAMIC] = types
  if (types.every((type) => sameShape(type, first))) {
    const rows = types.map(innerTypes)
    const members: Type[] = []
    for (const index of innerTypes(first).keys()) {
      const column = rows.map((row) => row[index] ?? DYNAMIC)
      const member = unify(column, lossless)
      if (member === undefined) return undefined
      members.push(member)
    }
    const unified =
      first.kind === 'object'
        ? objectType([...first.attributes.keys()].map((name, index) => [name, members[index] ?? DYNAMIC]))
        : tupleType(members)
    if (allConvert(types, unified, lossless)) return unified
  }
  return unifyAsCollection(first.kind === 'object' ? 'map' : 'list', types, lossless)
}

const PREFERRED_OVER: Partial<Record<Type['kind'], readonly Type['kind'][]>> = {
  string: ['number', 'bool'],
  list: ['tuple', 'set'],
  tuple: ['set'],
  map: ['object'],
}

/** Whether `a` makes the better common type. */
function isPreferred(a: Type, b: Type): boolean {
  if (a.kind !== b.kind) return b.kind === 'dynamic' || PREFERRED_OVER[a.kind]?.includes(b.kind) === true
  if (isCollectionType(a) && isCollectionType(b)) return isPreferred(a.element, b.element)
  if (!sameShape(a, b)) return false
  const others = innerTypes(b)
  const pairs = innerTypes(a).map((inner, index) => [inner, others[index] ?? inner] as const)
  return pairs.some(([x, y]) => isPreferred(x, y)) && !pairs.some(([x, y]) => isPreferred(y, x))
}

/** Each type comes after those that are preferred to it. */
function mostGeneralFirst(types: readonly Type[]): Type[] {
  const waiting = new Map(types.map((type) => [type, types.filter((other) => isPreferred(other, type)).length]))
  const ordered = types.filter((type) => waiting.get(type) === 0)
  for (const placed of ordered) {
    for (const [type, count] of waiting) {
      if (!isPreferred(placed, type)) continue
      waiting.set(type, count - 1)
      if (count === 1) ordered.push(type)
    }
  }
  return ordered
}
