import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  currentState
} from "./cli-stored.js";
import "./cli-operand.js";
import "./cli-saved-backend.js";
import "./engines-create.js";
import "./cli-keys.js";
import "./language-stack-addresses.js";
import "./planner-stacks-files.js";
import "./state-format.js";
import "./engines-state-id.js";
import "./engines-root-paths.js";
import "./engines-failures.js";
import "./state-state.js";
import {
  parsePattern
} from "./language-address-parsing.js";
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
import {
  compareInstances,
  patternText,
  within
} from "./language-addresses.js";
import {
  compareStrings
} from "./language-values-ordering.js";
import "./language-suggestion.js";
import "./system-files.js";
import "./language-quote.js";
import {
  UserError
} from "./system-errors.js";
import "./runtime.js";

// src/cli/commands/state-list.ts
async function stateList(invocation) {
  const { flags, terminal } = invocation;
  const filters = flags.operands.map(canonicalAddress);
  const state = await currentState(invocation);
  if (state === void 0) throw new UserError("No state file was found: nothing has been applied here yet.");
  const listed = [...state.components].sort(([a], [b]) => compareStrings(a, b)).flatMap(
    ([component, { objects }]) => [...objects.values()].sort((a, b) => compareInstances(a.address, b.address)).map((object) => ({ object, address: within(component, object.address.text) }))
  );
  const unmatched = filters.find((filter) => !listed.some(({ address }) => covers(filter, address)));
  if (unmatched !== void 0) throw new UserError(`The state holds nothing at ${unmatched}.`);
  const id = flags.text("id");
  const lines = listed.filter(({ address }) => filters.length === 0 || filters.some((filter) => covers(filter, address))).filter(({ object }) => id === void 0 || idOf(object) === id).map(({ address }) => `${address}
`);
  terminal.out([...new Set(lines)].join(""));
  return 0;
}
function canonicalAddress(text) {
  if (/^(component|stack)\./.test(text)) return text;
  const pattern = parsePattern(text);
  if (pattern === void 0) throw new UserError(`"${text}" is not the address of a module or a resource.`);
  return patternText(pattern);
}
function covers(filter, address) {
  return address === filter || address.startsWith(`${filter}.`) || address.startsWith(`${filter}[`);
}
function idOf({ attributes }) {
  return typeof attributes === "string" ? JSON.parse(attributes).id : attributes.get("id");
}
export {
  stateList
};
