import { messageOf } from '../system/errors.ts'

type Warn = (message: string) => void

/** Gives the key that was restored, if any. A cache only saves time, so trouble with it is never more than a warning. */
export async function restoreCache(
  directory: string,
  key: string,
  fallbackPrefixes: readonly string[],
  warn: Warn,
): Promise<string | undefined> {
  try {
    const cache = await import('@actions/cache')
    return cache.isFeatureAvailable() ? await cache.restoreCache([directory], key, [...fallbackPrefixes]) : undefined
  } catch (error) {
    warn(`Cannot restore the cache: ${messageOf(error)}`)
    return undefined
  }
}

/** An entry cannot be replaced: saving under a key that exists does nothing. */
export async function saveCache(directory: string, key: string, warn: Warn): Promise<void> {
  try {
    const cache = await import('@actions/cache')
    if (cache.isFeatureAvailable()) await cache.saveCache([directory], key)
  } catch (error) {
    warn(`Cannot save the cache: ${messageOf(error)}`)
  }
}
