import { UserError } from '../../system/errors.ts'

const ARCHITECTURES: Readonly<Record<string, string>> = { x64: 'amd64', arm64: 'arm64' }

/** As provider packages name it, such as `linux_amd64`. Throws `UserError` where providers cannot be run. */
export function providerPlatform(system: string = process.platform, processor: string = process.arch): string {
  const architecture = ARCHITECTURES[processor]
  if (architecture !== undefined && (system === 'linux' || system === 'darwin')) return `${system}_${architecture}`
  throw new UserError(
    `The built-in engine runs providers on Linux and macOS, on x64 and arm64, and this is ${system} on ${processor}. ` +
      'Use another runner, or the engine "tofu" or "terraform".',
  )
}
