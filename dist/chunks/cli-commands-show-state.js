import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  stateText
} from "./render-state-text.js";
import {
  currentState,
  viewOf
} from "./cli-stored.js";
import "./cli-operand.js";
import {
  schemasOfState
} from "./engines-builtin-prepare.js";
import {
  basicSettings
} from "./cli-saved-backend.js";
import "./engines-create.js";
import "./cli-keys.js";
import "./render-diff-terminal.js";
import "./diff-libesm-diff-array.js";
import "./plan-comparison.js";
import "./render-colors.js";
import {
  jsonState
} from "./plan-json-plan-2.js";
import "./planner-stacks-files.js";
import "./planner-validating-imports.js";
import "./engines-builtin-provider-hosts.js";
import "./engines-builtin-install.js";
import "./planner-providers-wire-bytes.js";
import "./planner-providers-reattach.js";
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
import "./language-hcl-limits.js";
import "./language-values-convert.js";
import {
  DIALECT_VERSIONS
} from "./language-dialect.js";
import "./language-values-marks.js";
import "./language-functions-definition.js";
import "./state-backends-kind.js";
import "./state-backends-backend.js";
import "./language-values-construct.js";
import "./system-encryption.js";
import "./plan-address-steps.js";
import "./plan-counts.js";
import "./engines-file-kinds.js";
import "./language-addresses.js";
import "./language-values-ordering.js";
import "./language-suggestion.js";
import "./system-files.js";
import "./language-quote.js";
import "./system-errors.js";
import "./runtime.js";

// src/cli/commands/show-state.ts
async function showState(invocation, bytes) {
  const { flags, terminal, color } = invocation;
  const view = bytes === void 0 ? await currentState(invocation) : viewOf(bytes);
  const state = view?.components.get("");
  if (view === void 0 || state === void 0) {
    terminal.out(flags.isOn("json") ? `${jsonState(void 0, /* @__PURE__ */ new Map(), "")}
` : "No state.\n");
    return 0;
  }
  const { schemas, dialect } = await schemasOfState({ ...basicSettings(invocation), lockFile: "ignore-writes" }, [
    ...view.components.values()
  ]);
  terminal.out(
    flags.isOn("json") ? `${jsonState(state, schemas, DIALECT_VERSIONS[dialect])}
` : stateText(state, schemas, { color })
  );
  return 0;
}
export {
  showState
};
