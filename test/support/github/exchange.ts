import type { IncomingMessage } from 'node:http'
import type { Fault, Operation } from './faults.ts'

export interface Request {
  method: string
  url: URL
  headers: IncomingMessage['headersDistinct']
  body: Buffer
}

export interface Reply {
  status: number
  headers?: Record<string, string>
  body?: string | Uint8Array
  /** The connection is dropped halfway through the body. */
  isTruncated?: boolean
}

export const json = (status: number, value: unknown, headers = {}): Reply => ({
  status,
  headers: { 'content-type': 'application/json; charset=utf-8', ...headers },
  body: JSON.stringify(value),
})

export const bearerOf = (request: Request) => request.headers.authorization?.[0].replace(/^(token|bearer) /i, '') ?? ''

/** Answers as `answer` does, unless a fault is due for this operation. */
export async function withFault(
  faults: { next(operation: Operation): Fault | undefined },
  operation: Operation,
  answer: () => Reply | Promise<Reply>,
): Promise<Reply> {
  const fault = faults.next(operation)
  if (fault === undefined) return answer()
  if (fault === 'truncated') return { ...(await answer()), isTruncated: true }
  if (fault === 'lost-reply') {
    await answer()
    return json(502, { message: 'Bad Gateway' })
  }
  if (fault === 'rate-limit') {
    const reset = String(Math.floor(Date.now() / 1000))
    return json(
      403,
      { message: 'API rate limit exceeded' },
      { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': reset },
    )
  }
  if (fault === 429) return json(429, { message: 'You have exceeded a secondary rate limit' }, { 'retry-after': '1' })
  const message = fault === 403 ? 'Resource not accessible by integration' : 'Injected failure'
  return json(fault, { message, msg: message })
}
