import { createHash } from 'node:crypto'
import { isIP } from 'node:net'
import { UserError } from '../../../system/errors.ts'
import type { HttpResponse } from '../../../system/http.ts'
import { isSuccess, refusal, xmlText } from '../replies.ts'
import { objectPath, parseCustomerKey, type Settings } from '../settings.ts'
import type { Connection, Credentials } from './connection.ts'

type Headers = Readonly<Record<string, string>>

const ENCRYPTION = 'x-amz-server-side-encryption'

function encryptionHeaders(settings: Settings): { readonly reading: Headers; readonly writing: Headers } {
  const kmsKey = settings.text('kms_key_id')
  const customerKey = settings.text('sse_customer_key', 'AWS_SSE_CUSTOMER_KEY')
  if (kmsKey && customerKey) throw new UserError('The backend takes "kms_key_id" or "sse_customer_key", but not both.')
  const key = customerKey && parseCustomerKey(customerKey, 'sse_customer_key')
  // In the real tools too, a key does nothing without "encrypt". They could not read what we wrote with it.
  if (!settings.flag('encrypt')) return { reading: {}, writing: {} }
  if (kmsKey) return { reading: {}, writing: { [ENCRYPTION]: 'aws:kms', [`${ENCRYPTION}-aws-kms-key-id`]: kmsKey } }
  if (!key) return { reading: {}, writing: { [ENCRYPTION]: 'AES256' } }
  const headers = {
    [`${ENCRYPTION}-customer-algorithm`]: 'AES256',
    [`${ENCRYPTION}-customer-key`]: key.toString('base64'),
    [`${ENCRYPTION}-customer-key-md5`]: createHash('md5').update(key).digest('base64'),
  }
  return { reading: headers, writing: headers }
}

export function objectUrl(settings: Settings, connection: Connection, key: string): URL {
  settings.exclusive('use_path_style', 'force_path_style')
  const bucket = settings.required('bucket')
  const { protocol, host, hostname, pathname } = connection.endpoint('s3')
  // A name with dots would not match the service's certificate.
  const fitsHost = (protocol === 'https:' ? /^[a-z0-9][a-z0-9-]+[a-z0-9]$/ : /^[a-z0-9][a-z0-9.-]+[a-z0-9]$/).test(
    bucket,
  )
  const isAddress = isIP(hostname.replace(/^\[|\]$/g, '')) !== 0
  const inPath = settings.flag('use_path_style') || settings.flag('force_path_style') || isAddress || !fitsHost
  const base = host + pathname.replace(/\/$/, '')
  return new URL(
    `${protocol}//${inPath ? `${base}/${encodeURIComponent(bucket)}` : `${bucket}.${base}`}/${objectPath(key)}`,
  )
}

/** One object in S3: a state, or its lock file. */
export class S3Object {
  readonly location: string
  readonly #connection: Connection
  readonly #credentials: () => Promise<Credentials>
  readonly #url: URL
  readonly #reading: Headers
  readonly #writing: Headers
  readonly #sendsChecksum: boolean

  constructor(
    settings: Settings,
    connection: Connection,
    credentials: () => Promise<Credentials>,
    { key, tags }: { readonly key: string; readonly tags: readonly [string, string][] },
  ) {
    const { reading, writing } = encryptionHeaders(settings)
    const acl = settings.text('acl')
    const tagging = tags.map((pair) => pair.map(encodeURIComponent).join('=')).join('&')
    this.location = `s3://${settings.required('bucket')}/${key}`
    this.#connection = connection
    this.#credentials = credentials
    this.#url = objectUrl(settings, connection, key)
    this.#reading = reading
    this.#writing = { ...writing, ...(acl && { 'x-amz-acl': acl }), ...(tagging && { 'x-amz-tagging': tagging }) }
    this.#sendsChecksum = !settings.flag('skip_s3_checksum')
  }

  /** `undefined` only when S3 says that the bucket has no such key. */
  async get(): Promise<Buffer | undefined> {
    const response = await this.#send('GET', this.#reading)
    if (response.status === 200) return response.body
    if (response.status === 404 && xmlText(response.body, 'Code') === 'NoSuchKey') return undefined
    throw this.#refusal('read', response)
  }

  async put(body: Uint8Array): Promise<void> {
    const response = await this.#upload(body, {})
    if (!isSuccess(response)) throw this.#refusal('write', response)
  }

  /** False when the object exists, or another request is creating it. */
  async create(body: Uint8Array): Promise<boolean> {
    const response = await this.#upload(body, { 'if-none-match': '*' })
    if (response.status === 412 || response.status === 409) return false
    if (!isSuccess(response)) throw this.#refusal('create', response)
    return true
  }

  async delete(): Promise<void> {
    const response = await this.#send('DELETE', {})
    if (!isSuccess(response)) throw this.#refusal('delete', response)
  }

  #upload(body: Uint8Array, conditions: Headers): Promise<HttpResponse> {
    const checksum = this.#sendsChecksum && {
      'x-amz-sdk-checksum-algorithm': 'SHA256',
      'x-amz-checksum-sha256': createHash('sha256').update(body).digest('base64'),
    }
    return this.#send('PUT', { 'content-type': 'application/json', ...this.#writing, ...checksum, ...conditions }, body)
  }

  async #send(method: string, headers: Headers, body?: Uint8Array): Promise<HttpResponse> {
    return this.#connection.send('s3', { method, url: this.#url, headers, body }, await this.#credentials())
  }

  #refusal(verb: string, response: HttpResponse): UserError {
    const region = response.headers.get('x-amz-bucket-region') ?? xmlText(response.body, 'Region')
    let advice = ''
    if (region !== undefined && region !== this.#connection.region('s3')) {
      advice = `The bucket is in ${region}: set the backend's "region" to that.`
    } else if (verb === 'read' && response.status === 403) {
      advice = 'Reading needs s3:GetObject, and s3:ListBucket to tell that there is no such object yet.'
    }
    return refusal(`${verb} ${this.location}`, response, advice)
  }
}
