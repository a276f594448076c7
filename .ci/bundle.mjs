// Builds dist/ from src/. With --check, fails unless dist/ already is what would be built.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { basename, dirname, join, relative } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'

process.chdir(fileURLToPath(new URL('..', import.meta.url)))

const entries = {
  cli: 'src/cli/main.ts',
  action: 'src/action/main.ts',
  post: 'src/action/post.ts',
  worker: 'src/action/worker.ts',
}

// Loaded synchronously on first use, by src/language/functions/libraries.ts.
const LIBRARIES_PLACEHOLDER = '<path to dist/libraries>'
const libraries = await build({
  entryPoints: Object.fromEntries(['bcryptjs', 'graphemer', 're2js', 'yaml'].map((name) => [name, name])),
  absWorkingDir: process.cwd(),
  outdir: 'dist/libraries',
  outExtension: { '.js': '.cjs' },
  bundle: true,
  format: 'cjs',
  platform: 'node',
  target: 'node20',
  preserveSymlinks: true,
  legalComments: 'none',
  metafile: true,
  write: false,
  logLevel: 'error',
})

const { outputFiles, metafile } = await build({
  entryPoints: Object.fromEntries(Object.entries(entries).filter(([, path]) => existsSync(path))),
  absWorkingDir: process.cwd(),
  outdir: 'dist',
  chunkNames: 'chunks/[name]-[hash]',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  preserveSymlinks: true,
  legalComments: 'none',
  metafile: true,
  write: false,
  logLevel: 'error',
  define: { BUNDLED_LIBRARIES: JSON.stringify(LIBRARIES_PLACEHOLDER) },
  banner: {
    js: "import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);",
  },
})

const packageOf = (path) => /^(.*node_modules\/(?:@[^/]+\/)?[^/]+)\//.exec(path)?.[1]

/** Names each chunk after a source in it, not its hash, so that a change rewrites only the chunks it touches. */
function stableNames() {
  const names = new Map()
  const chunks = Object.entries(metafile.outputs)
    .filter(([path]) => path.startsWith('dist/chunks/'))
    .map(([path, output]) => [path, output.entryPoint ?? Object.keys(output.inputs).sort()[0] ?? 'runtime'])
    .sort(([, a], [, b]) => (a < b ? -1 : 1))
  const taken = new Set()
  for (const [path, source] of chunks) {
    const stem = source.replace(/^.*node_modules\/@?|^src\/|\.[a-z]+$/g, '').replace(/[^A-Za-z0-9]+/g, '-')
    let name = `${stem}.js`
    for (let suffix = 2; taken.has(name); suffix++) name = `${stem}-${suffix}.js`
    taken.add(name)
    names.set(basename(path), name)
  }
  return names
}

const commonJsChunks = new Set(
  Object.entries(metafile.outputs)
    .filter(([, { entryPoint }]) => metafile.inputs[entryPoint]?.format === 'cjs')
    .map(([path]) => basename(path)),
)

/** Node gives an `import()` of CommonJS named exports, and esbuild's chunk for it has only a default one. */
const withNamedExports = (text) =>
  text.replace(/import\("([^"]+)"\)/g, (call, path) =>
    commonJsChunks.has(basename(path)) ? `${call}.then((chunk) => ({ ...chunk.default, ...chunk }))` : call,
  )

function licenceNotices() {
  const packages = new Set(
    Object.keys({ ...metafile.inputs, ...libraries.metafile.inputs })
      .map(packageOf)
      .filter(Boolean),
  )
  const notices = [...packages].map((directory) => {
    const { name, version, license } = JSON.parse(readFileSync(join(directory, 'package.json'), 'utf8'))
    const texts = readdirSync(directory)
      .filter((file) => /^(licen[cs]e|notice|copying)/i.test(file))
      .sort()
      .map((file) => readFileSync(join(directory, file), 'utf8').replaceAll('\r\n', '\n').trim())
    return [`${name} ${version} (${license})`, ...texts].join('\n\n')
  })
  return `${[...new Set(notices)].sort().join(`\n\n${'-'.repeat(80)}\n\n`)}\n`
}

const names = stableNames()
const files = new Map([['dist/THIRD-PARTY-NOTICES.txt', licenceNotices()]])
for (const file of libraries.outputFiles) files.set(relative('.', file.path), file.text)
for (const file of outputFiles) {
  const path = relative('.', file.path)
  const text = withNamedExports(file.text)
    .replace(/[\w.-]+-[A-Z0-9]{8}\.js/g, (name) => names.get(name) ?? name)
    .replaceAll(LIBRARIES_PLACEHOLDER, `./${relative(dirname(path), 'dist/libraries')}`)
  files.set(join(dirname(path), names.get(basename(path)) ?? basename(path)), text)
}

if (process.argv.includes('--check')) {
  const present = readdirSync('dist', { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
  const stale = [...new Set([...present, ...files.keys()])].filter(
    (path) => !existsSync(path) || readFileSync(path, 'utf8') !== files.get(path),
  )
  if (stale.length > 0) {
    console.error(`dist/ is out of date. Run \`npm run bundle\` and commit:\n  ${stale.join('\n  ')}`)
    process.exitCode = 1
  }
} else {
  rmSync('dist', { recursive: true, force: true })
  for (const [path, text] of files) {
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, text, { mode: text.startsWith('#!') ? 0o755 : 0o644 })
  }
}
