import { parseDuration } from '../../../language/functions/times.ts'
import { UserError } from '../../../system/errors.ts'
import type { Expiring } from '../renewing.ts'
import { refusal, xmlText } from '../replies.ts'
import type { Settings } from '../settings.ts'
import type { Connection, Credentials } from './connection.ts'

/** The parameters of a call to STS. Those that are `undefined` are left out. */
export type Parameters = Readonly<Record<string, string | undefined>>

const SHORTEST_SESSION_SECONDS = 15 * 60
const LONGEST_SESSION_SECONDS = 12 * 60 * 60

function members(name: string, items: readonly Parameters[]): Parameters {
  return Object.fromEntries(
    items.flatMap((item, index) =>
      Object.entries(item).map(([field, value]) => [`${name}.member.${index + 1}${field && `.${field}`}`, value]),
    ),
  )
}

function durationSeconds(role: Settings): string | undefined {
  const written = role.text('duration')
  if (written === undefined) return undefined
  const seconds = Number((parseDuration(written) ?? 0n) / 1_000_000_000n)
  if (seconds >= SHORTEST_SESSION_SECONDS && seconds <= LONGEST_SESSION_SECONDS) return String(seconds)
  throw new UserError(`The "duration" of the backend's role must be between 15m and 12h.`)
}

function policyParameters(role: Settings, prefix = ''): Parameters {
  const arns = role.list(`${prefix}policy_arns`).map((arn) => ({ arn }))
  return { Policy: role.text(`${prefix}policy`)?.trim(), ...members('PolicyArns', arns) }
}

/** From `assume_role`, or from the deprecated arguments that came before it. */
export function assumedRole(settings: Settings): Parameters | undefined {
  settings.exclusive('assume_role', 'role_arn')
  const isNested = settings.has('assume_role')
  if (!isNested && !settings.has('role_arn')) return undefined
  const [role, prefix] = isNested ? [settings.object('assume_role'), ''] : [settings, 'assume_role_']
  const tags = role.pairs(`${prefix}tags`).map(([Key, Value]) => ({ Key, Value }))
  const transitive = role.list(`${prefix}transitive_tag_keys`).map((key) => ({ '': key }))
  return {
    Action: 'AssumeRole',
    RoleArn: role.required('role_arn'),
    RoleSessionName: role.text('session_name') ?? 'planseal',
    DurationSeconds: durationSeconds(role) ?? role.count('assume_role_duration_seconds')?.toString(),
    ExternalId: role.text('external_id'),
    SourceIdentity: role.text('source_identity'),
    ...policyParameters(role, prefix),
    ...members('Tags', tags),
    ...members('TransitiveTagKeys', transitive),
  }
}

/** The token's file is read at each renewal, since whoever wrote it keeps it fresh. */
export async function webIdentityRole(settings: Settings): Promise<Parameters> {
  const role = settings.object('assume_role_with_web_identity')
  const argument = 'web_identity_token_file'
  const token =
    role.text('web_identity_token') ??
    (await role.readFile(role.required(argument, 'AWS_WEB_IDENTITY_TOKEN_FILE'), argument))
  return {
    Action: 'AssumeRoleWithWebIdentity',
    RoleArn: role.required('role_arn', 'AWS_ROLE_ARN'),
    RoleSessionName: role.text('session_name', 'AWS_ROLE_SESSION_NAME') ?? 'planseal',
    DurationSeconds: durationSeconds(role),
    WebIdentityToken: token.trim(),
    ...policyParameters(role),
  }
}

async function callSts(
  connection: Connection,
  parameters: Parameters,
  credentials: Credentials | undefined,
): Promise<(element: string) => string> {
  const form = new URLSearchParams({ Version: '2011-06-15' })
  for (const [name, value] of Object.entries(parameters)) if (value !== undefined) form.set(name, value)
  const headers = { 'content-type': 'application/x-www-form-urlencoded' }
  const call = { method: 'POST', url: connection.endpoint('sts'), headers, body: form.toString() }
  const response = await connection.send('sts', call, credentials)
  const attempt = parameters.RoleArn ? `assume the role ${parameters.RoleArn}` : 'find out the AWS account'
  return (element) => {
    const text = response.status === 200 ? xmlText(response.body, element) : undefined
    if (text === undefined) throw refusal(attempt, response)
    return text.trim()
  }
}

export async function assume(
  connection: Connection,
  role: Parameters,
  credentials?: Credentials,
): Promise<Expiring<Credentials>> {
  const field = await callSts(connection, role, credentials)
  return {
    value: {
      accessKeyId: field('AccessKeyId'),
      secretAccessKey: field('SecretAccessKey'),
      sessionToken: field('SessionToken'),
    },
    expires: Date.parse(field('Expiration')),
  }
}

export async function checkAccount(
  settings: Settings,
  connection: Connection,
  credentials: Credentials,
): Promise<void> {
  const allowed = settings.list('allowed_account_ids')
  const forbidden = settings.list('forbidden_account_ids')
  if (allowed.length + forbidden.length === 0) return
  const account = (await callSts(connection, { Action: 'GetCallerIdentity' }, credentials))('Account')
  if (forbidden.includes(account) || (allowed.length > 0 && !allowed.includes(account))) {
    const rule = forbidden.includes(account) ? 'is in "forbidden_account_ids"' : 'is not in "allowed_account_ids"'
    throw new UserError(`The credentials are for the AWS account ${account}, which ${rule}.`)
  }
}
