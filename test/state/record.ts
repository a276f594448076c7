// Records the state that each real tool writes for fixtures/main.tf: npx tsx test/state/record.ts
import { execFileSync } from 'node:child_process'
import { copyFileSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { projectDirectory, scratchDirectory } from '../support/files.ts'
import { isolatedEnvironment, toolPath } from '../support/tools.ts'

const here = join(projectDirectory, 'test/state')
for (const tool of ['tofu', 'terraform']) {
  const cwd = scratchDirectory({ 'main.tf': readFileSync(join(here, 'fixtures/main.tf')) })
  for (const args of [['init'], ['apply', '-auto-approve']])
    execFileSync(toolPath(tool), args, { cwd, env: isolatedEnvironment() })
  copyFileSync(join(cwd, 'terraform.tfstate'), join(here, `recorded/${tool}.json`))
}
