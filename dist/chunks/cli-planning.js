import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  VERSION
} from "./package.js";
import {
  assemblePlan
} from "./plan-assemble.js";
import {
  applySummaryText,
  progressText,
  stillText
} from "./render-progress-text.js";
import {
  planText
} from "./render-change-text.js";
import {
  outputsText
} from "./render-state-text.js";
import {
  createScrubber,
  secretsOf
} from "./diff-libesm-diff-array.js";
import {
  createEngine
} from "./engines-create.js";
import {
  printFindings,
  success
} from "./cli-messages-2.js";
import {
  printable
} from "./render-colors.js";
import {
  findingsOfError
} from "./engines-failures.js";
import {
  isPending
} from "./plan-counts.js";
import {
  objectKey,
  within
} from "./language-addresses.js";
import {
  UserError
} from "./system-errors.js";

// src/cli/planning.ts
async function planningEngine(flags, { settings, engine: name }) {
  const checker = flags.choice("cross-check", ["tofu", "terraform"]);
  if (checker === name) throw new UserError(`-cross-check=${checker} would compare that engine with itself.`);
  const engine = await createEngine(name, settings);
  if (checker === void 0) return engine;
  return (await import("./engines-cross-check.js")).crossChecked(
    engine,
    await createEngine(checker, { ...settings, lockFile: "ignore-writes" }),
    checker
  );
}
function planRequestOf(flags, signals, destroy = flags.isOn("destroy")) {
  if (destroy && flags.isOn("refresh-only")) throw new UserError("A plan cannot be both -destroy and -refresh-only.");
  const mode = destroy ? "destroy" : flags.isOn("refresh-only") ? "refresh-only" : "normal";
  return {
    mode,
    targets: flags.all("target"),
    excludes: flags.all("exclude"),
    replace: flags.all("replace"),
    refresh: flags.isOn("refresh", true),
    allowDeferral: flags.isOn("allow-deferral"),
    lock: flags.isOn("lock", true),
    omitFiles: !flags.has("out"),
    ...signals
  };
}
async function makePlan(engine, request, view) {
  const fragments = [];
  const filesRead = /* @__PURE__ */ new Set();
  for await (const event of engine.plan({ ...request, onFileRead: (path) => filesRead.add(path) })) {
    view.planEvent(event);
    if (event.kind !== "progress" && event.kind !== "log") fragments.push(event);
  }
  const plan = assemblePlan(fragments);
  view.planned(plan);
  return { plan, fragments, filesRead };
}

// src/cli/scrubbing.ts
var scrubbers = /* @__PURE__ */ new WeakMap();
function scrubberFor(plan) {
  const scrub = scrubbers.get(plan) ?? createScrubber(secretsOf(plan));
  scrubbers.set(plan, scrub);
  return scrub;
}
function scrubbedFinding(finding, scrub) {
  return { ...finding, summary: scrub(finding.summary), detail: scrub(finding.detail) };
}
function scrubbedEvent(event, plan) {
  if (event.kind === "finding") return { ...event, finding: scrubbedFinding(event.finding, scrubberFor(plan)) };
  if (event.kind === "log") return { ...event, text: scrubberFor(plan)(event.text) };
  if (event.kind === "result" || event.label === void 0) return event;
  return { ...event, label: { ...event.label, value: scrubberFor(plan)(event.label.value) } };
}

// src/cli/text-view.ts
var TICK_MILLISECONDS = 250;
var STILL_EVERY_SECONDS = 10;
var STATUS_AFTER_SECONDS = 1;
var TextView = class {
  #invocation;
  #running = /* @__PURE__ */ new Map();
  #phase;
  #lines = [];
  #findings = [];
  #examined = 0;
  #pending = 0;
  #settled = /* @__PURE__ */ new Set();
  constructor(invocation) {
    this.#invocation = invocation;
    invocation.defer(() => this.#endPhase());
  }
  say(text) {
    this.#flush();
    this.#invocation.terminal.out(text);
  }
  planEvent(event) {
    this.#beginPhase(() => `Planning... ${this.#examined} examined, ${this.#pending} to change`);
    if (event.kind === "progress" || event.kind === "log") this.#progress(event);
    if (event.kind !== "change") return;
    this.#examined++;
    if (isPending(event.change)) this.#pending++;
  }
  planned(plan) {
    this.#endPhase();
    const { color } = this.#invocation;
    if (!plan.errored || plan.changes.some(isPending)) this.say(planText(plan, { color }));
    printFindings(
      this.#invocation,
      plan.findings.map((finding) => scrubbedFinding(finding, scrubberFor(plan)))
    );
  }
  applyEvent(event, plan) {
    if (this.#phase === void 0) {
      const total = plan.changes.filter(isPending).length;
      this.#beginPhase(
        () => `Applying... ${Math.min(this.#settled.size, total)} of ${total} done, ${this.#running.size} running`
      );
    }
    if (event.kind === "finding") this.#findings.push(event.finding);
    else if (event.kind === "result") this.#applied(event.result, plan);
    else this.#progress(event);
  }
  #applied({ status, outcomes, outputs }, plan) {
    this.#endPhase();
    const { color } = this.#invocation;
    const cancelled = {
      severity: "error",
      summary: "The apply was interrupted",
      detail: "Plan again to see what is left to do."
    };
    const isBlamed = this.#findings.some(({ severity }) => severity === "error");
    this.say(`
${status === "applied" ? applySummaryText(plan, outcomes, { color }) : stoppedText(outcomes)}
`);
    if (status === "applied" && outputs.size > 0)
      this.say(`
${success(this.#invocation, "Outputs:")}

${outputsText(outputs)}`);
    printFindings(
      this.#invocation,
      status === "cancelled" && !isBlamed ? [...this.#findings, cancelled] : this.#findings
    );
  }
  #progress(event) {
    if (event.kind === "log") {
      this.#print(printable(event.address === void 0 ? event.text : `${event.address}: ${event.text}`));
      return;
    }
    const object = within(event.component, objectKey(event.address, event.deposed));
    const key = `${event.activity} ${object}`;
    const since = this.#running.get(key)?.since ?? performance.now();
    if (event.stage === "started") this.#running.set(key, { event, since, reminders: 0 });
    else this.#running.delete(key);
    if (event.stage === "finished" && event.activity !== "refresh") this.#settled.add(object);
    const { color, flags } = this.#invocation;
    if (!flags.isOn("concise")) this.#print(progressText(event, { color, seconds: secondsSince(since) }));
  }
  /** Thousands of lines can come in one turn of the event loop, and a write for each would be slow. */
  #print(line) {
    if (line && this.#lines.push(line.trimEnd()) === 1) setImmediate(() => this.#flush());
  }
  #flush() {
    if (this.#lines.length > 0) this.#invocation.terminal.out(`${this.#lines.join("\n")}
`);
    this.#lines = [];
  }
  #beginPhase(describe) {
    this.#phase ??= {
      since: performance.now(),
      describe,
      timer: setInterval(() => this.#tick(), TICK_MILLISECONDS).unref()
    };
  }
  #endPhase() {
    clearInterval(this.#phase?.timer);
    this.#phase = void 0;
    this.#running.clear();
    this.#settled.clear();
    this.#flush();
    this.#invocation.terminal.status("");
  }
  #tick() {
    const { color, terminal } = this.#invocation;
    for (const running of this.#running.values()) {
      const due = Math.floor(secondsSince(running.since) / STILL_EVERY_SECONDS);
      if (due > running.reminders) this.#print(stillText(running.event, due * STILL_EVERY_SECONDS, { color }));
      running.reminders = due;
    }
    const seconds = this.#phase === void 0 ? 0 : secondsSince(this.#phase.since);
    if (seconds >= STATUS_AFTER_SECONDS) terminal.status(`${this.#phase?.describe()} [${seconds}s elapsed]`);
  }
};
function stoppedText(outcomes) {
  const count = (status) => outcomes.filter((outcome) => outcome.status === status).length;
  return `Apply stopped. Changes: ${count("done")} done, ${count("failed")} failed, ${count("skipped")} not started.`;
}
function secondsSince(start) {
  return Math.floor((performance.now() - start) / 1e3);
}

// src/cli/view.ts
async function withView(invocation, command) {
  const { flags, terminal, environment } = invocation;
  if (!flags.isOn("json")) return command(new TextView(invocation));
  const { JsonEvents } = await import("./render-json-events.js");
  const events = new JsonEvents((line) => terminal.out(`${line.trimEnd()}
`), { version: VERSION });
  events.version();
  try {
    return await command({
      planEvent: (event) => events.planEvent(event),
      planned: (plan) => events.planSummary(plan),
      applyEvent: (event, plan) => events.applyEvent(event, plan),
      say: () => {
      }
    });
  } catch (error) {
    for (const finding of findingsOfError(error, "The command failed", environment))
      events.planEvent({ kind: "finding", finding });
    return 1;
  }
}

export {
  planningEngine,
  planRequestOf,
  makePlan,
  scrubbedEvent,
  withView
};
