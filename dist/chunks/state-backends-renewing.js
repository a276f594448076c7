import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/state/backends/renewing.ts
var MARGIN_MILLISECONDS = 5 * 6e4;
function renewing(obtain) {
  let held;
  let pending;
  const lasts = (margin) => (held?.expires ?? Number.POSITIVE_INFINITY) - Date.now() > margin;
  return async () => {
    if (held !== void 0 && lasts(MARGIN_MILLISECONDS)) return held.value;
    pending ??= obtain().finally(() => {
      pending = void 0;
    });
    try {
      held = await pending;
    } catch (error) {
      if (held === void 0 || !lasts(0)) throw error;
    }
    return held.value;
  };
}
var secondsFromNow = (seconds) => Date.now() + (Number(seconds) || 0) * 1e3;

export {
  renewing,
  secondsFromNow
};
