import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  outputsText,
  stateText
} from "./render-state-text.js";
import "./render-diff-terminal.js";
import "./diff-libesm-diff-array.js";
import "./plan-comparison.js";
import {
  currentState,
  viewOf
} from "./cli-stored.js";
import "./cli-operand.js";
import {
  basicSettings
} from "./cli-saved-backend.js";
import "./engines-create.js";
import "./cli-keys.js";
import {
  schemasOfState
} from "./engines-builtin-prepare.js";
import "./render-colors.js";
import {
  jsonState,
  stateFields
} from "./plan-json-plan-2.js";
import "./language-stack-addresses.js";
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
import {
  writeJson
} from "./language-json.js";
import "./language-functions-builtin.js";
import "./planner-install-module-source.js";
import "./language-versions.js";
import "./planner-install-cli-configuration.js";
import "./language-expressions-calls.js";
import "./language-findings.js";
import "./language-diagnostics.js";
import "./language-hcl-expression-parser.js";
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
  if (view === void 0) {
    terminal.out(flags.isOn("json") ? `${jsonState(void 0, /* @__PURE__ */ new Map(), "")}
` : "No state.\n");
    return 0;
  }
  const { components, outputs } = view;
  const settings = { ...basicSettings(invocation), lockFile: "ignore-writes" };
  const { schemas, dialect } = await schemasOfState(settings, [...components.values()]);
  const version = DIALECT_VERSIONS[dialect];
  const root = components.get("");
  if (flags.isOn("json")) {
    const stack = root ? void 0 : stateFields(components, outputs, schemas, version);
    terminal.out(`${stack ? writeJson(stack) : jsonState(root, schemas, version)}
`);
  } else if (root !== void 0) {
    terminal.out(stateText(root, schemas, { color }));
  } else {
    for (const [address, content] of components) {
      terminal.out(`${address}:

${stateText({ ...content, outputs: /* @__PURE__ */ new Map() }, schemas, { color })}
`);
    }
    if (outputs.size > 0) terminal.out(`Outputs:

${outputsText(outputs)}`);
  }
  return 0;
}
export {
  showState
};
