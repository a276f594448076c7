import { randomBytes } from 'node:crypto'
import { expect, test } from 'vitest'
import { decrypt, deriveKey, encrypt, parseKey, TamperedError, WrongKeyError } from '../../src/system/encryption.ts'
import { UserError } from '../../src/system/errors.ts'

const [key, other] = [1, 2].map((byte) => parseKey(Buffer.alloc(32, byte).toString('base64')))
const message = Buffer.from('the plan')

test('a key is the same in base64, base64url and hex, with space around it', () => {
  const bytes = randomBytes(32)
  const ids = ['base64', 'base64url', 'hex'].map((encoding) => parseKey(` ${bytes.toString(encoding)}\r\n`).id)
  expect(new Set(ids).size).toBe(1)
})

test.each(['hunter2', 'a'.repeat(32), 'a'.repeat(63), `${'a'.repeat(42)}!=`])(
  '%s is refused, and not repeated',
  (text) => {
    expect(() => parseKey(text)).toThrow(new RegExp(`^(?!.*${text}).*openssl rand`))
  },
)

test('any of the given keys opens it, and no two encryptions are alike', () => {
  const encrypted = encrypt(message, key, 'seal')
  expect(decrypt(encrypted, [other, key], 'seal')).toEqual(message)
  expect(encrypt(message, key, 'seal')).not.toEqual(encrypted)
})

test('a wrong key is told apart from a wrong purpose', () => {
  expect(() => decrypt(encrypt(message, key, 'seal'), [other], 'seal')).toThrow(WrongKeyError)
  expect(() => decrypt(encrypt(message, key, 'seal'), [key], 'state')).toThrow(TamperedError)
})

test('every changed byte and every truncation is refused', () => {
  const encrypted = encrypt(message, key, 'seal')
  for (let index = 0; index < encrypted.length; index++) {
    expect(() => decrypt(Buffer.from(encrypted).with(index, encrypted[index] ^ 1), [key], 'seal')).toThrow(UserError)
    expect(() => decrypt(encrypted.subarray(0, index), [key], 'seal')).toThrow(TamperedError)
  }
})

test('derived keys differ by key and by purpose', () => {
  const derived = [key.bytes, deriveKey(key, 'a'), deriveKey(key, 'b'), deriveKey(other, 'a'), deriveKey(key, 'a')]
  expect(new Set(derived.map((bytes) => Buffer.from(bytes).toString('hex'))).size).toBe(4)
})
