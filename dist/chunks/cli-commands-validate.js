import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  validateStack
} from "./engines-stack-prepare-2.js";
import {
  basicSettings
} from "./cli-saved-backend.js";
import "./engines-create.js";
import "./cli-keys.js";
import {
  validateRoot
} from "./engines-builtin-prepare.js";
import {
  isError,
  printFindings,
  success
} from "./cli-messages-2.js";
import "./render-finding-text-2.js";
import "./render-colors.js";
import "./planner-stacks-component-instance.js";
import "./engines-stack-stack.js";
import "./language-stack-addresses.js";
import {
  isStackDirectory
} from "./planner-stacks-files.js";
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
import "./language-dialect.js";
import "./language-values-marks.js";
import "./language-functions-definition.js";
import "./state-backends-kind.js";
import "./state-backends-backend.js";
import "./language-values-construct.js";
import "./system-encryption.js";
import "./language-addresses.js";
import "./language-values-ordering.js";
import "./language-suggestion.js";
import "./system-files.js";
import "./language-quote.js";
import "./system-errors.js";
import "./runtime.js";

// src/cli/commands/validate.ts
async function validate(invocation) {
  const { flags, terminal } = invocation;
  const asJson = flags.isOn("json");
  const settings = { ...basicSettings(invocation), lockFile: "ignore-writes" };
  const findings = await (isStackDirectory(settings.directory) ? validateStack : validateRoot)(
    settings,
    (text) => asJson || terminal.out(`${text}
`)
  );
  const errors = findings.filter(isError).length;
  if (asJson) {
    const { findingJson } = await import("./render-finding-text.js");
    const counts = { error_count: errors, warning_count: findings.length - errors };
    const result = { format_version: "1.0", valid: errors === 0, ...counts, diagnostics: findings.map(findingJson) };
    terminal.out(`${writeJson(result, { indent: 2 })}
`);
  } else {
    printFindings(invocation, findings);
    const warned = findings.length > 0 ? ", apart from the warnings above" : "";
    if (errors === 0) terminal.out(`${success(invocation, "Success!")} The configuration is valid${warned}.
`);
  }
  return errors === 0 ? 0 : 1;
}
export {
  validate
};
