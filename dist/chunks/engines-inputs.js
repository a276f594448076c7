import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  DEFAULT_IGNORE_PATHS,
  affects,
  fileTree,
  hashInputs,
  inputScope,
  readTree
} from "./picomatch-index.js";
import {
  changedInputs
} from "./engines-changed-inputs.js";
import "./system-git.js";
import "./system-process.js";
import "./language-values-ordering.js";
import "./system-files.js";
import "./system-errors.js";
import "./runtime.js";
export {
  DEFAULT_IGNORE_PATHS,
  affects,
  changedInputs,
  fileTree,
  hashInputs,
  inputScope,
  readTree
};
