import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  stateStoreOf
} from "./cli-stored.js";
import "./cli-operand.js";
import {
  subjectOf
} from "./cli-saved-backend.js";
import "./engines-create.js";
import "./cli-keys.js";
import {
  success
} from "./cli-messages-2.js";
import "./render-finding-text-2.js";
import "./render-colors.js";
import "./language-stack-addresses.js";
import "./planner-stacks-files.js";
import "./state-format.js";
import "./engines-state-id.js";
import "./engines-root-paths.js";
import "./engines-failures.js";
import "./state-state.js";
import "./language-address-parsing.js";
import "./language-values-json.js";
import "./language-json.js";
import "./language-findings.js";
import "./language-diagnostics.js";
import "./language-hcl-expression-parser.js";
import "./language-values-convert.js";
import "./language-dialect.js";
import "./language-values-marks.js";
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

// src/cli/commands/force-unlock.ts
async function forceUnlock(invocation) {
  const { flags, terminal, canAsk } = invocation;
  const [id = ""] = flags.operands;
  const backend = await stateStoreOf(await subjectOf(invocation));
  if (!flags.isOn("force")) {
    if (!canAsk) throw new UserError("There is no terminal to ask for approval. Give -force.");
    terminal.out(
      `Do you really want to unlock ${backend.location}?
  If the lock's holder is still running, two applies can overwrite each other's state.
  Only 'yes' will be accepted to confirm.

`
    );
    if ((await terminal.ask("  Enter a value: ")).trim() !== "yes") {
      terminal.out("The lock was left as it is.\n");
      return 1;
    }
  }
  await backend.unlock(id);
  terminal.out(`${success(invocation, "The state has been unlocked.")}
`);
  return 0;
}
export {
  forceUnlock
};
