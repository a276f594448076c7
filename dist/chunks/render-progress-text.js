import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  outcomeKey
} from "./render-headline.js";
import {
  painter,
  printable
} from "./render-colors.js";
import {
  changeKey,
  countResourceChanges
} from "./plan-counts.js";
import {
  objectKey,
  within
} from "./language-addresses.js";

// src/render/progress-text.ts
var ACTIVITY_WORDS = {
  refresh: { doing: "Refreshing state", noun: "Refresh" },
  read: { doing: "Reading", noun: "Read" },
  import: { doing: "Preparing import", noun: "Import" },
  open: { doing: "Opening", noun: "Opening" },
  close: { doing: "Closing", noun: "Closing" },
  create: { doing: "Creating", noun: "Creation" },
  update: { doing: "Modifying", noun: "Modifications" },
  delete: { doing: "Destroying", noun: "Destruction" },
  forget: { doing: "Removing from the state", noun: "Removal from the state" },
  provision: { doing: "Provisioning", noun: "Provisioning" }
};
function progressText(event, options) {
  const isQuietEnd = event.stage === "finished" && ["refresh", "import", "provision"].includes(event.activity);
  if (isQuietEnd || event.stage === "failed") return "";
  return painter(options)("bold", progressMessage(event, options.seconds ?? 0));
}
function progressMessage(event, seconds) {
  const { doing, noun } = ACTIVITY_WORDS[event.activity];
  const label = event.label === void 0 ? "" : ` [${labelText(event)}]`;
  if (event.stage === "started") return `${subject(event)}: ${doing}...${label}`;
  const ending = event.stage === "failed" ? "errored" : "complete";
  return `${subject(event)}: ${noun} ${ending} after ${durationText(seconds)}${event.stage === "failed" ? "" : label}`;
}
function stillText(event, seconds, options) {
  const facts = [event.label && labelText(event), `${durationText(seconds)} elapsed`].filter(Boolean).join(", ");
  return painter(options)(
    "bold",
    `${subject(event)}: Still ${ACTIVITY_WORDS[event.activity].doing.toLowerCase()}... [${facts}]`
  );
}
function appliedCounts(plan, outcomes) {
  const done = new Set(outcomes.filter(({ status }) => status === "done").map(outcomeKey));
  return countResourceChanges(plan.changes.filter((change) => done.has(changeKey(change))));
}
function applySummaryText(plan, outcomes, options) {
  const counts = appliedCounts(plan, outcomes);
  const destroyed = `${counts.destroy + counts.replace} destroyed`;
  const parts = [
    counts.import > 0 ? `${counts.import} imported` : [],
    plan.mode === "destroy" ? destroyed : [`${counts.add + counts.replace} added`, `${counts.change} changed`, destroyed],
    counts.forget > 0 ? `${counts.forget} forgotten` : []
  ];
  const paint = painter(options);
  const text = `${plan.mode === "destroy" ? "Destroy" : "Apply"} complete! Resources: ${parts.flat().join(", ")}.`;
  return paint("bold", paint("green", text));
}
function durationText(seconds) {
  const whole = Math.round(seconds);
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  return `${hours > 0 ? `${hours}h` : ""}${whole >= 60 ? `${minutes}m` : ""}${whole % 60}s`;
}
function subject({ component, address, deposed }) {
  return printable(within(component, objectKey(address, deposed)));
}
function labelText({ label }) {
  return printable(`${label?.key}=${label?.value}`);
}

export {
  progressText,
  progressMessage,
  stillText,
  appliedCounts,
  applySummaryText
};
