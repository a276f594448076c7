/** A small seeded generator, so that a failing case can be run again by its seed. */
export function seededRandom(seed: number) {
  let counter = Math.imul(seed ^ 0x5bd1e995, 0x27d4eb2f)
  const fraction = () => {
    counter = (counter + 0x9e3779b9) | 0
    let mixed = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b)
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35)
    return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32
  }
  const below = (limit: number) => Math.floor(fraction() * limit)
  return {
    fraction,
    below,
    chance: (probability: number) => fraction() < probability,
    pick: <T>(items: readonly T[]) => items[below(items.length)] as T,
  }
}

export type Random = ReturnType<typeof seededRandom>
