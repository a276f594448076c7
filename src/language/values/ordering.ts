/** Code point order, as the real tools sort. JavaScript's own order puts astral characters before U+E000. */
export function compareStrings(a: string, b: string): number {
  const length = Math.min(a.length, b.length)
  for (let index = 0; index < length; index++) {
    const x = a.charCodeAt(index)
    const y = b.charCodeAt(index)
    if (x !== y) return x >= 0xd800 && y >= 0xd800 ? codePointRank(x) - codePointRank(y) : x - y
  }
  return a.length - b.length
}

function codePointRank(unit: number): number {
  return unit < 0xe000 ? unit + 0x2000 : unit - 0x800
}

/** Nothing below the combining marks changes under normalisation. */
const MAY_COMPOSE = /[\u0300-\uffff]/

/** The NFC form, in which every string and key is kept. */
export function normalized(text: string): string {
  return MAY_COMPOSE.test(text) ? text.normalize('NFC') : text
}

/** A new map with normalised keys in code point order. Of two equal keys the later wins. */
export function sortedMap<T>(entries: Iterable<readonly [string, T]>): Map<string, T> {
  const map = new Map<string, T>()
  let previous = ''
  let inOrder = true
  for (const [given, item] of entries) {
    const key = normalized(given)
    inOrder &&= compareStrings(previous, key) <= 0
    previous = key
    map.set(key, item)
  }
  return inOrder ? map : new Map([...map].sort((a, b) => compareStrings(a[0], b[0])))
}
