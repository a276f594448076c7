import {
  type ClientHttp2Session,
  type ClientHttp2Stream,
  connect,
  constants,
  type IncomingHttpHeaders,
} from 'node:http2'
import { connect as connectSocket, type NetConnectOpts } from 'node:net'
import { CallError } from './channel.ts'

export interface Patience {
  /** How long an ordinary call may take. */
  readonly callSeconds: number
  /** The same for an unhurried one. */
  readonly unhurriedSeconds: number
  /** How long a provider may answer nothing at all, not even a health check. */
  readonly frozenSeconds: number
}

interface PendingCall {
  readonly limit: number
  waited: number
  fail(error: CallError): void
}

const MAXIMUM_MESSAGE_BYTES = 512 * 1024 ** 2
const WINDOW_BYTES = 16 * 1024 ** 2
const PREFIX_BYTES = 5
const UNIMPLEMENTED = '12'
const HEALTH_CHECK = '/grpc.health.v1.Health/Check'
const NO_BYTES = new Uint8Array()

/** gRPC's framing: a compression flag, a length, and the message. */
export function frame(message: Uint8Array): Buffer {
  const framed = Buffer.allocUnsafe(PREFIX_BYTES + message.length)
  framed[0] = 0
  framed.writeUInt32BE(message.length, 1)
  framed.set(message, PREFIX_BYTES)
  return framed
}

/** Absent unless the bytes are exactly one uncompressed message. */
export function unframe(framed: Buffer): Buffer | undefined {
  const isWhole = framed.length >= PREFIX_BYTES && framed.readUInt32BE(1) === framed.length - PREFIX_BYTES
  return isWhole && framed[0] === 0 ? framed.subarray(PREFIX_BYTES) : undefined
}

/** Unary gRPC calls over cleartext HTTP/2, which notices a peer that has died or frozen. */
export class GrpcConnection {
  readonly #session: ClientHttp2Session
  readonly #patience: Patience
  readonly #pending = new Set<PendingCall>()
  readonly #clock: NodeJS.Timeout
  #silentSeconds = 0
  #isProbing = false
  #failure: CallError | undefined

  constructor(address: NetConnectOpts, patience: Patience) {
    this.#patience = patience
    this.#session = connect('http://localhost', {
      createConnection: () => connectSocket(address),
      settings: { initialWindowSize: WINDOW_BYTES, enablePush: false },
      maxSessionMemory: (2 * MAXIMUM_MESSAGE_BYTES) / 1024 ** 2,
    })
    this.#session.on('connect', () => this.#failure ?? this.#session.setLocalWindowSize(WINDOW_BYTES))
    this.#session.on('error', () => this.close())
    this.#session.on('close', () => this.close())
    // Time is counted in ticks, so that a suspended or busy process does not blame the provider for its own absence.
    const tick = Math.min(1, patience.callSeconds / 4)
    this.#clock = setInterval(() => this.#tick(tick), tick * 1000).unref()
  }

  call(path: string, request: Uint8Array, unhurried = false): Promise<Buffer> {
    return new Promise((resolve, reject) => {
      const stream = this.#open(path)
      const chunks: Buffer[] = []
      let size = 0
      let verdict: IncomingHttpHeaders | undefined
      const pending: PendingCall = {
        limit: unhurried ? this.#patience.unhurriedSeconds : this.#patience.callSeconds,
        waited: 0,
        fail: (error) => {
          this.#pending.delete(pending)
          reject(error)
          stream.close(constants.NGHTTP2_CANCEL)
        },
      }
      // The status comes in the trailers, or in the headers when a call fails at once.
      const noteStatus = (headers: IncomingHttpHeaders): void => {
        if (headers['grpc-status'] !== undefined) verdict = headers
      }
      this.#pending.add(pending)
      stream.on('response', noteStatus)
      stream.on('trailers', noteStatus)
      stream.on('data', (chunk: Buffer) => {
        size += chunk.length
        if (size <= MAXIMUM_MESSAGE_BYTES) chunks.push(chunk)
        else pending.fail(new CallError('refused', `answered with more than ${MAXIMUM_MESSAGE_BYTES} bytes`))
      })
      stream.on('close', () => {
        if (!this.#pending.delete(pending)) return
        this.#silentSeconds = 0
        const result = resultOf(verdict, chunks)
        if (result instanceof CallError) reject(result)
        else resolve(result)
      })
      stream.end(frame(request))
    })
  }

  /** Starts a streaming call and throws its answers away. */
  drain(path: string): void {
    this.#open(path).resume().end(frame(NO_BYTES))
  }

  /** Fails the calls in progress, and every later one. */
  close(failure = new CallError('ended', 'closed its connection')): void {
    if (this.#failure !== undefined) return
    this.#failure = failure
    clearInterval(this.#clock)
    for (const pending of this.#pending) pending.fail(failure)
    this.#session.destroy()
  }

  #open(path: string): ClientHttp2Stream {
    if (this.#session.closed || this.#session.destroyed) {
      throw this.#failure ?? new CallError('ended', 'closed its connection')
    }
    const headers = { ':method': 'POST', ':path': path, 'content-type': 'application/grpc', te: 'trailers' }
    // A broken stream also closes, without a status, and is reported then.
    return this.#session.request(headers).on('error', ignore)
  }

  #tick(seconds: number): void {
    for (const pending of this.#pending) {
      pending.waited += seconds
      if (pending.waited > pending.limit) {
        pending.fail(new CallError('silent', `gave no answer in ${pending.limit} seconds`))
      }
    }
    this.#silentSeconds = this.#pending.size === 0 ? 0 : this.#silentSeconds + seconds
    const { frozenSeconds } = this.#patience
    if (this.#silentSeconds > frozenSeconds) {
      this.close(new CallError('silent', `has been frozen for ${frozenSeconds} seconds`))
    } else if (this.#silentSeconds > frozenSeconds / 4 && !this.#isProbing) {
      // Not an HTTP/2 ping: gRPC servers hang up on clients that ping often. Any answer will do, even a refusal.
      this.#isProbing = true
      void this.call(HEALTH_CHECK, NO_BYTES, true)
        .catch(ignore)
        .then(() => {
          this.#isProbing = false
        })
    }
  }
}

function ignore(): void {}

function resultOf(verdict: IncomingHttpHeaders | undefined, chunks: readonly Buffer[]): Buffer | CallError {
  if (verdict === undefined) return new CallError('ended', 'broke off its answer')
  const status = verdict['grpc-status']
  if (status === UNIMPLEMENTED) return new CallError('unimplemented', 'does not implement this call')
  if (status !== '0') {
    const reason = String(verdict['grpc-message'] ?? '').replace(/(%[0-9a-f]{2})+/gi, (escaped) =>
      Buffer.from(escaped.replaceAll('%', ''), 'hex').toString(),
    )
    return new CallError('refused', `failed with gRPC status ${status}: ${reason}`)
  }
  const whole = chunks.length === 1 && chunks[0] !== undefined ? chunks[0] : Buffer.concat(chunks)
  return unframe(whole) ?? new CallError('refused', 'answered with something other than one gRPC message')
}
