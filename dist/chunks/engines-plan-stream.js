import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  streamOf
} from "./engines-builtin-plan-record.js";
import {
  errorFinding,
  findingsOfError
} from "./engines-failures.js";
import {
  findingOf
} from "./language-findings.js";
import {
  Diagnostics
} from "./language-diagnostics.js";

// src/engines/plan-stream.ts
function planStream(origin, settings, request, produce) {
  return streamOf(async (send) => {
    let header = initialHeader(origin, settings, request);
    let waiting = [];
    let errored = false;
    const emit = (event) => {
      if (event.kind === "finding" && event.finding.severity === "error") errored = true;
      if (waiting === void 0 || event.kind === "log" || event.kind === "progress") send(event);
      else waiting.push(event);
    };
    const report = (finding) => emit({ kind: "finding", finding });
    const begin = () => {
      if (waiting === void 0) return;
      send({ kind: "header", header });
      for (const event of waiting) send(event);
      waiting = void 0;
    };
    const output = {
      diagnostics: new Diagnostics((diagnostic) => report(findingOf(diagnostic))),
      timestamp: header.timestamp,
      describe: (facts) => {
        header = { ...header, ...facts };
      },
      begin,
      emit,
      report,
      log: (text) => send({ kind: "log", text })
    };
    const verdict = await produce(output).catch((error) => {
      for (const finding of findingsOfError(error, "Planning failed", settings.environment)) report(finding);
      return { complete: false };
    });
    if (request.signal.aborted) report(errorFinding("Planning was interrupted", "Nothing was changed."));
    begin();
    send({ kind: "verdict", verdict: { ...verdict, errored, complete: verdict.complete && !errored } });
  });
}
function initialHeader(origin, settings, { mode, targets, excludes, replace }) {
  return {
    ...origin,
    dialect: { name: settings.dialect ?? "tofu", assumed: settings.dialect === void 0 },
    mode,
    timestamp: (/* @__PURE__ */ new Date()).toISOString().replace(/\.\d+Z$/, "Z"),
    targets,
    excludes,
    replace,
    variables: /* @__PURE__ */ new Map(),
    applyTimeVariables: [],
    providers: [],
    stateLocation: void 0,
    stateIdentity: void 0
  };
}

export {
  planStream
};
