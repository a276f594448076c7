import type { StateContent, StoredObject } from './state.ts'

/** Whether both hold objects at the same addresses, and each pair is the same: by default, in its contents. */
export function hasSameObjects(a: StateContent, b: StateContent, isSame = isSameObject): boolean {
  if (a.objects.size !== b.objects.size) return false
  for (const [key, object] of a.objects) {
    const other = b.objects.get(key)
    if (other === undefined || !isSame(object, other)) return false
  }
  return true
}

function isSameObject(a: StoredObject, b: StoredObject): boolean {
  const samePrivate = (): boolean => Buffer.from(a.private ?? []).equals(b.private ?? new Uint8Array())
  return a === b || (a.attributes === b.attributes && a.tainted === b.tainted && samePrivate())
}
