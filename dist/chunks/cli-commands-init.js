import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  checkBackendUnchanged,
  lastingLocation
} from "./cli-stored.js";
import "./cli-operand.js";
import {
  basicSettings,
  saveBackend,
  subjectOf
} from "./cli-saved-backend.js";
import "./engines-create.js";
import "./cli-keys.js";
import {
  initRoot
} from "./engines-builtin-prepare.js";
import {
  isError,
  printFindings,
  success
} from "./cli-messages-2.js";
import "./render-finding-text-2.js";
import "./render-colors.js";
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
import "./system-encryption.js";
import "./language-addresses.js";
import "./language-values-ordering.js";
import "./language-suggestion.js";
import "./system-files.js";
import "./language-quote.js";
import {
  UserError
} from "./system-errors.js";
import "./runtime.js";

// src/cli/commands/init.ts
async function init(invocation) {
  const { flags, terminal } = invocation;
  if (!flags.isOn("get", true))
    throw new UserError("Planseal does not support -get=false. It installs what is missing.");
  const upgrade = flags.isOn("upgrade");
  const lockFile = flags.choice("lockfile", ["readonly"]) ?? "write";
  if (upgrade && lockFile === "readonly")
    throw new UserError("-upgrade changes the lock file, so it cannot go with -lockfile=readonly.");
  const reconfigure = flags.isOn("reconfigure");
  const options = { upgrade, useBackend: flags.isOn("backend", true), log: (text) => terminal.out(`${text}
`) };
  const isStack = isStackDirectory(invocation.directory);
  const startsAfresh = reconfigure || flags.has("backend-config");
  const subject = options.useBackend && !isStack ? await subjectOf(invocation, { reconfigure: startsAfresh }) : void 0;
  if (subject !== void 0 && !reconfigure) await checkBackendUnchanged(subject);
  const settings = { ...subject?.settings ?? basicSettings(invocation), lockFile };
  const prepare = isStack ? (await import("./engines-stack-prepare.js")).initStack : initRoot;
  const findings = await prepare(settings, options);
  printFindings(invocation, findings);
  if (findings.some(isError)) return 1;
  if (options.useBackend && settings.inheritedBackend === void 0) {
    const location = isStack ? void 0 : await lastingLocation(settings);
    if (startsAfresh || location !== void 0)
      await saveBackend(settings, { backendConfig: settings.backendConfig, location });
  }
  terminal.out(`
${success(invocation, "Planseal has been successfully initialized!")}
`);
  return 0;
}
export {
  init
};
