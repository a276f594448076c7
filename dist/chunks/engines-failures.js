import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  JsonNumber,
  isJsonArray,
  isJsonObject,
  writeJson
} from "./language-json.js";
import {
  findingOf
} from "./language-findings.js";
import {
  StateLockedError
} from "./state-backends-backend.js";
import {
  UserError,
  messageOf
} from "./system-errors.js";

// src/state/json-fields.ts
var InvalidStateError = class extends UserError {
  constructor(cause) {
    super(`The state cannot be read: ${cause}`);
  }
};
var Fields = class {
  #entries;
  #place;
  constructor(json, place) {
    if (!isJsonObject(json)) throw new InvalidStateError(`${place} must be a JSON object.`);
    this.#entries = json;
    this.#place = place;
  }
  get(name) {
    return this.#entries.get(name) ?? void 0;
  }
  text(name) {
    return this.optionalText(name) ?? this.reject(name, "is missing");
  }
  optionalText(name) {
    const json = this.get(name);
    return json === void 0 || typeof json === "string" ? json : this.reject(name, "must be a string");
  }
  flag(name) {
    const json = this.get(name) ?? false;
    return typeof json === "boolean" ? json : this.reject(name, "must be true or false");
  }
  count(name) {
    const json = this.get(name);
    if (json === void 0) return 0;
    const count = json instanceof JsonNumber ? Number(json.text) : Number.NaN;
    return Number.isSafeInteger(count) && count >= 0 ? count : this.reject(name, "must be a whole number");
  }
  list(name) {
    const json = this.get(name) ?? [];
    return isJsonArray(json) ? json : this.reject(name, "must be a list");
  }
  texts(name) {
    return this.list(name).map((item) => typeof item === "string" ? item : this.reject(name, "must list strings"));
  }
  map(name) {
    const json = this.get(name) ?? /* @__PURE__ */ new Map();
    return isJsonObject(json) ? json : this.reject(name, "must be a JSON object");
  }
  foreign(known) {
    let fields;
    for (const [name, json] of this.#entries) {
      if (known.has(name)) continue;
      fields ??= /* @__PURE__ */ new Map();
      fields.set(name, writeJson(json));
    }
    return fields;
  }
  reject(name, complaint) {
    throw new InvalidStateError(`"${name}" of ${this.#place} ${complaint}.`);
  }
};

// src/engines/failures.ts
var FindingsError = class extends UserError {
  findings;
  constructor(findings) {
    super(
      findings.filter(({ severity }) => severity === "error").map(findingLine).join("\n")
    );
    this.findings = findings;
  }
};
function throwIfErrors(diagnostics) {
  if (diagnostics.hasErrors) throw new FindingsError(diagnostics.all.map(findingOf));
}
function findingsOfError(error, summary, environment) {
  if (error instanceof FindingsError) return error.findings;
  if (error instanceof StateLockedError) {
    const remedy = `If its holder is gone, run \`planseal force-unlock ${error.holder?.ID ?? "ID"}\`.`;
    return [errorFinding("Error acquiring the state lock", `${error.message} ${remedy}`)];
  }
  if (error instanceof InvalidStateError) return [errorFinding("Failed to load state", error.message)];
  if (error instanceof UserError) return [errorFinding(summary, error.message)];
  const cause = environment.PLANSEAL_DEBUG && error instanceof Error ? error.stack : messageOf(error);
  return [errorFinding("Unexpected failure", `${cause}

Set PLANSEAL_DEBUG=1 to see where it happened.`)];
}
function errorFinding(summary, detail) {
  return { severity: "error", summary, detail };
}
function findingLine({ summary, detail, location }) {
  return `${location ? `${location.file}:${location.start.line}: ` : ""}${summary}${detail ? `: ${detail}` : ""}`;
}

export {
  InvalidStateError,
  Fields,
  FindingsError,
  throwIfErrors,
  findingsOfError,
  errorFinding
};
