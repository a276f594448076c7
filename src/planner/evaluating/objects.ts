import { parseJson, writeJson } from '../../language/json.ts'
import type { ResourceSchema } from '../../language/schema.ts'
import { impliedType, markSensitive } from '../../language/schema-values.ts'
import { nullValue } from '../../language/values/construct.ts'
import { valueFromJson, valueToJson } from '../../language/values/json.ts'
import { markedPaths, markPaths, unmarkDeep } from '../../language/values/marks.ts'
import { type Path, SENSITIVE, type Value } from '../../language/values/value.ts'
import type { StoredObject } from '../../state/state.ts'
import type { RemoteObject } from '../providers/provider.ts'

export function absentObject(schema: ResourceSchema): RemoteObject {
  return { value: nullValue(impliedType(schema.block)), private: undefined, identity: undefined }
}

/** A provider's value, with the marks that were stripped for the call, and those that its schema asks for. */
export function restoreMarks(value: Value, paths: readonly Path[], schema: ResourceSchema): Value {
  return markSensitive(schema.block, paths.length === 0 ? value : markPaths(value, paths, SENSITIVE))
}

export function sensitivePathsOf(value: Value): Path[] {
  return value.deepMarks & SENSITIVE ? markedPaths(value, SENSITIVE) : []
}

type Contents = Pick<StoredObject, 'schemaVersion' | 'attributes' | 'sensitivePaths' | 'private' | 'identity'>

/** The fields of a stored object that come from its provider. The value must be wholly known. */
export function encodeObject({ value, identity, private: privateBytes }: RemoteObject, schema: ResourceSchema): Contents {
  const hasIdentity = identity !== undefined && identity.kind !== 'null' && !identity.hasUnknown
  return {
    schemaVersion: schema.version,
    attributes: writeJson(valueToJson(unmarkDeep(value), impliedType(schema.block))),
    sensitivePaths: sensitivePathsOf(value),
    private: privateBytes?.length ? privateBytes : undefined,
    identity:
      hasIdentity && schema.identity !== undefined
        ? { version: schema.identity.version, json: writeJson(valueToJson(identity, impliedType(schema.identity.block))) }
        : undefined,
  }
}

/** Reads an object that is already in the schema's current version. Throws when it does not fit. */
export function decodeObject(stored: StoredObject, schema: ResourceSchema): RemoteObject {
  const { attributes, identity, schemaVersion } = stored
  if (typeof attributes !== 'string' || schemaVersion !== schema.version) {
    throw new Error(`it is stored in schema version ${schemaVersion}, and the provider has version ${schema.version}`)
  }
  const hasIdentity = identity !== undefined && identity.version === schema.identity?.version
  return {
    value: restoreMarks(valueFromJson(parseJson(attributes), impliedType(schema.block)), stored.sensitivePaths, schema),
    private: stored.private,
    identity: hasIdentity ? valueFromJson(parseJson(identity.json), impliedType(schema.identity.block)) : undefined,
  }
}

/** For an object that this run leaves alone, and that only an upgrade might make readable. */
export function tryDecodeValue(stored: StoredObject | undefined, schema: ResourceSchema): Value | undefined {
  try {
    return stored && decodeObject(stored, schema).value
  } catch {
    return undefined
  }
}
