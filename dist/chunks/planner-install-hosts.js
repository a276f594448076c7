import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  Hosts,
  documentOf,
  documentsIn,
  isDocument,
  linkIn,
  textsIn
} from "./planner-install-hosts-2.js";
import "./planner-install-cli-configuration.js";
import "./language-expressions-calls.js";
import "./language-findings.js";
import "./language-diagnostics.js";
import "./language-hcl-expression-parser.js";
import "./language-values-convert.js";
import "./language-dialect.js";
import "./language-values-marks.js";
import "./language-functions-definition.js";
import "./system-http.js";
import "./language-values-construct.js";
import "./system-process.js";
import "./language-values-ordering.js";
import "./language-suggestion.js";
import "./language-quote.js";
import "./system-errors.js";
import "./runtime.js";
export {
  Hosts,
  documentOf,
  documentsIn,
  isDocument,
  linkIn,
  textsIn
};
