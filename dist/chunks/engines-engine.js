import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  UserError
} from "./system-errors.js";

// src/engines/engine.ts
var StaleStateError = class extends UserError {
};
var StaleFileError = class extends UserError {
};

export {
  StaleStateError,
  StaleFileError
};
