import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  appliedCounts,
  applySummaryText,
  progressMessage
} from "./render-progress-text.js";
import {
  tallyText
} from "./render-change-text.js";
import "./render-diff-terminal.js";
import "./render-headline.js";
import "./render-reasons.js";
import "./diff-libesm-diff-array.js";
import "./plan-comparison.js";
import {
  findingJson
} from "./render-finding-text-2.js";
import "./render-colors.js";
import {
  isSensitiveOutput,
  knownJson
} from "./plan-json-plan-2.js";
import "./plan-plan.js";
import "./language-schema-values.js";
import {
  typeToJson
} from "./language-values-json.js";
import {
  RawJson,
  writeJson
} from "./language-json.js";
import "./language-values-convert.js";
import "./language-dialect.js";
import {
  SENSITIVE
} from "./language-values-marks.js";
import "./language-values-construct.js";
import "./plan-address-steps.js";
import {
  changeKey,
  countChanges,
  isPending
} from "./plan-counts.js";
import {
  UNKNOWN_KEY,
  keyText,
  objectKey,
  resourceText,
  within
} from "./language-addresses.js";
import {
  compareStrings
} from "./language-values-ordering.js";
import "./language-quote.js";
import "./runtime.js";

// src/render/json-events.ts
var UI_VERSION = "1.2";
var ACTIONS = {
  "no-op": "noop",
  create: "create",
  read: "read",
  update: "update",
  delete: "delete",
  "delete-then-create": "replace",
  "create-then-delete": "replace",
  forget: "remove",
  "forget-then-create": "replace"
};
var REASONS = /* @__PURE__ */ new Map([
  ["replace_because_tainted", "tainted"],
  ["replace_by_request", "requested"],
  ["replace_by_triggers", "replace_triggered_by"],
  ["replace_because_cannot_update", "cannot_update"]
]);
var STAGES = {
  started: "start",
  finished: "complete",
  failed: "errored"
};
var JsonEvents = class {
  #write;
  #version;
  #now;
  #startTimes = /* @__PURE__ */ new Map();
  constructor(write, { version, now = Date.now }) {
    this.#write = write;
    this.#version = version;
    this.#now = now;
  }
  version() {
    this.#emit("version", `Planseal, as ${this.#version}`, { terraform: this.#version, ui: UI_VERSION });
  }
  planEvent(event) {
    if (event.kind === "progress" || event.kind === "log") this.#progress(event);
    else if (event.kind === "finding") this.finding(event.finding);
    else if (event.kind === "change") this.plannedChange(event.change);
    else if (event.kind === "drift") {
      const message = `${changeKey(event.change)}: Drift detected (${actionOf(event.change)})`;
      this.#emit("resource_drift", message, { change: changeJson(event.change) });
    } else if (event.kind === "deferred") {
      const { change, reason } = event.deferred;
      this.#emit("deferred_change", `${changeKey(change)}: Deferred (${reason})`, {
        deferred: { reason, change: changeJson(change) }
      });
    }
  }
  plannedChange(change) {
    if (!isPending(change)) return;
    this.#emit("planned_change", `${changeKey(change)}: Plan to ${actionOf(change)}`, { change: changeJson(change) });
  }
  planSummary(plan) {
    if (plan.errored) return;
    const counts = countChanges(plan);
    const changes = { ...countsJson(counts), deferred: counts.deferred || void 0, operation: "plan" };
    this.#emit("change_summary", `Plan: ${tallyText(counts)}`, { changes });
    if (plan.outputs.length === 0) return;
    const outputs = plan.outputs.map(
      (each) => [each.name, { sensitive: isSensitiveOutput(each), action: ACTIONS[each.action] }]
    );
    this.#emit("outputs", `Outputs: ${outputs.length}`, { outputs: new Map(outputs) });
  }
  applyEvent(event, plan) {
    if (event.kind === "finding") this.finding(event.finding);
    else if (event.kind === "result") this.#result(event.result, plan);
    else this.#progress(event);
  }
  finding(finding) {
    const [label, level] = finding.severity === "error" ? ["Error", "error"] : ["Warning", "warn"];
    this.#emit("diagnostic", `${label}: ${finding.summary}`, { diagnostic: findingJson(finding) }, level);
  }
  #result({ status, outcomes, outputs }, plan) {
    if (status !== "applied") return;
    const changes = {
      ...countsJson(appliedCounts(plan, outcomes)),
      operation: plan.mode === "destroy" ? "destroy" : "apply"
    };
    this.#emit("change_summary", applySummaryText(plan, outcomes, { color: false }), { changes });
    const sorted = [...outputs].sort(([a], [b]) => compareStrings(a, b));
    this.#emit("outputs", `Outputs: ${outputs.size}`, {
      outputs: new Map(sorted.map(([name, value]) => [name, outputJson(value)]))
    });
  }
  #progress(event) {
    if (event.kind === "log") {
      if (event.address === void 0) this.#emit("log", event.text, {});
      else
        this.#emit("provision_progress", `${event.address}: ${event.text}`, {
          hook: { resource: { addr: event.address }, output: event.text }
        });
      return;
    }
    const { activity, stage, component, address, label } = event;
    const key = `${activity} ${within(component, objectKey(address, event.deposed))}`;
    const seconds = Math.round((this.#now() - (this.#startTimes.get(key) ?? this.#now())) / 1e3);
    if (stage === "started") this.#startTimes.set(key, this.#now());
    else this.#startTimes.delete(key);
    const family = familyOf(activity);
    if (family === void 0 || family === "refresh" && stage === "failed") return;
    const hasAction = family === "apply" || family === "ephemeral_op";
    const hook = {
      resource: resourceJson(component, address),
      action: hasAction ? activity : void 0,
      id_key: label?.key,
      id_value: label?.value,
      elapsed_seconds: hasAction && stage !== "started" ? seconds : void 0
    };
    this.#emit(`${family}_${STAGES[stage]}`, progressMessage(event, seconds), { hook });
  }
  #emit(type, message, fields, level = "info") {
    const timestamp = new Date(this.#now()).toISOString().replace("Z", "000Z");
    this.#write(
      writeJson({
        "@level": level,
        "@message": message,
        "@module": "terraform.ui",
        "@timestamp": timestamp,
        ...fields,
        type
      })
    );
  }
};
function familyOf(activity) {
  if (activity === "import" || activity === "forget") return void 0;
  if (activity === "refresh" || activity === "provision") return activity;
  return activity === "open" || activity === "close" ? "ephemeral_op" : "apply";
}
function actionOf({ action, importing, previousAddress }) {
  if (action !== "no-op") return ACTIONS[action];
  return importing ? "import" : previousAddress ? "move" : ACTIONS[action];
}
function changeJson(change) {
  const { component, address, previousAddress, reason, importing } = change;
  return {
    resource: resourceJson(component, address),
    previous_resource: previousAddress && resourceJson(component, previousAddress),
    action: actionOf(change),
    reason: reason && (REASONS.get(reason) ?? reason),
    importing: importing && { id: importing.id }
  };
}
function resourceJson(component, address) {
  const { module, type, name, key } = address;
  return {
    addr: within(component, address.text),
    module: module.text === "" ? component : within(component, module.text),
    resource: resourceText(address) + keyText(key),
    implied_provider: type.split("_")[0],
    resource_type: type,
    resource_name: name,
    resource_key: key === UNKNOWN_KEY || key === void 0 ? null : key
  };
}
function countsJson({ add, change, replace, destroy, forget, import: imported }) {
  return { add: add + replace, change, import: imported, remove: destroy + replace, forget };
}
function outputJson(value) {
  const sensitive = (value.deepMarks & SENSITIVE) !== 0;
  return { sensitive, type: typeToJson(value.type), value: sensitive ? void 0 : new RawJson(knownJson(value)) };
}
export {
  JsonEvents
};
