import { mkdtempSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Environment } from '../system/environment.ts'

/** The runner empties it before and after each job. */
export function temporaryRoot(environment: Environment): string {
  return environment.RUNNER_TEMP || tmpdir()
}

/** Only its owner can enter it. */
export function newTemporaryDirectory(environment: Environment): string {
  return mkdtempSync(join(temporaryRoot(environment), 'planseal-'))
}
