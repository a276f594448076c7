import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/language/suggestion.ts
var MAX_DISTANCE = 2;
function didYouMean(given, candidates) {
  let best;
  let bestDistance = MAX_DISTANCE + 1;
  for (const candidate of candidates) {
    if (candidate === given || Math.abs(candidate.length - given.length) >= bestDistance) continue;
    const distance = editDistance(given.toLowerCase(), candidate.toLowerCase(), bestDistance);
    if (distance < bestDistance) [best, bestDistance] = [candidate, distance];
  }
  return best === void 0 ? "" : ` Did you mean "${best}"?`;
}
function editDistance(a, b, limit) {
  let shared = 0;
  while (shared < a.length && a[shared] === b[shared]) shared++;
  if (shared === a.length || shared === b.length) return Math.min(limit, Math.abs(a.length - b.length));
  if (limit <= 1) return limit;
  const after = (skipA, skipB) => editDistance(a.slice(shared + skipA), b.slice(shared + skipB), limit - 1);
  return 1 + Math.min(after(1, 1), after(1, 0), after(0, 1));
}

export {
  didYouMean
};
