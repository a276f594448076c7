import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  assemblePlan
} from "./plan-assemble.js";
import {
  comparePlans
} from "./plan-comparison.js";
import "./plan-json-plan-2.js";
import {
  errorFinding
} from "./engines-failures.js";
import "./plan-plan.js";
import "./language-schema-values.js";
import "./language-values-json.js";
import "./language-json.js";
import "./language-findings.js";
import "./language-diagnostics.js";
import "./language-hcl-expression-parser.js";
import "./language-values-convert.js";
import "./language-dialect.js";
import "./language-values-marks.js";
import "./state-backends-backend.js";
import "./language-values-construct.js";
import "./plan-address-steps.js";
import "./plan-counts.js";
import "./language-addresses.js";
import "./language-values-ordering.js";
import "./language-suggestion.js";
import "./language-quote.js";
import "./system-errors.js";
import "./runtime.js";

// src/engines/cross-check.ts
var MAX_DIFFERENCES_SHOWN = 25;
function crossChecked(engine, other, otherName) {
  return {
    inspect: () => engine.inspect(),
    plan: (request) => planWithBoth(engine, other, otherName, request),
    apply: (request) => engine.apply(request),
    backend: () => engine.backend(),
    storedState: () => engine.storedState()
  };
}
async function* planWithBoth(engine, other, otherName, request) {
  const fragments = [];
  for await (const event of engine.plan(request)) {
    if (isFragment(event)) fragments.push(event);
    if (event.kind !== "verdict" || event.verdict.errored) yield event;
  }
  const plan = assemblePlan(fragments);
  if (plan.errored) return;
  yield { kind: "log", text: `Cross-checking with ${otherName}` };
  const theirs = [];
  for await (const event of other.plan({ ...request, allowDeferral: false, omitFiles: true, onFileRead: void 0 })) {
    if (isFragment(event)) theirs.push(event);
  }
  const finding = disagreement(plan, assemblePlan(theirs), otherName);
  if (finding === void 0) {
    yield { kind: "log", text: `${otherName} plans the same changes.` };
    yield* fragments.slice(-1);
  } else {
    yield { kind: "finding", finding };
    yield { kind: "verdict", verdict: { errored: true, complete: false } };
  }
}
function disagreement(ours, theirs, otherName) {
  if (theirs.errored) {
    const errors = theirs.findings.filter(({ severity }) => severity === "error").slice(0, MAX_DIFFERENCES_SHOWN);
    const causes = errors.map(({ summary, detail }) => `${summary}: ${detail}`).join("\n\n");
    return errorFinding("The cross-check failed", `${otherName} could not plan this root.

${causes}`);
  }
  const differences = comparePlans(ours, theirs);
  if (differences.length === 0) return void 0;
  const lines = differences.slice(0, MAX_DIFFERENCES_SHOWN).map((difference) => `  ${differenceText(difference, otherName)}`);
  if (differences.length > lines.length) lines.push(`  and ${differences.length - lines.length} more`);
  const heading = `The ${ours.engine} engine and ${otherName} plan different changes, so neither plan can be applied.`;
  return errorFinding("The cross-check found a difference", [heading, "", ...lines].join("\n"));
}
function differenceText({ address, earlierAction, laterAction, parts }, otherName) {
  if (earlierAction === laterAction) return `${address}: they differ in ${parts.join(", ")}`;
  return `${address}: ${earlierAction ?? "no change"} here, and ${laterAction ?? "no change"} with ${otherName}`;
}
function isFragment(event) {
  return event.kind !== "progress" && event.kind !== "log";
}
export {
  crossChecked
};
