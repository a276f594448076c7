import { runProcess } from '../../../src/system/process.ts'
import { type Reply, type Request, withFault } from './exchange.ts'
import type { World } from './world.ts'

/** Git's smart HTTP protocol, by `git http-backend`, behind GitHub's checks on the token. */
export function serveGit(world: World, request: Request, path: string): Reply | Promise<Reply> {
  const { url, headers } = request
  const refuse = (status: number, body: string, extra = {}) => ({
    status,
    body,
    headers: { 'content-type': 'text/plain', ...extra },
  })
  const isPush = (url.pathname + url.search).endsWith('git-receive-pack')
  const [authorization, duplicate] = headers.authorization ?? []
  if (duplicate !== undefined) return refuse(400, 'Duplicate header: "Authorization"')

  const token = Buffer.from(authorization?.replace(/^basic /i, '') ?? '', 'base64')
    .toString()
    .split(':')[1]
  const session = world.sessions.get(token)
  if (session === undefined && (isPush || world.isPrivate || authorization !== undefined)) {
    return refuse(401, 'Invalid username or token.', { 'www-authenticate': 'Basic realm="GitHub"' })
  }
  const access = session?.permissions.contents
  if (isPush && access !== 'write') return refuse(403, 'Write access to repository not granted.')
  if (world.isPrivate && access !== 'write' && access !== 'read') return refuse(404, 'Repository not found.')

  const answer = () => runBackend(world.git.directory, request, path)
  // A push is one call, when its data is sent, and a fetch is one call, when it begins.
  const isCall = isPush ? request.method === 'POST' && request.body.length > 4 : request.method === 'GET'
  return isCall ? withFault(world.faults, isPush ? 'git-push' : 'git-fetch', answer) : answer()
}

async function runBackend(directory: string, { method, url, headers, body }: Request, path: string): Promise<Reply> {
  const { stdout } = await runProcess('git', ['http-backend'], {
    directory,
    input: body,
    environment: {
      PATH: process.env.PATH,
      GIT_CONFIG_NOSYSTEM: '1',
      GIT_HTTP_EXPORT_ALL: '1',
      GIT_PROJECT_ROOT: directory,
      GIT_PROTOCOL: headers['git-protocol']?.[0],
      PATH_INFO: path,
      QUERY_STRING: url.search.slice(1),
      REQUEST_METHOD: method,
      CONTENT_TYPE: headers['content-type']?.[0],
      HTTP_CONTENT_ENCODING: headers['content-encoding']?.[0],
    },
  })
  const end = stdout.indexOf('\r\n\r\n')
  const { Status = '200', ...rest } = Object.fromEntries(
    stdout
      .toString('latin1', 0, end)
      .split('\r\n')
      .map((line) => line.split(': ')),
  )
  return { status: Number.parseInt(Status, 10), headers: rest, body: stdout.subarray(end + 4) }
}
