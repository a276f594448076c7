import type { Diagnostic, Range } from '../diagnostics.ts'
import { MAX_NESTING } from './limits.ts'

/** Unwinds a parser to where it can go on. It is not an `Error`, since nobody needs its stack. */
export class SyntaxFailure {
  readonly diagnostic: Diagnostic

  constructor(summary: string, detail: string, range: Range) {
    this.diagnostic = { severity: 'error', summary, detail, range }
  }
}

export function nestingFailure(range: Range): SyntaxFailure {
  return new SyntaxFailure('Nesting too deep', `Syntax may be nested at most ${MAX_NESTING} levels deep.`, range)
}

/** Gives the diagnostic of a caught failure, and lets any other exception go on. */
export function diagnosticOf(caught: unknown): Diagnostic {
  if (caught instanceof SyntaxFailure) return caught.diagnostic
  throw caught
}
