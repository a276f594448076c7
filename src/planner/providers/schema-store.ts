import { UserError } from '../../system/errors.ts'
import type { CacheRequest } from './cache.ts'
import { type RawSchemas, SchemaIndex } from './schema-index.ts'
import { bytes, decodeMessage, encodeMessage, integer, message } from './wire/protobuf.ts'

const ENTRY = message({ protocol: integer(1), schemas: bytes(2), identities: bytes(3) })

/** Some providers change their schemas for variables like these, such as azurerm's for its next major version. */
const FEATURE_VARIABLES = /BETA|EXPERIMENT|FEATURE|PREVIEW|ENHANCED|^TF_X_/i

/** The roots of one process share each package's schemas, and wait for one another rather than fetch them twice. */
const shared = new Map<string, Promise<SchemaIndex>>()

export interface SchemaRequest extends CacheRequest {
  fetch(): Promise<RawSchemas>
}

/** Throws `UserError`. */
export function storedSchemas(request: SchemaRequest): Promise<SchemaIndex> {
  const features = Object.entries(request.environment).filter(([name]) => FEATURE_VARIABLES.test(name))
  const key = JSON.stringify([request.source, request.hash, features.sort()])
  // Another root's failure may be its own, such as a cancellation, so each root has its own try.
  const loading = shared.get(key)?.catch(() => load(key, request)) ?? load(key, request)
  shared.set(key, loading)
  return loading
}

async function load(key: string, { source, cache, fetch, onWrite }: SchemaRequest): Promise<SchemaIndex> {
  const entry = await cache.read('schemas', key)
  if (entry !== undefined) {
    const { protocol, schemas = new Uint8Array(), identities = new Uint8Array() } = decodeMessage(ENTRY, entry)
    return new SchemaIndex(source, { protocol: protocol === 5 ? 5 : 6, schemas, identities })
  }
  const raw = await fetch()
  const index = checkedIndex(source, raw)
  onWrite(cache.write('schemas', key, encodeMessage(ENTRY, raw)))
  return index
}

/** Throws `UserError` if the provider answered with errors. */
export function checkedIndex(source: string, raw: RawSchemas): SchemaIndex {
  const index = new SchemaIndex(source, raw)
  const errors = index.diagnostics.filter(({ severity }) => severity === 'error')
  if (errors.length === 0) return index
  const reasons = errors.map(({ summary, detail }) => (detail === '' ? summary : `${summary}: ${detail}`))
  throw new UserError(`The provider ${source} could not give its schemas. ${reasons.join('\n')}`)
}
