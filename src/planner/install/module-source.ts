import { isAbsolute, posix } from 'node:path'
import { fileURLToPath } from 'node:url'
import { type Dialect, REGISTRY_HOSTS } from '../../language/dialect.ts'
import { UserError } from '../../system/errors.ts'

/** Something that is fetched whole. `address` is how the real tools write it in `modules.json`. */
export type RemotePackage = { readonly kind: 'git' | 'http'; readonly url: URL; readonly address: string }

export type ModulePackage =
  | RemotePackage
  | { readonly kind: 'registry'; readonly host: string; readonly name: string; readonly address: string }
  | { readonly kind: 'path'; readonly address: string }

export interface ModuleSource {
  readonly package: ModulePackage
  /** Inside the package; empty for its top. */
  readonly subdirectory: string
}

const REGISTRY_ADDRESS = /^(?:([\p{L}\p{N}][\p{L}\p{N}.:-]*)\/)?(\w[\w-]*\/\w[\w-]*\/[a-zA-Z\d]+)$/u
const GIT_HOSTS = /^(github\.com|bitbucket\.org)\//
const GIT_SCHEMES = new Set(['https:', 'http:', 'ssh:', 'git:', 'file:'])
/** These mean a bucket, and the cloud's credentials, when they are written without a scheme. */
const BUCKET_HOSTS = /^[^/]*\.(amazonaws|googleapis)\.com\//

/** Reads any `source` but a relative path. Throws `UserError`, whose message never repeats the text: it may hold a password. */
export function parseModuleSource(text: string, dialect: Dialect): ModuleSource {
  const [, forced, rest = ''] = /^(?:([a-z\d]+)::)?(.*)$/s.exec(text) ?? []
  const [, path = '', query = ''] = /^([^?]*)(.*)$/s.exec(rest) ?? []
  const split = path.indexOf('//', path.includes('://') ? path.indexOf('://') + 3 : 0)
  const location = split < 0 ? path : path.slice(0, split)
  const within = (found: ModulePackage, folder = ''): ModuleSource => ({
    package: found,
    subdirectory: joinSubdirectories(folder, split < 0 ? '' : path.slice(split + 2)),
  })

  if (forced !== undefined && !['git', 'http', 'https', 'file'].includes(forced)) throw unsupported(`${forced}::`)
  if (GIT_HOSTS.test(location)) {
    const [host, owner, repository, ...folders] = location.split('/')
    if (!owner || !repository) throw new UserError(`A source on ${host} must name an owner and a repository.`)
    return within(git(`https://${host}/${owner}/${repository.replace(/\.git$/, '')}.git${query}`), folders.join('/'))
  }
  const [, user, host, repository] = /^([\w.-]+)@([^:/]+):\/?(.+)$/.exec(location) ?? []
  if (repository !== undefined && (forced === 'git' || user === 'git')) {
    return within(git(`ssh://${user}@${host}/${repository}${query}`))
  }
  if (forced === 'git') return within(git(`${isAbsolute(location) ? 'file://' : ''}${location}${query}`))
  if (isAbsolute(location)) return within({ kind: 'path', address: location })
  if (BUCKET_HOSTS.test(location)) throw unsupported('S3 and GCS')

  const [, registry = REGISTRY_HOSTS[dialect], name] = REGISTRY_ADDRESS.exec(location) ?? []
  if (name !== undefined && query === '' && forced === undefined && /[.:]/.test(registry)) {
    const lowered = registry.toLowerCase()
    return within({ kind: 'registry', host: lowered, name, address: `${lowered}/${name}` })
  }
  const url = urlOf(location + query)
  if (url.protocol === 'file:' && url.host === '') return within({ kind: 'path', address: fileURLToPath(url) })
  if (url.protocol === 'git:' || url.protocol === 'ssh:') return within(git(url.href))
  if (url.protocol !== 'https:' && url.protocol !== 'http:') throw unsupported(url.protocol)
  return within({ kind: 'http', url, address: location + query })
}

/** As `modules.json` has it. */
export function moduleSourceText({ package: { address }, subdirectory }: ModuleSource): string {
  return subdirectory === '' ? address : address.replace(/\?|$/, (end) => `//${subdirectory}${end}`)
}

export function joinSubdirectories(outer: string, inner: string): string {
  const joined = posix.join('.', outer, inner).replace(/\/$/, '')
  if (joined === '..' || joined.startsWith('../')) throw new UserError('Its subdirectory lies outside its package.')
  return joined === '.' ? '' : joined
}

function git(address: string): RemotePackage {
  const url = urlOf(address)
  if (!GIT_SCHEMES.has(url.protocol)) throw unsupported(`git::${url.protocol}`)
  return { kind: 'git', url, address: `git::${address}` }
}

function urlOf(text: string): URL {
  if (URL.canParse(text)) return new URL(text)
  throw new UserError('Its source is not a registry address or a URL. A local path must start with "./" or "../".')
}

function unsupported(kind: string): UserError {
  return new UserError(`The built-in engine does not fetch ${kind} sources. Use the engine "tofu" or "terraform".`)
}
