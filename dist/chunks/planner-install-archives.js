import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  MODULE_LIMITS,
  PROVIDER_LIMITS,
  unpack
} from "./planner-install-archives-2.js";
import "./system-files.js";
import "./language-quote.js";
import "./system-errors.js";
import "./runtime.js";
export {
  MODULE_LIMITS,
  PROVIDER_LIMITS,
  unpack
};
