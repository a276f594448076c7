import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const projectDirectory = fileURLToPath(new URL('../..', import.meta.url))

const scratch: string[] = []

/** Runs after each test file, and when a script ends. */
export function removeScratchDirectories() {
  for (const directory of scratch.splice(0)) rmSync(directory, { recursive: true, force: true })
}
process.once('exit', removeScratchDirectories)

export function scratchDirectory(files: Record<string, string | Uint8Array> = {}) {
  const directory = realpathSync(mkdtempSync(join(tmpdir(), 'planseal-')))
  scratch.push(directory)
  writeFiles(directory, files)
  return directory
}

export function writeFiles(directory: string, files: Record<string, string | Uint8Array>) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(directory, path)), { recursive: true })
    writeFileSync(join(directory, path), content)
  }
}
