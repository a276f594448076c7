// Lets `npm start` and `npm test` work on a fresh clone: installs the locked packages unless they are there.
import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'

const root = new URL('..', import.meta.url)
const readJson = (path) => JSON.parse(readFileSync(new URL(path, root), 'utf8'))

function isInstalled([name, version]) {
  const manifest = `node_modules/${name}/package.json`
  return existsSync(new URL(manifest, root)) && readJson(manifest).version === version
}

if (!Object.entries(readJson('package.json').devDependencies).every(isInstalled)) {
  process.exitCode = spawnSync('npm', ['ci'], { cwd: root, stdio: 'inherit' }).status ?? 1
}
