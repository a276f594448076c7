import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  outputsJson
} from "./plan-json-outputs.js";
import {
  outputsText,
  valueText
} from "./render-state-text.js";
import "./render-diff-terminal.js";
import "./diff-libesm-diff-array.js";
import "./plan-comparison.js";
import {
  currentState
} from "./cli-stored.js";
import "./cli-operand.js";
import "./cli-saved-backend.js";
import "./engines-create.js";
import "./cli-keys.js";
import {
  printFindings
} from "./cli-messages-2.js";
import "./render-finding-text-2.js";
import "./render-colors.js";
import "./plan-json-plan-2.js";
import "./language-stack-addresses.js";
import "./planner-stacks-files.js";
import "./state-format.js";
import "./engines-state-id.js";
import "./engines-root-paths.js";
import "./engines-failures.js";
import "./state-state.js";
import "./language-address-parsing.js";
import "./plan-plan.js";
import "./language-schema-values.js";
import {
  valueToJson
} from "./language-values-json.js";
import {
  writeJson
} from "./language-json.js";
import "./language-findings.js";
import "./language-diagnostics.js";
import "./language-hcl-expression-parser.js";
import {
  tryConvert
} from "./language-values-convert.js";
import "./language-dialect.js";
import {
  unmarkDeep
} from "./language-values-marks.js";
import "./state-backends-kind.js";
import "./state-backends-backend.js";
import {
  STRING
} from "./language-values-construct.js";
import "./system-encryption.js";
import "./plan-address-steps.js";
import "./plan-counts.js";
import "./language-addresses.js";
import "./language-values-ordering.js";
import {
  didYouMean
} from "./language-suggestion.js";
import "./system-files.js";
import "./language-quote.js";
import {
  UserError
} from "./system-errors.js";
import "./runtime.js";

// src/cli/commands/output.ts
async function output(invocation) {
  const { flags, terminal } = invocation;
  const [name] = flags.operands;
  const [asJson, asRaw] = [flags.isOn("json"), flags.isOn("raw")];
  if (asJson && asRaw) throw new UserError("Give -json or -raw, and not both.");
  if (asRaw && name === void 0) throw new UserError("-raw prints one output, so it needs a name.");
  const outputs = (await currentState(invocation))?.outputs ?? /* @__PURE__ */ new Map();
  if (name !== void 0) {
    const stored = outputs.get(name);
    if (stored === void 0) {
      throw new UserError(
        `Output "${name}" not found.${didYouMean(name, [...outputs.keys()]) || " An output is stored by an apply."}`
      );
    }
    const value = unmarkDeep(stored);
    terminal.out(
      asRaw ? rawText(name, value) : `${asJson ? writeJson(valueToJson(value, value.type)) : valueText(value).trimEnd()}
`
    );
  } else if (asJson) terminal.out(`${outputsJson(outputs)}
`);
  else if (outputs.size > 0) terminal.out(`${outputsText(outputs).trimEnd()}
`);
  else
    printFindings(invocation, [
      {
        severity: "warning",
        summary: "No outputs found",
        detail: "The state holds none. An output is stored by an apply."
      }
    ]);
  return 0;
}
function rawText(name, value) {
  const text = tryConvert(value, STRING);
  if (text?.kind === "string") return text.value;
  throw new UserError(`Unsupported value for raw output: "${name}" is not a string, a number or a bool. Use -json.`);
}
export {
  output
};
