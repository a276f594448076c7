import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  createEngine
} from "./engines-create.js";
import {
  KEY_VARIABLES
} from "./cli-keys.js";
import {
  isStackDirectory
} from "./planner-stacks-files.js";
import {
  defaultStateId
} from "./engines-state-id.js";
import {
  dataDirectory,
  portablePath,
  repositoryTop
} from "./engines-root-paths.js";
import {
  FindingsError
} from "./engines-failures.js";
import {
  DEFAULT_WORKSPACE
} from "./state-backends-kind.js";
import {
  didYouMean
} from "./language-suggestion.js";
import {
  writeAtomically
} from "./system-files.js";
import {
  UserError,
  codeOf
} from "./system-errors.js";

// src/cli/saved-backend.ts
import { readFileSync } from "node:fs";
import { join } from "node:path";
var OWN_FILE = "planseal-backend.json";
var REAL_TOOLS_FILE = "terraform.tfstate";
var VERSION = 1;
function readSavedBackend(place) {
  const path = join(dataDirectory(place), OWN_FILE);
  try {
    const saved = JSON.parse(readFileSync(path, "utf8"));
    if (saved.version === VERSION && saved.backendConfig.every((entry) => typeof entry === "string"))
      return saved;
  } catch (error) {
    if (codeOf(error) === "ENOENT" || codeOf(error) === "ENOTDIR") return void 0;
  }
  throw new UserError(`${path} cannot be read. Run \`planseal init -reconfigure\` to write it again.`);
}
function saveBackend(place, saved) {
  const text = JSON.stringify({ version: VERSION, ...saved });
  return writeAtomically(join(dataDirectory(place), OWN_FILE), text, { mode: 384 });
}
function readInheritedBackend(place) {
  try {
    const { type, config } = JSON.parse(readFileSync(join(dataDirectory(place), REAL_TOOLS_FILE), "utf8")).backend;
    const set = Object.entries(config).filter(([, value]) => value !== null);
    return {
      type,
      pairs: set.map(([name, value]) => `${name}=${typeof value === "string" ? value : JSON.stringify(value)}`)
    };
  } catch {
    return void 0;
  }
}

// src/cli/settings.ts
import { existsSync, readFileSync as readFileSync2 } from "node:fs";
import { hostname } from "node:os";
import { join as join2, resolve } from "node:path";
var DEFAULT_PARALLELISM = 10;
function basicSettings(invocation) {
  const { directory, workingDirectory, flags, environment } = invocation;
  return {
    directory,
    workingDirectory,
    workspace: workspaceOf(invocation),
    deployment: flags.text("deployment"),
    dialect: flags.choice("dialect", ["tofu", "terraform"]),
    variables: variableArguments(flags),
    applyTimeVariables: flags.all("apply-time-variable"),
    askForVariable: invocation.canAsk ? variableAsker(invocation) : void 0,
    backendConfig: flags.all("backend-config"),
    defaultState: "local",
    lockTimeoutSeconds: flags.seconds("lock-timeout"),
    lockOwner: `${environment.USER ?? environment.USERNAME ?? "unknown"}@${hostname()}`,
    parallelism: flags.positiveCount("parallelism", DEFAULT_PARALLELISM),
    environment: Object.fromEntries(Object.entries(environment).filter(([name]) => !isOurs(name))),
    cacheDirectory: cacheDirectoryOf(environment),
    lockFile: "write"
  };
}
async function subjectOf(invocation, options = {}) {
  const { directory, flags } = invocation;
  const basic = basicSettings(invocation);
  const engine = flags.choice("engine", ["builtin", "tofu", "terraform"]) ?? "builtin";
  const isStack = isStackDirectory(directory);
  const named = basic.deployment ?? options.deployment;
  if (named !== void 0 && !isStack) throw new UserError("A deployment was named, and this directory holds no stack.");
  const stack = isStack ? await (await createEngine("builtin", { ...basic, deployment: void 0 })).inspect() : void 0;
  const deployment = named ?? (stack && onlyDeployment(stack));
  const place = portablePath(repositoryTop(directory) ?? directory, directory);
  const unit = { directory: place, workspace: basic.workspace, deployment, label: flags.text("label") };
  const saved = options.reconfigure ? void 0 : readSavedBackend(basic);
  const settings = {
    ...basic,
    ...await gitStateSettings(invocation, unit),
    deployment,
    backendConfig: [...saved?.backendConfig ?? [], ...basic.backendConfig],
    inheritedBackend: options.reconfigure || saved !== void 0 ? void 0 : readInheritedBackend(basic)
  };
  if (stack !== void 0 && named !== void 0) await checkDeployment(settings, stack, named);
  return { settings, unit, engine, isStack };
}
async function gitStateSettings(invocation, unit) {
  const { flags } = invocation;
  if (!flags.isOn("git-state")) {
    if (flags.has("state-id")) throw new UserError("-state-id names a git state, so it needs -git-state.");
    return {};
  }
  const openGitState = await (await import("./cli-git-state.js")).gitStateOpener(invocation);
  return { openGitState, defaultState: openGitState(flags.text("state-id") ?? defaultStateId(unit), unit.workspace) };
}
function onlyDeployment({ deployments, findings }) {
  const [only, ...others] = deployments;
  if (only !== void 0 && others.length === 0) return only;
  if (findings.some(({ severity }) => severity === "error")) throw new FindingsError(findings);
  if (only === void 0) throw new UserError("This stack declares no deployment.");
  throw new UserError(`This stack has several deployments. Pick one with -deployment=NAME: ${deployments.join(", ")}.`);
}
async function checkDeployment(settings, { deployments, findings }, name) {
  if (deployments.includes(name) || await (await createEngine("builtin", settings)).storedState() !== void 0)
    return;
  if (findings.some(({ severity }) => severity === "error")) throw new FindingsError(findings);
  throw new UserError(`This stack has no deployment named "${name}".${didYouMean(name, deployments)}`);
}
function workspaceOf(invocation) {
  const selection = join2(dataDirectory(invocation), "environment");
  const selected = existsSync(selection) ? readFileSync2(selection, "utf8").trim() : "";
  const workspace = invocation.environment.TF_WORKSPACE || selected || DEFAULT_WORKSPACE;
  if (!/^[\w.~$&+=:@-]+$/.test(workspace) || /^\.\.?$/.test(workspace)) {
    throw new UserError(`"${workspace}" cannot name a workspace. Use letters, digits, hyphens and underscores.`);
  }
  return workspace;
}
function isOurs(variable) {
  return KEY_VARIABLES.includes(variable) || variable.startsWith("TF_CLI_ARGS");
}
function variableArguments(flags) {
  return flags.given.flatMap(({ name, value }) => {
    if (name === "var-file") return [{ kind: "file", path: value }];
    if (name !== "var") return [];
    const equals = value.indexOf("=");
    if (equals < 1)
      throw new UserError("Invalid -var option: it takes a name, an equals sign and a value, as in -var=size=3.");
    return [{ kind: "value", name: value.slice(0, equals), text: value.slice(equals + 1), secret: false }];
  });
}
function variableAsker({ terminal }) {
  const answers = /* @__PURE__ */ new Map();
  return async ({ name, description, sensitive }) => {
    let answer = answers.get(name);
    if (answer === void 0) {
      terminal.out(`var.${name}
${description ? `  ${description}

` : ""}`);
      answer = await terminal.ask("  Enter a value: ", { hidden: sensitive });
      answers.set(name, answer);
    }
    return answer;
  };
}
function cacheDirectoryOf({ PLANSEAL_CACHE_DIR, XDG_CACHE_HOME, HOME }) {
  if (PLANSEAL_CACHE_DIR !== void 0) return PLANSEAL_CACHE_DIR === "" ? void 0 : resolve(PLANSEAL_CACHE_DIR);
  const base = XDG_CACHE_HOME || HOME && join2(HOME, ".cache");
  return base ? join2(base, "planseal", "store") : void 0;
}

export {
  readSavedBackend,
  saveBackend,
  basicSettings,
  subjectOf
};
