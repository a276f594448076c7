import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/state/backends/kind.ts
var DEFAULT_WORKSPACE = "default";

export {
  DEFAULT_WORKSPACE
};
