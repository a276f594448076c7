import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/system/errors.ts
var UserError = class extends Error {
};
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
function codeOf(error) {
  return error instanceof Error && "code" in error && typeof error.code === "string" ? error.code : void 0;
}

export {
  UserError,
  messageOf,
  codeOf
};
