import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  fingerprintOf,
  isSeal,
  openSeal
} from "./plan-encoding-bytes.js";
import {
  assemblePlan
} from "./plan-assemble.js";
import {
  readOperand
} from "./cli-operand.js";
import {
  allKeys
} from "./cli-keys.js";
import "./plan-plan.js";
import "./language-values-marks.js";
import "./language-values-construct.js";
import "./system-encryption.js";
import "./language-addresses.js";
import "./language-values-ordering.js";
import "./language-quote.js";
import {
  UserError
} from "./system-errors.js";
import "./runtime.js";

// src/cli/commands/show.ts
var UNNAMED_UNIT = { directory: ".", workspace: "default", deployment: void 0, label: void 0 };
async function show(invocation) {
  const { flags, environment } = invocation;
  if (flags.isOn("json") && flags.isOn("markdown")) throw new UserError("Give -json or -markdown, and not both.");
  const [file] = flags.operands;
  const bytes = file === void 0 ? void 0 : await readOperand(invocation, file);
  if (bytes !== void 0 && isSeal(bytes)) {
    const { fragments, unit } = openSeal(bytes, allKeys(environment), { allowUnencrypted: true });
    return showPlan(invocation, assemblePlan(fragments), unit, fingerprintOf(bytes));
  }
  const text = bytes && decodeText(bytes);
  if (text?.startsWith("PK")) {
    throw new UserError(
      `"${file}" is a plan in the real tools' own format. Show what \`tofu show -json\` or \`terraform show -json\` prints for it.`
    );
  }
  if (text !== void 0 && !isStateFile(text)) {
    const { fragmentsFromJsonPlan } = await import("./plan-read-json-plan.js");
    return showPlan(invocation, assemblePlan(fragmentsFromJsonPlan(text)), UNNAMED_UNIT, void 0);
  }
  if (flags.isOn("markdown")) throw new UserError("-markdown shows a plan, so it needs the file of one.");
  return (await import("./cli-commands-show-state.js")).showState(invocation, bytes);
}
async function showPlan(invocation, plan, unit, fingerprint) {
  const { flags, terminal, color } = invocation;
  if (flags.isOn("json")) {
    terminal.out(`${(await import("./plan-json-plan.js")).jsonPlan(plan).trimEnd()}
`);
  } else if (flags.isOn("markdown")) {
    const { renderComment } = await import("./render-comment.js");
    const status = plan.errored ? "failed" : "planned";
    terminal.out(`${renderComment({ units: [{ unit, status, plan, fingerprint }] }).trimEnd()}
`);
  } else {
    terminal.out((await import("./render-plan-text.js")).planText(plan, { color }));
  }
  return 0;
}
function decodeText(bytes) {
  return new TextDecoder(bytes[0] === 255 && bytes[1] === 254 ? "utf-16le" : "utf-8").decode(bytes);
}
function isStateFile(text) {
  try {
    const json = JSON.parse(text);
    return json.format_version === void 0 && (json.lineage !== void 0 || json.version !== void 0);
  } catch {
    return false;
  }
}
export {
  show
};
