import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/language/hcl/limits.ts
var MAX_SOURCE_LENGTH = 64 * 1024 * 1024;
var MAX_NESTING = 400;
var MAX_CHAIN_LENGTH = 1e3;
var MAX_SYNTAX_ERRORS = 100;

export {
  MAX_SOURCE_LENGTH,
  MAX_NESTING,
  MAX_CHAIN_LENGTH,
  MAX_SYNTAX_ERRORS
};
