// Records what the real tools print for each case in fixtures/: step 1 is applied, and step 2 planned.
// Run it with `npx tsx test/render/record.ts [CASE...]`.
import { execFileSync } from 'node:child_process'
import { cpSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { projectDirectory, scratchDirectory } from '../support/files.ts'
import { isolatedEnvironment, toolPath } from '../support/tools.ts'

const here = join(projectDirectory, 'test/render')
const cases = process.argv.length > 2 ? process.argv.slice(2) : readdirSync(join(here, 'fixtures'))

for (const name of cases) {
  for (const tool of ['tofu', 'terraform']) {
    const cwd = scratchDirectory()
    const env = isolatedEnvironment()
    const run = (...args: string[]) => execFileSync(toolPath(tool), args, { cwd, env, encoding: 'utf8' })
    const enter = (step: string) => {
      cpSync(join(here, 'fixtures', name, step), cwd, { recursive: true })
      run('init')
    }
    enter('1')
    run('apply', '-auto-approve')
    if (name === 'lifecycle') run('taint', 'null_resource.tainted')
    enter('2')
    run('plan', '-out=saved', ...(name === 'lifecycle' ? ['-replace=null_resource.requested'] : []))

    const plan = run('show', '-json', 'saved')
    const isUsed = (key: string, value) =>
      key !== 'description' && !(value?.block && 'version' in value && !plan.includes(`"${key}"`))
    const schemas = JSON.parse(run('providers', 'schema', '-json'), (key, value) =>
      isUsed(key, value) ? value : undefined,
    )
    const files = {
      'plan.json': plan,
      'plan.txt': run('show', '-no-color', 'saved'),
      'schemas.json': JSON.stringify(schemas),
      ...(name === 'outputs' && {
        'state.tfstate': run('state', 'pull'),
        'state.json': run('show', '-json'),
        'state.txt': run('show', '-no-color'),
        'output.txt': run('output', '-no-color'),
      }),
    }
    const target = join(here, 'recorded', `${name}-${tool}`)
    mkdirSync(target, { recursive: true })
    for (const [file, text] of Object.entries(files)) writeFileSync(join(target, file), text)
  }
}
