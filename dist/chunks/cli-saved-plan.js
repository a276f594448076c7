import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  checkSavedPlan,
  savePlan
} from "./cli-saved-plan-2.js";
import "./plan-encoding-bytes.js";
import "./plan-unit.js";
import "./cli-keys.js";
import "./engines-plan-files.js";
import "./engines-engine.js";
import "./engines-root-paths.js";
import "./plan-plan.js";
import "./language-values-marks.js";
import "./language-values-construct.js";
import "./system-encryption.js";
import "./engines-changed-inputs.js";
import "./language-addresses.js";
import "./system-git.js";
import "./system-process.js";
import "./language-values-ordering.js";
import "./system-files.js";
import "./language-quote.js";
import "./system-errors.js";
import "./runtime.js";
export {
  checkSavedPlan,
  savePlan
};
