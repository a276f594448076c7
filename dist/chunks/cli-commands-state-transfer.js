import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  isPackedState as isPackedState2,
  unpackState as unpackState2
} from "./state-backup.js";
import {
  handleInterrupts
} from "./cli-interrupts.js";
import {
  isPackedState,
  unpackState
} from "./state-backends-git-format.js";
import {
  stateStoreOf,
  viewOf
} from "./cli-stored.js";
import {
  readOperand
} from "./cli-operand.js";
import {
  subjectOf
} from "./cli-saved-backend.js";
import "./engines-create.js";
import {
  allKeys
} from "./cli-keys.js";
import {
  printFindings
} from "./cli-messages-2.js";
import "./render-finding-text-2.js";
import "./render-colors.js";
import "./planner-stacks-files.js";
import {
  withStateLock
} from "./engines-outage.js";
import "./state-format.js";
import "./engines-state-id.js";
import "./engines-root-paths.js";
import "./engines-failures.js";
import "./language-address-parsing.js";
import "./language-values-json.js";
import "./language-json.js";
import "./language-findings.js";
import "./language-diagnostics.js";
import "./language-hcl-expression-parser.js";
import "./language-hcl-limits.js";
import "./language-values-convert.js";
import "./language-dialect.js";
import "./language-values-marks.js";
import "./state-backends-kind.js";
import "./state-backends-backend.js";
import "./language-values-construct.js";
import "./system-encryption.js";
import "./engines-file-kinds.js";
import "./language-addresses.js";
import "./language-values-ordering.js";
import "./language-suggestion.js";
import "./system-files.js";
import "./language-quote.js";
import {
  UserError,
  messageOf
} from "./system-errors.js";
import "./runtime.js";

// src/cli/commands/state-transfer.ts
async function statePull(invocation) {
  const backend = await stateStoreOf(await subjectOf(invocation));
  const bytes = await backend.read();
  if (bytes !== void 0) invocation.terminal.out(bytes);
  return 0;
}
async function statePush(invocation) {
  const { flags, terminal } = invocation;
  const bytes = await readState(invocation, flags.operands[0] ?? "");
  const { serial } = viewOf(bytes);
  const subject = await subjectOf(invocation);
  const backend = await stateStoreOf(subject);
  const findings = [];
  await withStateLock(
    {
      backend,
      // A backend that is reached through one of the real tools is locked by that tool.
      lock: flags.isOn("lock", true) && (subject.engine === "builtin" || flags.isOn("git-state")),
      operation: "state-push",
      settings: subject.settings,
      signal: handleInterrupts(invocation).signal,
      log: (text) => terminal.out(`${text}
`),
      report: (finding) => findings.push(finding)
    },
    async () => {
      if (!flags.isOn("force")) await checkOverwrite(backend, bytes);
      await backend.write(bytes, "final");
    }
  );
  terminal.out(`Stored serial ${serial} at ${backend.location}.
`);
  printFindings(invocation, findings);
  return findings.length === 0 ? 0 : 1;
}
async function readState(invocation, file) {
  const bytes = await readOperand(invocation, file);
  const unpack = isPackedState2(bytes) ? unpackState2 : isPackedState(bytes) ? unpackState : void 0;
  try {
    const plain = unpack?.(bytes, allKeys(invocation.environment)) ?? bytes;
    return plain[0] === 239 && plain[1] === 187 && plain[2] === 191 ? plain.subarray(3) : plain;
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    throw new UserError(`"${file}" cannot be opened with PLANSEAL_KEY. ${error.message}`);
  }
}
async function checkOverwrite(backend, bytes) {
  const refuse = (cause) => {
    throw new UserError(`The state at ${backend.location} was left as it is. ${cause} To overwrite it, give -force.`);
  };
  const storedBytes = await backend.read();
  if (storedBytes === void 0 || Buffer.from(storedBytes).equals(bytes)) return;
  const pushed = viewOf(bytes);
  let stored = pushed;
  try {
    stored = viewOf(storedBytes);
  } catch (error) {
    refuse(messageOf(error));
  }
  const isEmpty = stored.outputs.size === 0 && [...stored.components.values()].every(({ objects }) => objects.size === 0);
  if (stored.lineage !== pushed.lineage) {
    if (!isEmpty) refuse(`Its lineage is ${stored.lineage}, and the file's is ${pushed.lineage}.`);
  } else if (stored.serial > pushed.serial)
    refuse(`It is newer: its serial is ${stored.serial}, and the file's is ${pushed.serial}.`);
  else if (stored.serial === pushed.serial)
    refuse(`It differs from the file, though both have serial ${stored.serial}.`);
}
export {
  statePull,
  statePush
};
