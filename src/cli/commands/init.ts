import { initRoot } from '../../engines/builtin/prepare.ts'
import { UserError } from '../../system/errors.ts'
import type { Invocation } from '../invocation.ts'
import { isError, printFindings, success } from '../messages.ts'
import { readSavedBackend, saveBackend } from '../saved-backend.ts'
import { basicSettings, subjectOf } from '../settings.ts'
import { checkBackendUnchanged, lastingLocation } from '../stored.ts'

export async function init(invocation: Invocation): Promise<number> {
  const { flags, terminal } = invocation
  if (!flags.isOn('get', true))
    throw new UserError('Planseal does not support -get=false. It installs what is missing.')
  const upgrade = flags.isOn('upgrade')
  const lockFile = flags.choice('lockfile', ['readonly']) ?? 'write'
  if (upgrade && lockFile === 'readonly')
    throw new UserError('-upgrade changes the lock file, so it cannot go with -lockfile=readonly.')
  const useBackend = flags.isOn('backend', true)
  const reconfigure = flags.isOn('reconfigure')
  // As in the real tools, settings given now replace those of an earlier init.
  const subject = useBackend
    ? await subjectOf(invocation, { reconfigure: reconfigure || flags.has('backend-config') })
    : undefined
  if (subject !== undefined && !reconfigure) await checkBackendUnchanged(subject)

  const settings = { ...(subject?.settings ?? basicSettings(invocation)), lockFile } as const
  const findings = await initRoot(settings, { upgrade, useBackend, log: (text) => terminal.out(`${text}\n`) })
  printFindings(invocation, findings)
  if (findings.some(isError)) return 1

  if (subject !== undefined) {
    const location = await lastingLocation(settings)
    const inherited = settings.inheritedBackend !== undefined
    const isWorthSaving = reconfigure || settings.backendConfig.length > 0 || location !== undefined
    // Settings inherited from the real tools stay theirs: saving would hide them from later commands.
    if (!inherited && (isWorthSaving || readSavedBackend(settings) !== undefined)) {
      await saveBackend(settings, { backendConfig: settings.backendConfig, location })
    }
  }
  terminal.out(`\n${success(invocation, 'Planseal has been successfully initialized!')}\n`)
  return 0
}
