import { posix } from 'node:path'
import type { Diagnostics, Range } from '../../language/diagnostics.ts'
import { evaluate } from '../../language/expressions/evaluate.ts'
import type { Scope } from '../../language/expressions/scope.ts'
import type { Expression } from '../../language/hcl/ast.ts'
import { tryConvert } from '../../language/values/convert.ts'
import { STRING } from '../../language/values/type.ts'
import { parseConstraints } from '../../language/versions.ts'

export interface ModuleRequest {
  /** The names of the calls that lead here, joined by dots. */
  readonly key: string
  readonly source: string
  readonly version: string | undefined
  readonly range: Range
}

/** Serves a source that is not a local path. Gives a directory relative to the root, or nothing to skip the module. */
export type ModuleFetcher = (request: ModuleRequest) => Promise<string | undefined>

export type ModuleSource = Omit<ModuleRequest, 'key'>

const LOCAL_SOURCE = /^\.\.?[/\\]/
const REGISTRY_SOURCE = /^([\p{L}\p{N}][\p{L}\p{N}.:-]*\/)?[\w-]+\/[\w-]+\/[a-zA-Z\d]+(\/\/.*)?$/u

/** Where a local source leads from `directory`, or nothing when the source must be fetched. */
export function localDirectory(directory: string, source: string): string | undefined {
  return LOCAL_SOURCE.test(source)
    ? posix.join(directory, source.replaceAll('\\', '/'), '.').replace(/\/$/, '')
    : undefined
}

export function evaluateSource(
  call: { readonly source: Expression; readonly version: Expression | undefined },
  scope: Scope,
  diagnostics: Diagnostics,
): ModuleSource | undefined {
  const errorsBefore = diagnostics.errorCount
  const { range } = call.source
  const source = earlyString(call.source, 'Invalid module source', scope, diagnostics)
  const version = call.version && earlyString(call.version, 'Invalid version constraint', scope, diagnostics)
  if (diagnostics.errorCount > errorsBefore || call.source.kind === 'invalid') return undefined
  if (!source) {
    diagnostics.error('Invalid module source', 'The source must not be null or empty.', range)
  } else if (version !== undefined && !parseConstraints(version)) {
    diagnostics.error(
      'Invalid version constraint',
      `"${version}" is not a constraint such as "~> 1.2".`,
      call.version?.range,
    )
  } else if (version !== undefined && !REGISTRY_SOURCE.test(source)) {
    const detail = 'Only a registry source, [HOST/]NAMESPACE/NAME/SYSTEM, takes a "version".'
    diagnostics.error('Invalid registry module source address', detail, range)
  } else {
    return { source, version, range }
  }
  return undefined
}

function earlyString(
  expression: Expression,
  summary: string,
  scope: Scope,
  diagnostics: Diagnostics,
): string | undefined {
  const errorsBefore = diagnostics.errorCount
  const value = tryConvert(evaluate(expression, scope, diagnostics), STRING)
  if (diagnostics.errorCount > errorsBefore || expression.kind === 'invalid') return undefined
  if (value?.marks) {
    const detail = 'Sources and versions are shown and stored, so they cannot be sensitive or ephemeral.'
    diagnostics.error(
      summary === 'Invalid module source' ? 'Sensitive value not allowed' : summary,
      detail,
      expression.range,
    )
  } else if (value?.kind === 'string') {
    return value.value
  } else if (value?.kind !== 'null') {
    diagnostics.error(summary, 'This must be a string that is known before planning starts.', expression.range)
  }
  return undefined
}
