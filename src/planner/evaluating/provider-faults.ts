import type { InstanceAddress } from '../../language/addresses.ts'
import type { Diagnostics, Range } from '../../language/diagnostics.ts'
import { pathText } from '../../language/values/paths.ts'
import type { Path } from '../../language/values/value.ts'

export interface Fault {
  readonly summary: string
  readonly source: string
  readonly address: InstanceAddress
  readonly range: Range | undefined
}

/** Reports what is wrong with a provider's answer, and whose fault that is. Tells whether nothing was. */
export function reportFaults(
  { summary, source, address, range }: Fault,
  problems: readonly { readonly path: Path; readonly message: string }[],
  diagnostics: Diagnostics,
): boolean {
  for (const { path, message } of problems) {
    const place = path.length === 0 ? `the root object of ${address.text}` : address.text + pathText(path)
    const detail = `The provider ${source} gave a wrong value for ${place}: ${message}.\n\nThis is a bug in the provider. Please report it to its makers.`
    diagnostics.error(summary, detail, range)
  }
  return problems.length === 0
}
