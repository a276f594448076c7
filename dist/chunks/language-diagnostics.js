import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/language/diagnostics.ts
var Diagnostics = class {
  all = [];
  /** Counts repeats too, so comparing it before and after a step tells whether that step failed. */
  errorCount = 0;
  #onReport;
  #seen;
  constructor(onReport) {
    this.#onReport = onReport;
  }
  get hasErrors() {
    return this.errorCount > 0;
  }
  report(diagnostic) {
    if (diagnostic.severity === "error") this.errorCount++;
    const { severity, summary, detail, range, address } = diagnostic;
    const key = [severity, summary, detail, range?.file.name, range?.start, range?.end, address].join("\0");
    this.#seen ??= /* @__PURE__ */ new Set();
    if (this.#seen.has(key)) return;
    this.#seen.add(key);
    this.all.push(diagnostic);
    this.#onReport?.(diagnostic);
  }
  error(summary, detail, range) {
    this.report({ severity: "error", summary, detail, range });
  }
  warning(summary, detail, range) {
    this.report({ severity: "warning", summary, detail, range });
  }
};

export {
  Diagnostics
};
