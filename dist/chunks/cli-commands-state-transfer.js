import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  isPackedState,
  unpackState
} from "./state-backup.js";
import {
  handleInterrupts
} from "./cli-interrupts.js";
import {
  isPackedGitState,
  unpackGitState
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
import {
  EMPTY_COMPONENT,
  EMPTY_STACK,
  managedObjectCount,
  parseComponentAddress,
  parseStackState,
  stackAddressText,
  writeStackState
} from "./language-stack-addresses.js";
import "./planner-stacks-files.js";
import {
  withStateLock
} from "./engines-outage.js";
import {
  parseState,
  writeState
} from "./state-format.js";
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
import {
  DIALECT_VERSIONS
} from "./language-dialect.js";
import "./language-values-marks.js";
import "./state-backends-kind.js";
import "./state-backends-backend.js";
import "./language-values-construct.js";
import "./system-encryption.js";
import "./language-addresses.js";
import "./language-values-ordering.js";
import {
  didYouMean
} from "./language-suggestion.js";
import "./system-files.js";
import "./language-quote.js";
import {
  UserError,
  messageOf
} from "./system-errors.js";
import "./runtime.js";

// src/engines/stack/transfer.ts
import { createHash, randomUUID } from "node:crypto";
function canonicalAddress(text) {
  const steps = parseComponentAddress(text);
  if (steps?.every(({ key }) => key === void 0 || typeof key === "string")) return stackAddressText(steps);
  throw new UserError(
    `${JSON.stringify(text)} is not the address of a component instance, such as component.db or component.db["eu"].`
  );
}
function exportComponent(stackBytes, component) {
  const address = canonicalAddress(component);
  const stack = stackBytes && parseStackState(stackBytes);
  const record = stack?.components.get(address);
  if (!stack || !record)
    throw new UserError(`The state holds no ${address}.${didYouMean(address, stack?.components.keys() ?? [])}`);
  const digest = createHash("sha256").update(`${stack.lineage} ${address}`).digest("hex");
  const lineage = digest.replace(/^(.{8})(.{4})(.{4})(.{4})(.{12}).*/, "$1-$2-$3-$4-$5");
  return writeState({ ...record.content, lineage, serial: stack.serial, toolVersion: DIALECT_VERSIONS.terraform });
}
function adoptComponent(stackBytes, component, rootBytes, force) {
  const address = canonicalAddress(component);
  const { objects, outputs, checks } = parseState(rootBytes);
  const stack = stackBytes ? parseStackState(stackBytes) : { ...EMPTY_STACK, lineage: randomUUID(), serial: 0 };
  const existing = stack.components.get(address);
  if (existing && managedObjectCount(existing) > 0 && !force) {
    throw new UserError(
      `${address} already has objects in the state, and they would be forgotten. To overwrite them, give -force.`
    );
  }
  const foreign = [...objects.values()].find(({ provider }) => provider.module !== "" || provider.key !== void 0);
  if (foreign) {
    throw new UserError(
      `${foreign.address.text} uses a provider that a module configures, or one with for_each, and a component has neither. Move that provider block to the root and apply, and then adopt the state.`
    );
  }
  const record = { ...existing ?? EMPTY_COMPONENT, content: { objects, outputs, checks } };
  return writeStackState({
    ...stack,
    serial: stack.serial + 1,
    components: new Map(stack.components).set(address, record)
  });
}

// src/cli/commands/state-transfer.ts
async function statePull(invocation) {
  const subject = await subjectOf(invocation);
  const component = componentOf(invocation, subject);
  const stored = await (await stateStoreOf(subject)).read();
  const bytes = component === void 0 ? stored : exportComponent(stored, component);
  if (bytes !== void 0) invocation.terminal.out(bytes);
  return 0;
}
async function statePush(invocation) {
  const { flags, terminal } = invocation;
  const bytes = await readState(invocation, flags.operands[0] ?? "");
  const subject = await subjectOf(invocation);
  const component = componentOf(invocation, subject);
  const isOfRoot = viewOf(bytes).components.has("");
  if (isOfRoot && subject.isStack && component === void 0) {
    throw new UserError("This is a root's state. To make it one component's, give -component=ADDRESS.");
  }
  if (!isOfRoot && (!subject.isStack || component !== void 0)) {
    throw new UserError(
      "This is a stack's state. Take one component out of it with `planseal state pull -component=ADDRESS`."
    );
  }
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
      const force = flags.isOn("force");
      if (component === void 0 && !force) await checkOverwrite(backend, bytes);
      const next = component === void 0 ? bytes : adoptComponent(await backend.read(), component, bytes, force);
      await backend.write(next, "final");
    }
  );
  terminal.out(`The state is stored at ${backend.location}.
`);
  printFindings(invocation, findings);
  return findings.length === 0 ? 0 : 1;
}
function componentOf({ flags }, { isStack }) {
  if (flags.has("component") && !isStack)
    throw new UserError("-component needs a stack, and this directory holds none.");
  return flags.text("component");
}
async function readState(invocation, file) {
  const bytes = await readOperand(invocation, file);
  const unpack = isPackedState(bytes) ? unpackState : isPackedGitState(bytes) ? unpackGitState : void 0;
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
