import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  namedPaths
} from "./planner-config-named-paths.js";
import {
  dialectOfFiles
} from "./engines-builtin-dialect.js";
import {
  givenVariables,
  loadRoot,
  loadRootTree,
  openRootState
} from "./engines-builtin-root.js";
import {
  automaticVariableFiles,
  earlyScope,
  modulesOf,
  siblingStateFile,
  upstreamBackend
} from "./engines-builtin-remote-state.js";
import {
  settingsFiles
} from "./engines-root-paths.js";
import {
  findingsOfError
} from "./engines-failures.js";
import {
  evaluate
} from "./language-expressions-calls.js";
import {
  findingOf
} from "./language-findings.js";
import {
  Diagnostics
} from "./language-diagnostics.js";
import {
  unmarkDeep
} from "./language-values-marks.js";
import {
  objectValue
} from "./language-values-construct.js";

// src/engines/builtin/inspect.ts
import { resolve } from "node:path";
async function inspectRoot(settings) {
  const { directory, environment } = settings;
  const diagnostics = new Diagnostics();
  const filesRead = [];
  const known = {
    kind: "root",
    deployments: [],
    moduleDirectories: [directory],
    namedPaths: settingsFiles(settings)
  };
  try {
    const root = await loadRoot(
      settings,
      dialectOfFiles(settings),
      (declared) => givenVariables(settings, declared, diagnostics),
      diagnostics
    );
    const loaded = { ...root, onFileRead: (path) => void filesRead.push(path) };
    const tree = await loadRootTree(loaded, async () => void 0, diagnostics);
    const opened = await openRootState(loaded, new Diagnostics()).catch(() => void 0);
    const variableFiles = automaticVariableFiles(directory).map((name) => resolve(directory, name));
    return {
      ...known,
      moduleDirectories: [...new Set([...modulesOf(tree)].map(({ module }) => resolve(directory, module.directory)))],
      namedPaths: [.../* @__PURE__ */ new Set([...known.namedPaths, ...variableFiles, ...namedPaths(tree), ...filesRead])],
      stateLocation: opened?.backend?.location,
      upstreamLocations: [...new Set((await upstreamsOf(settings, tree)).map(({ backend }) => backend.location))],
      findings: diagnostics.all.map(findingOf)
    };
  } catch (error) {
    const findings = [
      ...diagnostics.all.map(findingOf),
      ...findingsOfError(error, "The root cannot be loaded", environment)
    ];
    return { ...known, stateLocation: void 0, upstreamLocations: [], findings };
  }
}
async function upstreamsOf(settings, tree) {
  const upstreams = [];
  for (const place of modulesOf(tree)) {
    for (const { mode, type, body } of place.module.resources.values()) {
      if (mode !== "data" || type !== "terraform_remote_state") continue;
      const ignored = new Diagnostics();
      const scope = earlyScope(place);
      const attributes = [...body.readAttributes(ignored)].filter(([name]) => name !== "defaults");
      const config = objectValue(
        attributes.map(([name, { expression }]) => [name, evaluate(expression, scope, ignored)])
      );
      const backend = config.hasUnknown ? void 0 : await upstreamBackend(settings, unmarkDeep(config)).catch(() => void 0);
      if (backend !== void 0) upstreams.push({ backend, standsFor: siblingStateFile(settings, unmarkDeep(config)) });
    }
  }
  return upstreams;
}

export {
  inspectRoot,
  upstreamsOf
};
