import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  collectVariableValues,
  earlyScope,
  loadModule,
  loadTree,
  openBackend,
  refuseUnsupported,
  resolveVariableValues
} from "./engines-builtin-remote-state.js";
import {
  localBackend,
  localStatePath
} from "./engines-state-id.js";
import {
  Diagnostics
} from "./language-diagnostics.js";
import {
  identical
} from "./language-values-convert.js";
import {
  SENSITIVE,
  withMarks
} from "./language-values-marks.js";
import {
  didYouMean
} from "./language-suggestion.js";
import {
  UserError
} from "./system-errors.js";

// src/engines/builtin/root.ts
import { existsSync } from "node:fs";
import { isAbsolute, join, resolve } from "node:path";
async function loadRoot(settings, dialect, variablesOf, diagnostics) {
  refuseTerragrunt(settings.directory);
  const module = loadModule(settings.directory, ".", dialect.name, diagnostics);
  const variables = diagnostics.hasErrors ? /* @__PURE__ */ new Map() : await variablesOf(module.variables);
  return { settings, dialect, module, variables };
}
function loadRootTree(root, fetchModule, diagnostics) {
  return loadTree({ ...earlySettingsOf(root), fetchModule }, diagnostics);
}
function earlySettingsOf({ settings, dialect, variables, onFileRead }) {
  const { directory, workingDirectory, workspace, environment } = settings;
  const earlyVariable = ({ name }) => variables.get(name);
  return { rootDirectory: directory, workingDirectory, workspace, environment, dialect, earlyVariable, onFileRead };
}
function withoutChildren(root) {
  const place = { declaration: "", parent: void 0, call: void 0, source: void 0, versionConstraint: void 0 };
  return { ...place, module: root.module, children: /* @__PURE__ */ new Map(), earlySettings: earlySettingsOf(root) };
}
async function openRootState(root, diagnostics) {
  const { settings, module } = root;
  const { directory, workspace, environment, identityToken, backendConfig, defaultState, inheritedBackend } = settings;
  if (module.unsupported.some(({ name }) => name === "cloud" || name === "encryption")) {
    refuseUnsupported(withoutChildren(root), diagnostics);
    return { backend: void 0, isDisposable: false };
  }
  if (module.backend === void 0) {
    if (backendConfig.length > 0) {
      diagnostics.warning(
        "Missing backend configuration",
        "backend-config has no effect, because the root has no backend block."
      );
    }
    return { backend: defaultBackend(settings), isDisposable: false };
  }
  const { type, body, range } = module.backend;
  const opened = await openBackend(
    {
      type,
      inherited: inheritedBackend?.type === type ? inheritedBackend.pairs : [],
      block: { body, range, scope: earlyScope(withoutChildren(root)) },
      overrides: backendConfig
    },
    { directory, workspace, environment, identityToken },
    diagnostics
  );
  const isDisposable = type === "local" && defaultState !== "local" && !isAbsolute(localStatePath(opened?.config, workspace));
  return { backend: opened?.backend, isDisposable };
}
function defaultBackend({ defaultState, directory, workspace }) {
  if (defaultState === "none") return void 0;
  return defaultState === "local" ? localBackend(resolve(directory, localStatePath(void 0, workspace))) : defaultState;
}
function refuseTerragrunt(directory) {
  if (["terragrunt.hcl", "terragrunt.hcl.json", "terragrunt.stack.hcl"].some((name) => existsSync(join(directory, name)))) {
    throw new UserError(
      "This is a Terragrunt directory, and Planseal does not run Terragrunt. Point it at a plain root or a stack."
    );
  }
}

// src/engines/builtin/variables.ts
function givenVariables(settings, declared, diagnostics) {
  const { directory, environment, variables } = settings;
  const collected = collectVariableValues({ directory, environment, arguments: variables }, diagnostics);
  return resolveVariableValues(collected, declared, diagnostics);
}
async function givenOrAskedVariables(settings, declared, diagnostics) {
  const given = givenVariables(settings, declared, diagnostics);
  if (settings.askForVariable === void 0 || diagnostics.hasErrors) return given;
  const answers = [];
  for (const variable of declared.values()) {
    if (variable.default !== void 0 || given.has(variable.name)) continue;
    answers.push({ kind: "value", name: variable.name, text: await settings.askForVariable(variable), secret: false });
  }
  if (answers.length === 0) return given;
  return givenVariables({ ...settings, variables: [...settings.variables, ...answers] }, declared, diagnostics);
}
function variablesToSeal(settings, declared, given, diagnostics) {
  for (const name of settings.applyTimeVariables.filter((each) => !declared.has(each))) {
    const detail = `apply-time-variables names "${name}", and the root declares no such variable.`;
    diagnostics.error("Undeclared apply-time variable", detail + didYouMean(name, [...declared.keys()]));
  }
  const variables = /* @__PURE__ */ new Map();
  const applyTimeVariables = [];
  for (const [name, variable] of declared) {
    const value = given.get(name) ?? variable.default;
    if (variable.ephemeral || settings.applyTimeVariables.includes(name)) {
      if (given.has(name)) applyTimeVariables.push(name);
    } else if (value !== void 0) {
      variables.set(name, variable.sensitive ? withMarks(value, SENSITIVE) : value);
    }
  }
  return { variables, applyTimeVariables };
}
function variablesForApply(settings, declared, sealed, diagnostics) {
  const problems = new Diagnostics();
  const given = givenVariables(settings, declared, problems);
  const needsGiven = [...declared.keys()].some((name) => !sealed.variables.has(name));
  for (const problem of problems.all.filter(({ severity }) => severity === "error")) {
    diagnostics.report(needsGiven ? problem : { ...problem, severity: "warning" });
  }
  for (const name of sealed.applyTimeVariables.filter((each) => !given.has(each))) {
    diagnostics.error(
      "No value for required variable",
      `The variable "${name}" was set when planning, and a plan never stores its value. Set it again to apply.`,
      declared.get(name)?.range
    );
  }
  for (const [name, value] of given) {
    const planned = sealed.variables.get(name);
    if (planned === void 0 || identical(planned, value)) continue;
    diagnostics.warning(
      "Ignoring variable when applying a saved plan",
      `The variable "${name}" was given a value other than the planned one. The planned value is used.`
    );
  }
  return new Map([...given, ...sealed.variables]);
}

export {
  loadRoot,
  loadRootTree,
  openRootState,
  givenVariables,
  givenOrAskedVariables,
  variablesToSeal,
  variablesForApply
};
