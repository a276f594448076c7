import { gunzipSync, gzipSync } from 'node:zlib'
import { decrypt, encrypt, isEncrypted, type Key } from '../system/encryption.ts'
import { messageOf, UserError } from '../system/errors.ts'

// Layout: magic, version (one byte), then the gzipped state, encrypted when there is a key.
const MAGIC = Buffer.from('PSSTATE')
const VERSION = 1
const PURPOSE = 'state backup'
const MAX_UNPACKED_BYTES = 500 * 1024 * 1024

/** A state as it is kept outside its backend: a backup of git state, or the rescue of one that could not be saved. */
export function packState(bytes: Uint8Array, key: Key | undefined): Uint8Array {
  const compressed = gzipSync(bytes)
  return Buffer.concat([MAGIC, Buffer.of(VERSION), key === undefined ? compressed : encrypt(compressed, key, PURPOSE)])
}

export function isPackedState(bytes: Uint8Array): boolean {
  return MAGIC.equals(bytes.subarray(0, MAGIC.length))
}

export function unpackState(bytes: Uint8Array, keys: readonly Key[]): Uint8Array {
  if (!isPackedState(bytes)) throw new UserError('This is not a state backup that Planseal made.')
  const version = bytes[MAGIC.length]
  if (version !== VERSION) {
    throw new UserError(`This state backup has format ${version}, and this release reads ${VERSION}. Upgrade Planseal.`)
  }
  const body = bytes.subarray(MAGIC.length + 1)
  const compressed = isEncrypted(body) ? decrypt(body, keys, PURPOSE) : body
  try {
    return gunzipSync(compressed, { maxOutputLength: MAX_UNPACKED_BYTES })
  } catch (error) {
    throw new UserError(`This state backup is damaged, or too large to unpack: ${messageOf(error)}`)
  }
}
