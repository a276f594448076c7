import { DIALECT_VERSIONS } from '../../language/dialect.ts'
import type { Invocation } from '../invocation.ts'
import { VERSION } from '../release.ts'

export async function version({ terminal, flags }: Invocation): Promise<number> {
  const { tofu, terraform } = DIALECT_VERSIONS
  const platform = `${process.platform}_${process.arch === 'x64' ? 'amd64' : process.arch}`
  const facts = { planseal_version: VERSION, terraform_version: terraform, tofu_version: tofu, platform }
  const text = `Planseal v${VERSION}\non ${platform}\nanswers as OpenTofu ${tofu} and Terraform ${terraform}`
  terminal.out(`${flags.isOn('json') ? JSON.stringify(facts, undefined, 2) : text}\n`)
  return 0
}
