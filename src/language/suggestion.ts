const MAX_DISTANCE = 2

/** A sentence to append to a detail, with its leading space, or nothing when no candidate is close. */
export function didYouMean(given: string, candidates: Iterable<string>): string {
  let best: string | undefined
  let bestDistance = MAX_DISTANCE + 1
  for (const candidate of candidates) {
    if (candidate === given || Math.abs(candidate.length - given.length) >= bestDistance) continue
    const distance = editDistance(given.toLowerCase(), candidate.toLowerCase(), bestDistance)
    if (distance < bestDistance) [best, bestDistance] = [candidate, distance]
  }
  return best === undefined ? '' : ` Did you mean "${best}"?`
}

/** The number of characters to insert, remove or change, or `limit` if it is no less. Linear for a small limit. */
function editDistance(a: string, b: string, limit: number): number {
  let shared = 0
  while (shared < a.length && a[shared] === b[shared]) shared++
  if (shared === a.length || shared === b.length) return Math.min(limit, Math.abs(a.length - b.length))
  if (limit <= 1) return limit
  const after = (skipA: number, skipB: number): number =>
    editDistance(a.slice(shared + skipA), b.slice(shared + skipB), limit - 1)
  return 1 + Math.min(after(1, 1), after(1, 0), after(0, 1))
}
