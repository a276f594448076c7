import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  fragmentsFromJsonPlan
} from "./plan-json-provider-schemas.js";
import "./plan-json-plan-2.js";
import "./state-state.js";
import "./language-address-parsing.js";
import "./plan-plan.js";
import "./language-schema-values.js";
import "./language-values-json.js";
import "./language-json.js";
import "./language-hcl-expression-parser.js";
import "./language-values-convert.js";
import "./language-dialect.js";
import "./language-values-marks.js";
import "./language-values-construct.js";
import "./plan-address-steps.js";
import "./plan-counts.js";
import "./language-addresses.js";
import "./language-values-ordering.js";
import "./language-quote.js";
import "./system-errors.js";
import "./runtime.js";
export {
  fragmentsFromJsonPlan
};
