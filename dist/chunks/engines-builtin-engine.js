import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  inspectRoot
} from "./engines-builtin-inspect.js";
import "./planner-config-named-paths.js";
import {
  dialectOfFiles
} from "./engines-builtin-dialect.js";
import {
  givenVariables,
  loadRoot,
  openRootState
} from "./engines-builtin-root.js";
import {
  describeState,
  loadState
} from "./engines-builtin-remote-state.js";
import "./engines-engine.js";
import "./state-format.js";
import "./engines-state-id.js";
import "./engines-root-paths.js";
import {
  throwIfErrors
} from "./engines-failures.js";
import "./language-address-parsing.js";
import "./language-schema-values.js";
import "./language-values-json.js";
import "./language-json.js";
import "./language-functions-builtin.js";
import "./language-versions.js";
import "./language-expressions-calls.js";
import "./language-findings.js";
import {
  Diagnostics
} from "./language-diagnostics.js";
import "./language-hcl-expression-parser.js";
import "./language-values-convert.js";
import "./language-dialect.js";
import "./language-values-marks.js";
import "./language-functions-definition.js";
import "./state-backends-kind.js";
import "./state-backends-backend.js";
import "./language-values-construct.js";
import "./language-addresses.js";
import "./language-values-ordering.js";
import "./language-suggestion.js";
import "./system-files.js";
import "./language-quote.js";
import "./system-errors.js";
import "./runtime.js";

// src/engines/builtin/engine.ts
function builtinEngine(settings) {
  return {
    inspect: () => inspectRoot(settings),
    async *plan(request) {
      yield* (await import("./engines-builtin-plan.js")).planRoot(settings, request);
    },
    async *apply(request) {
      yield* (await import("./engines-builtin-apply.js")).applyRoot(settings, request);
    },
    backend: () => backendOf(settings),
    storedState: async () => describeState(await loadState(await backendOf(settings)))
  };
}
async function backendOf(settings) {
  const diagnostics = new Diagnostics();
  const root = await loadRoot(
    settings,
    dialectOfFiles(settings),
    (declared) => givenVariables(settings, declared, diagnostics),
    diagnostics
  );
  throwIfErrors(diagnostics);
  const { backend } = await openRootState(root, diagnostics);
  throwIfErrors(diagnostics);
  return backend;
}
export {
  builtinEngine
};
