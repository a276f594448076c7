import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/state/state.ts
var EMPTY_STATE = { objects: /* @__PURE__ */ new Map(), outputs: /* @__PURE__ */ new Map(), checks: [] };

export {
  EMPTY_STATE
};
