import { readdirSync, readFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import { projectDirectory } from './files.ts'

/** The files of a folder of `examples/`, as they would be in a repository's folder `into`. */
export function exampleFiles(name: string, into: string): Record<string, string> {
  const directory = join(projectDirectory, 'examples', name)
  const paths = readdirSync(directory, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(directory, join(entry.parentPath, entry.name)))
    // Someone who has tried an example has left its state and providers there.
    .filter((path) => !/(^|\/)\.terraform|\.tfstate/.test(path))
  return Object.fromEntries(paths.map((path) => [join(into, path), readFileSync(join(directory, path), 'utf8')]))
}
