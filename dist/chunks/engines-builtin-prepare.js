import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  validateComponent
} from "./planner-validating-imports.js";
import {
  ProviderHosts,
  providerSourcesIn,
  withRun
} from "./engines-builtin-provider-hosts.js";
import {
  ModuleDownloads,
  installRequired,
  requirementsOf
} from "./engines-builtin-install.js";
import {
  dialectOfFiles,
  dialectWithState
} from "./engines-builtin-dialect.js";
import {
  givenVariables,
  loadRoot,
  loadRootTree,
  openRootState
} from "./engines-builtin-root.js";
import {
  ResultLedger,
  loadState,
  refuseUnsupported
} from "./engines-builtin-remote-state.js";
import {
  findingsOfError
} from "./engines-failures.js";
import {
  EMPTY_STATE
} from "./state-state.js";
import {
  schemaKey
} from "./plan-plan.js";
import {
  findingOf
} from "./language-findings.js";
import {
  Diagnostics
} from "./language-diagnostics.js";

// src/engines/builtin/prepare.ts
function initRoot(settings, { upgrade, useBackend, log }) {
  return findingsOf(settings, "Initialization failed", async (diagnostics) => {
    const first = await loadQuietly(settings, dialectOfFiles(settings), diagnostics);
    if (diagnostics.hasErrors) return;
    const backend = useBackend ? (await openRootState(first, diagnostics)).backend : void 0;
    if (diagnostics.hasErrors) return;
    const stored = (await loadState(backend))?.state ?? EMPTY_STATE;
    const dialect = dialectWithState(first.dialect, stored);
    const root = dialect.name === first.dialect.name ? { ...first, dialect } : await loadQuietly(settings, dialect, diagnostics);
    const installation = { settings, dialect, upgrade, log };
    const tree = await loadRootTree(root, new ModuleDownloads(installation).fetch, diagnostics);
    if (diagnostics.hasErrors) return;
    const requirements = requirementsOf([tree]);
    const state = new ProviderHosts(providerSourcesIn(stored), requirements.keys(), dialect.name).forPlanning(stored);
    await installRequired(installation, requirements, providerSourcesIn(state));
  });
}
function validateRoot(settings, log) {
  return findingsOf(settings, "Validation failed", async (diagnostics) => {
    const dialect = dialectOfFiles(settings);
    const root = await loadQuietly(settings, dialect, diagnostics);
    const tree = await loadRootTree(root, new ModuleDownloads({ settings, dialect, log }).fetch, diagnostics);
    refuseUnsupported(tree, diagnostics);
    if (diagnostics.hasErrors) return;
    const installed = await installRequired({ settings, dialect, log }, requirementsOf([tree]), []);
    await withIdleRun(
      settings,
      dialect,
      installed,
      diagnostics,
      (run) => validateComponent({ address: "", tree, variables: /* @__PURE__ */ new Map() }, run)
    );
  });
}
async function schemasOfState(settings, contents) {
  const objects = contents.flatMap((content) => [...content.objects.values()]);
  const whole = { ...EMPTY_STATE, objects: new Map(objects.map((object, index) => [String(index), object])) };
  const dialect = dialectWithState(dialectOfFiles(settings), whole);
  const ignored = new Diagnostics();
  const tree = await loadRootTree(await loadQuietly(settings, dialect, ignored), async () => void 0, ignored);
  const configured = requirementsOf([tree]);
  const planned = new ProviderHosts(providerSourcesIn(whole), configured.keys(), dialect.name).forPlanning(whole);
  const sources = providerSourcesIn(planned);
  const requirements = new Map([...configured].filter(([source]) => sources.has(source)));
  const installed = await installRequired({ settings, dialect, log: () => {
  } }, requirements, sources);
  return withIdleRun(settings, dialect, installed, ignored, async ({ providers }) => {
    const schemas = /* @__PURE__ */ new Map();
    for (const [index, { provider, address }] of whole.objects) {
      const source = planned.objects.get(index)?.provider.source ?? provider.source;
      const schema = (await providers.schemas(source)).resource(address.mode, address.type);
      if (schema !== void 0) schemas.set(schemaKey(provider.source, address.mode, address.type), schema);
    }
    return { schemas, dialect: dialect.name };
  });
}
function withIdleRun(settings, dialect, installed, diagnostics, work) {
  const idle = { results: new ResultLedger(), signal: new AbortController().signal, progress: () => {
  } };
  return withRun(
    { settings, dialect, installed, diagnostics, phase: "validate", planTimestamp: (/* @__PURE__ */ new Date()).toISOString(), ...idle },
    work
  );
}
async function findingsOf(settings, summary, work) {
  const diagnostics = new Diagnostics();
  const thrown = await work(diagnostics).then(
    () => [],
    (error) => findingsOfError(error, summary, settings.environment)
  );
  return [...diagnostics.all.map(findingOf), ...thrown];
}
function loadQuietly(settings, dialect, diagnostics) {
  const errorsOnly = new Diagnostics((diagnostic) => {
    if (diagnostic.severity === "error") diagnostics.report(diagnostic);
  });
  return loadRoot(settings, dialect, (declared) => givenVariables(settings, declared, errorsOnly), diagnostics);
}

export {
  initRoot,
  validateRoot,
  schemasOfState,
  withIdleRun,
  findingsOf
};
