import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { StateLockedError } from '../../../src/state/backends/backend.ts'
import { get, lockInfo, put } from './opening.ts'

/** What every backend must do. `prepare` makes an empty store, and gives a function that opens it. */
export function testBackendContract(prepare, { hasWorkspaces = true } = {}) {
  test('there is no state until one is written, even under a lock', async () => {
    const open = await prepare()
    const backend = await open()
    expect(await get(backend)).toBeUndefined()
    const id = await backend.lock(lockInfo())
    expect(await get(backend)).toBeUndefined()
    await backend.write(Buffer.from('one'), 'checkpoint')
    expect(await get(await open())).toBe('one')
    await put(backend, 'twö')
    await backend.unlock(id)
    expect(await get(await open())).toBe('twö')
  })

  test('a lock names its holder, outlasts a write, and opens only to its id, from any process', async () => {
    const open = await prepare()
    const [first, second] = [await open(), await open()]
    const id = await first.lock(lockInfo('first@runner'))
    await put(first, 'one')
    const refusal = await second.lock(lockInfo()).catch((error) => error)
    expect(refusal).toBeInstanceOf(StateLockedError)
    expect(refusal.holder).toMatchObject({ ID: id, Who: 'first@runner' })
    await expect(second.unlock(lockInfo().ID)).rejects.toThrow(/lock/)
    await expect(second.lock(lockInfo())).rejects.toThrow(StateLockedError)
    await second.unlock(id)
    await second.unlock(await second.lock(lockInfo()))
  })

  test('twenty racers lose no update', async () => {
    const open = await prepare()
    const race = async (index) => {
      const backend = await open()
      const tryLock = () =>
        backend.lock(lockInfo()).catch((error) => void expect(error).toBeInstanceOf(StateLockedError))
      let id = await tryLock()
      for (; id === undefined; id = await tryLock()) await sleep(200 + 50 * index)
      await put(backend, JSON.stringify([...JSON.parse((await get(backend)) ?? '[]'), index]))
      await backend.unlock(id)
    }
    const racers = Array.from({ length: 20 }, (_, index) => index)
    await Promise.all(racers.map(race))
    expect(JSON.parse(await get(await open())).sort((a, b) => a - b)).toEqual(racers)
  })

  if (!hasWorkspaces) return
  test('each workspace has its own state and lock', async () => {
    const open = await prepare()
    const [usual, staging] = [await open(), await open('staging')]
    await usual.lock(lockInfo())
    await staging.lock(lockInfo())
    await put(staging, 'staged')
    expect([await get(usual), await get(await open('staging'))]).toEqual([undefined, 'staged'])
  })
}
