import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  inspectStack
} from "./engines-stack-inspect.js";
import "./engines-stack-upstream.js";
import {
  deploymentBackend,
  deploymentName,
  loadDeployments,
  loadStackState
} from "./engines-stack-stack.js";
import {
  stackObjectCount
} from "./language-stack-addresses.js";
import "./engines-builtin-inspect.js";
import "./planner-stacks-files.js";
import "./engines-builtin-install.js";
import "./planner-providers-reattach.js";
import "./planner-config-named-paths.js";
import "./engines-builtin-dialect.js";
import "./engines-builtin-root.js";
import "./engines-builtin-remote-state.js";
import "./engines-engine.js";
import "./state-format.js";
import "./engines-state-id.js";
import "./engines-root-paths.js";
import "./system-semaphore.js";
import "./engines-failures.js";
import "./state-state.js";
import "./language-address-parsing.js";
import "./language-schema-values.js";
import "./language-values-json.js";
import "./language-json.js";
import "./language-functions-builtin.js";
import "./planner-install-module-source.js";
import "./language-versions.js";
import "./planner-install-cli-configuration.js";
import "./language-expressions-calls.js";
import "./language-findings.js";
import {
  Diagnostics
} from "./language-diagnostics.js";
import "./language-hcl-expression-parser.js";
import "./language-hcl-limits.js";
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

// src/engines/stack/engine.ts
function stackEngine(settings) {
  const backend = async () => deploymentBackend(settings, deploymentName(settings, loadDeployments(settings.directory, new Diagnostics())));
  return {
    inspect: () => inspectStack(settings),
    async *plan(request) {
      yield* (await import("./engines-stack-plan.js")).planDeployment(settings, request);
    },
    async *apply(request) {
      yield* (await import("./engines-stack-apply.js")).applyDeployment(settings, request);
    },
    backend,
    async storedState() {
      const loaded = await loadStackState(await backend());
      return loaded && { identity: loaded.identity, resources: stackObjectCount(loaded.state) };
    }
  };
}
export {
  stackEngine
};
