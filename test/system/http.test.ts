import { once } from 'node:events'
import { existsSync, readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { connect } from 'node:net'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { expect, onTestFinished, test } from 'vitest'
import { download, HttpError, request } from '../../src/system/http.ts'
import { scratchDirectory } from '../support/files.ts'

const quick = { environment: {}, retryDelayMilliseconds: 1 }

/** Answers with each handler in turn, and then keeps to the last. */
async function serve(...handlers) {
  const seen = []
  const server = createServer(async (incoming, outgoing) => {
    seen.push({ method: incoming.method, url: incoming.url, headers: incoming.headers, body: await text(incoming) })
    handlers[Math.min(seen.length, handlers.length) - 1](outgoing)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  return { server, seen, url: `http://127.0.0.1:${server.address().port}` }
}
const answer =
  (status, body = '', headers = {}) =>
  (outgoing) =>
    outgoing.writeHead(status, headers).end(body)
const cutShort = (outgoing) =>
  outgoing.writeHead(200, { 'content-length': 100 }).write('half', () => outgoing.destroy())

test('a read is retried after a 5xx, a 429 and a truncated body; a write is not', async () => {
  const { url } = await serve(answer(503), answer(429), cutShort, answer(200, 'whole'))
  expect((await request(url, quick)).body.toString()).toBe('whole')
  const failing = await serve(answer(503))
  expect([(await request(failing.url, { ...quick, method: 'LOCK' })).status, failing.seen.length]).toEqual([503, 1])
})

test('a lasting failure is an error that shows no credential', async () => {
  const { url } = await serve(cutShort)
  const error = await request(`${url.replace('//', '//me:hidden@')}/state?sig=hidden`, quick).catch((e) => e)
  expect(error).toBeInstanceOf(HttpError)
  expect(error.message).toMatch(/^GET http:\/\/127.0.0.1:\d+\/state failed(?!.*hidden)/)
})

test('silence, size and endless redirects have limits', async () => {
  await expect(request((await serve(() => {})).url, { ...quick, retries: 0, timeoutSeconds: 0.05 })).rejects.toThrow(
    'Timeout',
  )
  await expect(request((await serve(answer(200, 'large'))).url, { ...quick, maximumBytes: 4 })).rejects.toThrow(
    'limit of 4',
  )
  await expect(request((await serve(answer(302, '', { location: '/' }))).url, quick)).rejects.toThrow('redirects more')
})

test('a redirect keeps the method and body, and keeps credentials within the origin', async () => {
  const elsewhere = await serve(answer(200))
  const { url, seen } = await serve(answer(307, '', { location: '/b' }), answer(302, '', { location: elsewhere.url }))
  await request(url, { ...quick, method: 'POST', body: 'state', headers: { Authorization: 'a', 'X-Token': 't' } })
  expect(seen[1].headers).toMatchObject({ authorization: 'a', 'x-token': 't' })
  const [{ method, body, headers }] = elsewhere.seen
  expect([method, body, headers.authorization, headers['x-token']]).toEqual(['POST', 'state', undefined, undefined])
})

test('a download starts over after a break, and leaves no file after a failure', async () => {
  const path = join(scratchDirectory(), 'package.zip')
  const { url } = await serve(cutShort, answer(200, 'abc'), answer(404))
  expect(await download(url, path, quick)).toMatchObject({ size: 3, sha256: expect.stringMatching(/^ba7816bf/) })
  expect(readFileSync(path, 'utf8')).toBe('abc')
  await expect(download(url, path, quick)).rejects.toMatchObject({ status: 404 })
  expect(existsSync(path)).toBe(false)
})

test('a proxy carries requests, except those to loopback', async () => {
  const target = await serve(answer(200, 'reached'))
  const proxy = await serve(answer(500))
  const tunnels = []
  proxy.server.on('connect', ({ url }, socket) => {
    tunnels.push(url)
    socket.write('HTTP/1.1 200 OK\r\n\r\n')
    socket.pipe(connect(target.server.address().port, '127.0.0.1')).pipe(socket)
    onTestFinished(() => void socket.destroy())
  })
  const options = { environment: { HTTP_PROXY: proxy.url.replace('http://', '') } }
  const named = target.url.replace('127.0.0.1', 'registry.localhost')
  for (const url of [named, target.url]) expect((await request(url, options)).body.toString()).toBe('reached')
  expect(tunnels).toEqual([new URL(named).host])
})
