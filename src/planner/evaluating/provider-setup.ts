import type { Diagnostics, Range } from '../../language/diagnostics.ts'
import { DIALECT_VERSIONS } from '../../language/dialect.ts'
import { rangeOfPath } from '../../language/expressions/decode.ts'
import type { Body } from '../../language/hcl/ast.ts'
import type { BlockSchema } from '../../language/schema.ts'
import { transform } from '../../language/values/paths.ts'
import type { Value } from '../../language/values/value.ts'
import type { Provider, Reply } from '../providers/provider.ts'
import type { ProviderHandle, Run } from './run.ts'

/** The block that a provider's diagnostics are about. */
export interface Subject {
  readonly range: Range | undefined
  readonly body?: Body | undefined
  readonly schema?: BlockSchema | undefined
  /** What the provider was sent. Its messages often quote that, secrets included. */
  readonly sent?: readonly Value[] | undefined
}

/** Shorter secrets would blank out parts of ordinary words. */
const SHORTEST_HIDDEN = 4

export function hasErrors({ diagnostics }: Reply): boolean {
  return diagnostics.some(({ severity }) => severity === 'error')
}

/** Passes a reply's diagnostics on, each at the argument that it names. Tells whether the call succeeded. */
export function reportReply(reply: Reply, { range, body, schema, sent }: Subject, diagnostics: Diagnostics): boolean {
  if (reply.diagnostics.length === 0) return true
  const hide = secretHider(sent ?? [])
  for (const { severity, summary, detail, path } of reply.diagnostics) {
    const argument = path?.length && body && schema ? rangeOfPath(body, schema, path) : undefined
    diagnostics.report({ severity, summary: hide(summary), detail: hide(detail), range: argument ?? range })
  }
  return !hasErrors(reply)
}

/** Blanks the sensitive and ephemeral strings of these values out of a text. */
function secretHider(values: readonly Value[]): (text: string) => string {
  const secrets = new Set<string>()
  const gather = (marked: Value): Value =>
    transform(marked, (inner) => {
      // Providers often quote a value, which escapes its newlines and quotation marks.
      if (inner.kind === 'string' && inner.value.length >= SHORTEST_HIDDEN)
        secrets.add(inner.value).add(JSON.stringify(inner.value).slice(1, -1))
      return inner
    })
  for (const value of values)
    if (value.deepMarks !== 0) transform(value, (inner) => (inner.marks !== 0 ? gather(inner) : inner))
  const longestFirst = [...secrets].sort((a, b) => b.length - a.length)
  return (text) => longestFirst.reduce((hidden, secret) => hidden.replaceAll(secret, '(sensitive value)'), text)
}

/**
 * Validates and configures a started provider. With deferral allowed, a provider that rejects a configuration
 * holding unknowns is not at fault: what needs it waits for a later round.
 */
export async function configureProvider(
  provider: Provider,
  config: Value,
  { run, subject, deferralAllowed }: { run: Run; subject: Subject; deferralAllowed: boolean },
  diagnostics: Diagnostics,
): Promise<ProviderHandle> {
  const about = { ...subject, sent: [config] }
  const validation = await provider.validateConfig(config)
  if (!reportReply(validation, about, diagnostics)) return { kind: 'failed' }
  const reply = await provider.configure(config, { toolVersion: DIALECT_VERSIONS[run.dialect.name], deferralAllowed })
  if (deferralAllowed && config.hasUnknown && hasErrors(reply)) return { kind: 'unknown' }
  return reportReply(reply, about, diagnostics)
    ? { kind: 'ready', provider, configUnknown: config.hasUnknown }
    : { kind: 'failed' }
}
