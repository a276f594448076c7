import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  makePlan,
  planRequestOf,
  planningEngine,
  withView
} from "./cli-planning.js";
import {
  handleInterrupts
} from "./cli-interrupts.js";
import "./package.js";
import "./plan-assemble.js";
import "./render-progress-text.js";
import {
  RULE
} from "./render-change-text.js";
import "./render-state-text.js";
import "./render-diff-terminal.js";
import "./render-headline.js";
import "./render-reasons.js";
import "./diff-libesm-diff-array.js";
import "./plan-comparison.js";
import {
  checkBackendUnchanged
} from "./cli-stored.js";
import "./cli-operand.js";
import {
  subjectOf
} from "./cli-saved-backend.js";
import "./engines-create.js";
import {
  currentKey
} from "./cli-keys.js";
import "./cli-messages-2.js";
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
import "./plan-address-steps.js";
import {
  hasChanges
} from "./plan-counts.js";
import "./language-addresses.js";
import "./language-values-ordering.js";
import "./language-suggestion.js";
import "./system-files.js";
import "./language-quote.js";
import "./system-errors.js";
import "./runtime.js";

// src/cli/commands/plan.ts
var CHANGES_PRESENT = 2;
function plan(invocation) {
  const { flags, environment } = invocation;
  return withView(invocation, async (view) => {
    const out = flags.text("out") || void 0;
    if (out !== void 0) currentKey(environment);
    const request = planRequestOf(flags, handleInterrupts(invocation));
    const subject = await subjectOf(invocation);
    await checkBackendUnchanged(subject);
    const engine = await planningEngine(flags, subject);
    const made = await makePlan(engine, request, view);
    if (out !== void 0 && (!made.plan.errored || made.plan.components.length > 0)) {
      await (await import("./cli-saved-plan.js")).savePlan(invocation, subject, engine, made, out);
    }
    if (made.plan.errored) return 1;
    if (hasChanges(made.plan) && !environment.TF_IN_AUTOMATION) view.say(`
${RULE}

${nextStep(out)}
`);
    const hasWork = hasChanges(made.plan) || made.plan.deferred.length > 0;
    return hasWork && flags.isOn("detailed-exitcode") ? CHANGES_PRESENT : 0;
  });
}
function nextStep(out) {
  if (out === void 0)
    return "Note: this plan was not saved. To apply exactly these actions later, plan with -out=FILE.";
  return `Saved the plan to: ${out}

To apply exactly these actions, run:
    planseal apply ${JSON.stringify(out)}`;
}
export {
  plan
};
