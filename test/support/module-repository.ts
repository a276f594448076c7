import { execFileSync } from 'node:child_process'
import { scratchDirectory, writeFiles } from './files.ts'

/** A git repository on disk, to serve modules from. */
export function moduleRepository() {
  const directory = scratchDirectory()
  const env = { PATH: process.env.PATH, HOME: directory, GIT_CONFIG_NOSYSTEM: '1' }
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com']
  const git = (...args: string[]) =>
    execFileSync('git', [...identity, ...args], { cwd: directory, env, encoding: 'utf8' }).trim()
  git('init', '--quiet', '--initial-branch=main')
  return {
    directory,
    git,
    commit(files: Record<string, string>) {
      writeFiles(directory, files)
      git('add', '--all')
      git('commit', '--quiet', '--message=Change')
      return git('rev-parse', 'HEAD')
    },
  }
}
