import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  checkSavedPlan
} from "./cli-saved-plan-2.js";
import {
  openSeal
} from "./plan-encoding-bytes.js";
import {
  makePlan,
  planRequestOf,
  planningEngine,
  scrubbedEvent,
  withView
} from "./cli-planning.js";
import {
  handleInterrupts
} from "./cli-interrupts.js";
import "./package.js";
import {
  assemblePlan
} from "./plan-assemble.js";
import "./render-progress-text.js";
import "./render-change-text.js";
import "./render-state-text.js";
import "./render-diff-terminal.js";
import "./plan-unit.js";
import "./render-headline.js";
import "./render-reasons.js";
import "./diff-libesm-diff-array.js";
import "./plan-comparison.js";
import {
  checkBackendUnchanged
} from "./cli-stored.js";
import {
  readOperand
} from "./cli-operand.js";
import {
  subjectOf
} from "./cli-saved-backend.js";
import {
  createEngine
} from "./engines-create.js";
import {
  allKeys
} from "./cli-keys.js";
import "./cli-messages-2.js";
import "./render-finding-text-2.js";
import "./render-colors.js";
import "./plan-json-plan-2.js";
import "./language-stack-addresses.js";
import "./planner-stacks-files.js";
import "./engines-plan-files.js";
import "./engines-engine.js";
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
import {
  DEFAULT_WORKSPACE
} from "./state-backends-kind.js";
import "./state-backends-backend.js";
import "./language-values-construct.js";
import {
  PLANNING
} from "./cli-catalog.js";
import "./system-encryption.js";
import "./plan-address-steps.js";
import {
  hasChanges
} from "./plan-counts.js";
import "./engines-changed-inputs.js";
import "./language-addresses.js";
import "./system-git.js";
import "./system-process.js";
import "./language-values-ordering.js";
import "./language-suggestion.js";
import "./system-files.js";
import "./language-quote.js";
import {
  UserError
} from "./system-errors.js";
import "./runtime.js";

// src/cli/commands/apply.ts
import { writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
function apply(invocation) {
  const [file] = invocation.flags.operands;
  return withView(
    invocation,
    (view) => file === void 0 ? planAndApply(invocation, view, invocation.flags.isOn("destroy")) : applySaved(invocation, view, file)
  );
}
function destroy(invocation) {
  return withView(invocation, (view) => planAndApply(invocation, view, true));
}
async function applySaved(invocation, view, file) {
  const { flags, environment } = invocation;
  const seal = openSeal(await readOperand(invocation, file), allKeys(environment));
  const plan = assemblePlan(seal.fragments);
  const sealed = {
    destroy: [String(plan.mode === "destroy")],
    "refresh-only": [String(plan.mode === "refresh-only")],
    refresh: ["true", "false"],
    "allow-deferral": ["true", "false"],
    target: plan.targets,
    exclude: plan.excludes,
    replace: plan.replace,
    engine: [plan.engine],
    dialect: [plan.dialect.name],
    "apply-time-variable": flags.all("apply-time-variable").filter((name) => !plan.variables.has(name))
  };
  const conflict = flags.given.find(
    ({ name, value }) => Object.hasOwn(PLANNING, name) && !sealed[name]?.includes(value)
  );
  if (conflict !== void 0)
    throw new UserError(`-${conflict.name} shapes a plan, so it cannot change a saved one. Plan again with it.`);
  const subject = await subjectOf(invocation, { deployment: seal.unit.deployment });
  await checkSavedPlan(invocation, subject, seal, plan, file);
  return applyPlan(
    invocation,
    view,
    await createEngine(plan.engine, subject.settings),
    plan,
    handleInterrupts(invocation)
  );
}
async function planAndApply(invocation, view, isDestroy) {
  const { flags, canAsk, terminal } = invocation;
  const isApproved = flags.isOn("auto-approve");
  if (!isApproved && flags.isOn("json"))
    throw new UserError("-json cannot ask for approval. Give a saved plan, or -auto-approve.");
  const signals = handleInterrupts(invocation);
  const request = planRequestOf(flags, signals, isDestroy);
  const subject = await subjectOf(invocation);
  await checkBackendUnchanged(subject);
  const answers = [];
  const settings = rememberingAnswers(subject.settings, answers);
  const { plan } = await makePlan(await planningEngine(flags, { ...subject, settings }), request, view);
  if (plan.errored) return 1;
  if (hasChanges(plan) && !isApproved) {
    if (!canAsk)
      throw new UserError("There is no terminal to ask for approval. Apply a saved plan, or give -auto-approve.");
    view.say(question(plan, settings.workspace));
    if ((await terminal.ask("  Enter a value: ")).trim() !== "yes") {
      view.say(`${isDestroy ? "Destroy" : "Apply"} cancelled.
`);
      return 1;
    }
  }
  const engine = await createEngine(plan.engine, { ...settings, variables: [...settings.variables, ...answers] });
  return applyPlan(invocation, view, engine, plan, signals);
}
function rememberingAnswers(settings, answers) {
  const { askForVariable } = settings;
  if (askForVariable === void 0) return settings;
  return {
    ...settings,
    askForVariable: async (variable) => {
      const text = await askForVariable(variable);
      answers.push({ kind: "value", name: variable.name, text, secret: false });
      return text;
    }
  };
}
function question({ mode }, workspace) {
  const where = workspace === DEFAULT_WORKSPACE ? "" : ` in workspace "${workspace}"`;
  const questions = {
    normal: `Do you want to perform these actions${where}?`,
    destroy: `Do you really want to destroy all resources${where}? There is no undo.`,
    "refresh-only": `Do you want to record these changes in the state${where}?`
  };
  return `
${questions[mode]}
  Only 'yes' will be accepted to approve.

`;
}
async function applyPlan(invocation, view, engine, plan, signals) {
  let status = 1;
  for await (const event of engine.apply({
    plan,
    lock: invocation.flags.isOn("lock", true),
    keepLocalFiles: true,
    ...signals
  })) {
    if (event.kind === "result" && event.result.unsavedState !== void 0) {
      const path = await rescue(invocation.directory, event.result.unsavedState);
      const flags = invocation.flags.isOn("git-state") ? " -git-state" : "";
      const detail = `It is in ${path}. Before anything else, store it:

    planseal state push${flags} ${JSON.stringify(path)}`;
      view.applyEvent(
        { kind: "finding", finding: { severity: "error", summary: "The new state is only on this disk", detail } },
        plan
      );
    }
    view.applyEvent(scrubbedEvent(event, plan), plan);
    if (event.kind === "result" && event.result.status === "applied") status = 0;
  }
  return status;
}
function rescue(directory, state) {
  const save = async (path) => {
    await writeFile(path, state, { flag: "wx", mode: 384 });
    return path;
  };
  const dated = `errored-${Date.now()}.tfstate`;
  return save(join(directory, "errored.tfstate")).catch(() => save(join(directory, dated))).catch(() => save(join(tmpdir(), dated)));
}
export {
  apply,
  destroy
};
