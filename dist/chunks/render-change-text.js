import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  paintedSymbol,
  terminalLine
} from "./render-diff-terminal.js";
import {
  DEFERRAL_CAUSES,
  relevantDrift,
  terminalReason
} from "./render-reasons.js";
import {
  Secrets,
  assignmentLines,
  bodyLines,
  diffOutput,
  diffResource,
  secretsOf,
  widest
} from "./diff-libesm-diff-array.js";
import {
  counted,
  painter,
  printable,
  quoted,
  wrapped
} from "./render-colors.js";
import {
  knownJson
} from "./plan-json-plan-2.js";
import {
  changeAddress,
  changeKey,
  countChanges,
  hasChanges,
  isPending,
  isReplacement
} from "./plan-counts.js";
import {
  within
} from "./language-addresses.js";

// src/render/change-text.ts
var ACTION_SYMBOLS = {
  "no-op": "",
  create: "+",
  read: "<=",
  update: "~",
  delete: "-",
  "delete-then-create": "-/+",
  "create-then-delete": "+/-",
  forget: ".",
  "forget-then-create": "./+"
};
function changeText(change, context) {
  const reason = terminalReason(change, (address) => nameOf(address, context));
  const notes = [
    change.action === "delete" && change.deposed !== void 0 ? "left over from a partially-failed replacement of this instance" : reason,
    change.action === "no-op" ? void 0 : movedFrom(change, context),
    change.action === "no-op" ? void 0 : importedFrom(change, context)
  ];
  const warning = change.importing && isReplacement(change.action) && "Warning: this will destroy the imported resource";
  const comments = [
    heading(change, context),
    ...parenthesised(notes),
    ...warning ? [context.paint("yellow", warning)] : []
  ];
  return resourceText(change, comments, context);
}
function driftText(change, context) {
  if (change.action === "no-op") return resourceText(change, [heading(change, context)], context);
  const title = `${subject(change, context)} ${change.action === "delete" ? "has been deleted" : "has changed"}`;
  return resourceText(change, [title, ...parenthesised([movedFrom(change, context)])], context);
}
function deferredText({ change, reason, waitsFor }, context) {
  const waiting = waitsFor.length > 0 ? `waits for ${nameOf(waitsFor.join(", "), context)}` : void 0;
  const notes = parenthesised([`because ${DEFERRAL_CAUSES[reason]}`, waiting]);
  return resourceText(change, [`${subject(change, context)} was deferred`, ...notes], context);
}
function resourceText(change, comments, context) {
  const { paint, plan } = context;
  const { mode, type, name } = change.address;
  const opening = `${mode === "managed" ? "resource" : mode} ${nameOf(`${quoted(type)} ${quoted(name)}`, context)} {`;
  const body = bodyLines(diffResource(change, plan.schemas, context), { paint }, change.importing !== void 0);
  return [
    ...comments.map((comment) => `  # ${comment}`),
    `${paintedSymbol(ACTION_SYMBOLS[change.action], paint)} ${opening}${body.length === 0 ? "}" : ""}`,
    ...body.map((line) => terminalLine(line, paint)),
    ...body.length === 0 ? [] : ["    }"]
  ].join("\n");
}
function heading(change, context) {
  const address = subject(change, context);
  const alarm = (word) => context.paint("bold", context.paint("red", word));
  switch (change.action) {
    case "no-op": {
      const previous = previousAddress(change, context);
      if (previous === void 0) return `${address} ${change.importing ? "will be imported" : "is unchanged"}`;
      return `${context.paint("bold", previous)} has moved to ${address}`;
    }
    case "create":
      return `${address} will be created`;
    case "read":
      return `${address} will be read during apply`;
    case "update":
      return `${address} will be updated in-place`;
    case "delete":
      return `${address} will be ${alarm("destroyed")}`;
    case "forget":
      return `${address} will be removed from the state ${alarm("but will not be destroyed")}`;
    case "forget-then-create":
      return `${address} must be replaced; the old object is forgotten, ${alarm("not destroyed")}`;
    case "delete-then-create":
    case "create-then-delete":
      return `${address} ${replacementWords(change, alarm("replaced"), context)}`;
  }
}
function replacementWords({ reason }, replaced, { plan }) {
  if (reason === "replace_by_request") return `will be ${replaced}, as requested`;
  if (reason === "replace_by_triggers") return `will be ${replaced} due to changes in replace_triggered_by`;
  if (reason !== "replace_because_tainted") return `must be ${replaced}`;
  return `is tainted, so ${plan.dialect.name === "tofu" ? "it " : ""}must be ${replaced}`;
}
function subject(change, context) {
  return context.paint("bold", nameOf(changeKey(change), context));
}
function nameOf(address, { secrets }) {
  return printable(secrets.scrubName(address));
}
function previousAddress(change, context) {
  const previous = change.previousAddress && within(change.component, change.previousAddress.text);
  return previous === void 0 || previous === changeAddress(change) ? void 0 : nameOf(previous, context);
}
function movedFrom(change, context) {
  const previous = previousAddress(change, context);
  return previous && `moved from ${previous}`;
}
function importedFrom({ importing }, { secrets }) {
  if (importing === void 0) return void 0;
  if (importing.id) return `imported from ${quoted(secrets.scrub(importing.id))}`;
  return importing.identity ? `imported from ${printable(secrets.scrub(knownJson(importing.identity)))}` : "will be imported first";
}
function parenthesised(notes) {
  return notes.flatMap((note) => note === void 0 ? [] : [`(${note})`]);
}

// src/render/plan-text.ts
var TEXT_WIDTH = 77;
var RULE = "\u2500".repeat(TEXT_WIDTH);
var LEGEND = [
  ["create", "create"],
  ["update", "update in-place"],
  ["delete", "destroy"],
  ["delete-then-create", "destroy and then create replacement"],
  ["create-then-delete", "create replacement and then destroy"],
  ["read", "read (data resources)"],
  ["forget", "forget"],
  ["forget-then-create", "forget and then create replacement"]
];
function planText(plan, options) {
  const context = {
    plan,
    paint: painter(options),
    secrets: new Secrets(secretsOf(plan), options.secrets),
    equalLengthsByPosition: plan.dialect.name === "terraform"
  };
  const sections = [driftSection(context), deferredSection(context), changesSection(context)];
  const text = sections.filter((paragraphs) => paragraphs.length > 0).map((paragraphs) => paragraphs.join("\n\n")).join(`

${context.paint("grey", RULE)}

`);
  return text === "" ? "" : `
${text}
`;
}
function tallyText(counts) {
  const parts = [
    counts.import > 0 ? `${counts.import} to import` : [],
    `${counts.add + counts.replace} to add`,
    `${counts.change} to change`,
    `${counts.destroy + counts.replace} to destroy`,
    counts.forget > 0 ? `${counts.forget} to forget` : []
  ];
  return `${parts.flat().join(", ")}.`;
}
function paragraph(text) {
  return wrapped(text, TEXT_WIDTH).join("\n");
}
function driftSection(context) {
  const { plan, paint } = context;
  const isRefreshOnly = plan.mode === "refresh-only";
  const drift = isRefreshOnly ? plan.drift : hasChanges(plan) ? relevantDrift(plan) : [];
  if (drift.length === 0) return [];
  return [
    `${paint("bold", paint("cyan", "Note:"))} ${paint("bold", "Objects have changed outside of Planseal")}`,
    paragraph("These objects are no longer as the last apply left them, which may have affected this plan:"),
    ...drift.map((change) => driftText(change, context)),
    paragraph(
      isRefreshOnly ? "This is a refresh-only plan, so it undoes none of this. Applying it records the new values in the state, and changes no remote object." : "The plan below may undo these changes or act on them, unless the configuration now says the same or lists them in ignore_changes."
    )
  ];
}
function deferredSection(context) {
  const { plan, paint } = context;
  if (plan.deferred.length === 0) return [];
  return [
    `${paint("bold", paint("cyan", "Note:"))} ${paint("bold", "This is a partial plan")}`,
    paragraph(
      `${counted(plan.deferred.length, "change")} cannot be planned yet. What follows is a preview, and is not applied; plan again after this apply.`
    ),
    ...plan.deferred.map((deferred) => deferredText(deferred, context))
  ];
}
function changesSection(context) {
  const { plan, paint } = context;
  const pending = plan.changes.filter(isPending);
  const forgotten = plan.components.filter(({ address, action }) => address !== "" && action === "forget");
  const outputs = outputsSection(context);
  if (pending.length + forgotten.length === 0) {
    if (outputs.length === 0) return nothingToDo(context);
    if (plan.errored) return outputs;
    return [
      ...outputs,
      paragraph("Applying this plan saves these outputs to the state, and changes no real infrastructure.")
    ];
  }
  const lead = plan.errored ? "Planseal planned the following actions, but then encountered a problem:" : "Planseal will perform the following actions:";
  return [
    ...legend(pending, context),
    lead,
    ...pending.map((change) => changeText(change, context)),
    ...forgotten.map(
      ({ address }) => `  # ${printable(context.secrets.scrubName(address))} will be removed from the state`
    ),
    `${paint("bold", "Plan:")} ${tallyText(countChanges(plan))}`,
    ...outputs
  ];
}
function legend(pending, { paint }) {
  const used = new Set(pending.map(({ action }) => action));
  const entries = LEGEND.filter(([action]) => used.has(action));
  if (entries.length === 0) return [];
  const lead = paragraph(
    "Planseal used the selected providers to generate the following execution plan. Resource actions are indicated with the following symbols:"
  );
  return [
    [lead, ...entries.map(([action, words]) => `${paintedSymbol(ACTION_SYMBOLS[action], paint)} ${words}`)].join("\n")
  ];
}
function outputsSection(context) {
  const { plan, paint } = context;
  const changed = plan.outputs.filter(({ action }) => action !== "no-op");
  if (changed.length === 0) return [];
  const members = changed.map((output) => ({ name: printable(output.name), diff: diffOutput(output, context) }));
  const lines = assignmentLines(members, widest(plan.outputs), { paint });
  return [[paint("bold", "Changes to Outputs:"), ...lines.map((line) => terminalLine(line, paint))].join("\n")];
}
function nothingToDo({ plan, paint }) {
  const verdict = (color, lead, rest) => [
    `${paint("bold", paint(color, lead))} ${paint("bold", rest)}`
  ];
  if (plan.errored)
    return verdict("red", "Planning failed.", "Planseal encountered an error while generating this plan.");
  if (plan.deferred.length > 0) return verdict("green", "No current changes.", "All that is left to do is deferred.");
  switch (plan.mode) {
    case "refresh-only":
      if (plan.drift.length > 0) return [];
      return verdict("green", "No changes.", "Your infrastructure still matches the configuration.");
    case "destroy":
      return verdict("green", "No changes.", "No objects need to be destroyed.");
    case "normal":
      return verdict("green", "No changes.", "Your infrastructure matches the configuration.");
  }
}

export {
  TEXT_WIDTH,
  RULE,
  planText,
  tallyText
};
