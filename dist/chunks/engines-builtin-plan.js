import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  configurationOf,
  parseSelection,
  planRoot
} from "./engines-builtin-plan-2.js";
import "./planner-graph-move-statements.js";
import "./planner-evaluating-observed.js";
import "./planner-validating-imports.js";
import "./engines-builtin-provider-hosts.js";
import "./engines-builtin-install.js";
import "./planner-providers-wire-bytes.js";
import "./planner-providers-reattach.js";
import "./engines-plan-stream.js";
import "./engines-state-placement.js";
import "./engines-builtin-plan-record.js";
import "./engines-outage.js";
import "./engines-plan-files.js";
import "./planner-config-named-paths.js";
import "./engines-builtin-dialect.js";
import "./engines-builtin-root.js";
import "./engines-builtin-remote-state.js";
import "./engines-engine.js";
import "./state-format.js";
import "./engines-state-id.js";
import "./engines-root-paths.js";
import "./system-semaphore.js";
import "./engines-failures.js";
import "./state-state.js";
import "./language-address-parsing.js";
import "./plan-plan.js";
import "./language-schema-values.js";
import "./language-values-json.js";
import "./language-json.js";
import "./language-functions-builtin.js";
import "./planner-install-module-source.js";
import "./language-versions.js";
import "./planner-install-cli-configuration.js";
import "./language-expressions-calls.js";
import "./language-findings.js";
import "./language-diagnostics.js";
import "./language-hcl-expression-parser.js";
import "./language-values-convert.js";
import "./language-dialect.js";
import "./language-values-marks.js";
import "./language-functions-definition.js";
import "./state-backends-kind.js";
import "./state-backends-backend.js";
import "./language-values-construct.js";
import "./engines-changed-inputs.js";
import "./language-addresses.js";
import "./system-git.js";
import "./system-process.js";
import "./language-values-ordering.js";
import "./language-suggestion.js";
import "./system-files.js";
import "./language-quote.js";
import "./system-errors.js";
import "./runtime.js";
export {
  configurationOf,
  parseSelection,
  planRoot
};
