import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  failureText,
  isError,
  printFindings,
  success
} from "./cli-messages-2.js";
import "./render-finding-text-2.js";
import "./render-colors.js";
import "./engines-failures.js";
import "./language-json.js";
import "./language-findings.js";
import "./language-diagnostics.js";
import "./language-hcl-expression-parser.js";
import "./state-backends-backend.js";
import "./language-values-construct.js";
import "./language-values-ordering.js";
import "./language-suggestion.js";
import "./language-quote.js";
import "./system-errors.js";
import "./runtime.js";
export {
  failureText,
  isError,
  printFindings,
  success
};
