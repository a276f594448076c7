import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  unzipSync
} from "./fflate-esm-index.js";
import {
  StateWriter,
  applyStream
} from "./engines-apply-stream.js";
import {
  inspectRoot,
  upstreamsOf
} from "./engines-builtin-inspect.js";
import {
  fragmentsFromJsonPlan
} from "./plan-json-provider-schemas.js";
import "./plan-json-plan-2.js";
import {
  isStackDirectory
} from "./planner-stacks-files.js";
import {
  planStream
} from "./engines-plan-stream.js";
import {
  DISPOSABLE_STATE
} from "./engines-state-placement.js";
import {
  checkSources,
  recordFragment,
  recordOf,
  sourcesOf
} from "./engines-builtin-plan-record.js";
import {
  withStateLock
} from "./engines-outage.js";
import {
  PlanFileCollector,
  restorePlanFiles
} from "./engines-plan-files.js";
import {
  credentialPaths,
  namedPaths
} from "./planner-config-named-paths.js";
import "./engines-builtin-dialect.js";
import {
  givenVariables,
  loadRoot,
  loadRootTree,
  openRootState,
  variablesForApply,
  variablesToSeal
} from "./engines-builtin-root.js";
import {
  ResultLedger,
  backendFor,
  checkFreshness,
  describeState,
  loadState
} from "./engines-builtin-remote-state.js";
import {
  StaleStateError
} from "./engines-engine.js";
import {
  contentMembers,
  parseState,
  stateIdentity
} from "./state-format.js";
import {
  localStatePath
} from "./engines-state-id.js";
import {
  dataDirectory,
  portablePath,
  repositoryTop
} from "./engines-root-paths.js";
import {
  Semaphore
} from "./system-semaphore.js";
import {
  FindingsError,
  throwIfErrors
} from "./engines-failures.js";
import "./state-state.js";
import {
  parseInstanceAddress
} from "./language-address-parsing.js";
import "./plan-plan.js";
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
import {
  DEFAULT_WORKSPACE
} from "./state-backends-kind.js";
import {
  StateLockedError
} from "./state-backends-backend.js";
import "./language-values-construct.js";
import "./plan-address-steps.js";
import {
  hasChanges,
  isPending
} from "./plan-counts.js";
import "./engines-changed-inputs.js";
import {
  objectKey,
  providerText
} from "./language-addresses.js";
import "./system-git.js";
import {
  runProcess
} from "./system-process.js";
import "./language-values-ordering.js";
import "./language-suggestion.js";
import "./system-files.js";
import "./language-quote.js";
import {
  UserError
} from "./system-errors.js";
import "./runtime.js";

// src/engines/external/apply.ts
import { readFileSync } from "node:fs";
import { readFile as readFile2, writeFile as writeFile2 } from "node:fs/promises";
import { join as join3 } from "node:path";

// src/engines/external/messages.ts
var STAGES = /* @__PURE__ */ new Map([
  ["start", "started"],
  ["complete", "finished"],
  ["errored", "failed"]
]);
var ACTIVITIES = ["create", "read", "update", "delete", "forget", "import", "open", "close"];
function eventOfLine(line) {
  const { type = "", diagnostic, hook } = parseMessage(line);
  if (diagnostic !== void 0) return { kind: "finding", finding: findingOfDiagnostic(diagnostic) };
  const address = hook?.resource && parseInstanceAddress(hook.resource.addr);
  if (hook === void 0 || address === void 0) return void 0;
  if (type === "provision_progress") return { kind: "log", text: hook.output ?? "", address: address.text };
  const [family, moment = ""] = type.split("_");
  const stage = STAGES.get(moment);
  const activity = family === "refresh" || family === "provision" ? family : ACTIVITIES.find((each) => each === hook.action);
  if (stage === void 0 || activity === void 0) return void 0;
  const label = hook.id_key && hook.id_value ? { key: hook.id_key, value: hook.id_value } : void 0;
  return { kind: "progress", stage, activity, component: "", address, label };
}
function findingsInText(text) {
  const parts = text.split(/^(Error|Warning): (.*)$/m);
  const findings = [];
  for (let index = 1; index + 2 < parts.length; index += 3) {
    const [label, summary = "", body = ""] = parts.slice(index, index + 3);
    const place = /^ {2}on (.+?) line (\d+)(?:, in .*)?:\n((?: *\d+:.*\n)*)/m.exec(body);
    const start = { line: Number(place?.[2]), column: 1, byte: 0 };
    const code = place?.[3]?.replace(/^ *\d+: ?/gm, "").trimEnd();
    findings.push({
      severity: label === "Error" ? "error" : "warning",
      summary: summary.trim(),
      detail: body.replace(place?.[0] ?? "", "").trim(),
      location: place ? { file: place[1] ?? "", start, end: start } : void 0,
      excerpt: code ? { code, startLine: start.line, highlightStart: 0, highlightEnd: 0 } : void 0
    });
  }
  return findings;
}
function lockHolderIn({ summary, detail }) {
  const field = (name) => new RegExp(`^ +${name}: *(.*)$`, "m").exec(detail)?.[1] ?? "";
  if (summary !== "Error acquiring the state lock" || field("ID") === "") return void 0;
  return {
    ID: field("ID"),
    Operation: field("Operation"),
    Info: field("Info"),
    Who: field("Who"),
    Version: field("Version"),
    Created: field("Created"),
    Path: field("Path")
  };
}
function parseMessage(line) {
  try {
    return JSON.parse(line) ?? {};
  } catch {
    return {};
  }
}
function findingOfDiagnostic({
  severity,
  summary,
  detail = "",
  address,
  range,
  snippet
}) {
  const unitsBefore = (code, bytes) => Buffer.from(code).subarray(0, bytes).toString().length;
  return {
    severity: severity === "warning" ? "warning" : "error",
    summary,
    detail,
    address,
    location: range && { file: range.filename, start: range.start, end: range.end },
    // A variable file's lines may hold secrets.
    excerpt: snippet === void 0 || !/\.(tf|tofu)(\.json)?$/.test(range?.filename ?? "") ? void 0 : {
      code: snippet.code,
      startLine: snippet.start_line,
      highlightStart: unitsBefore(snippet.code, snippet.highlight_start_offset),
      highlightEnd: unitsBefore(snippet.code, snippet.highlight_end_offset),
      context: snippet.context ?? void 0
    }
  };
}

// src/engines/external/native-plan.ts
var NATIVE_PLAN_ATTACHMENT = "native-plan";
var LOCK_FILE_ATTACHMENT = "dependency-lock";
function changesBookkeeping(nativePlan) {
  try {
    const members = unzipSync(nativePlan, { filter: ({ name }) => name.startsWith("tfstate") });
    const [before, after] = [members["tfstate-prev"], members.tfstate];
    return before === void 0 || after === void 0 || bookkeepingOf(before) !== bookkeepingOf(after);
  } catch {
    return true;
  }
}
function bookkeepingOf(state) {
  const records = [...parseState(state).objects].map(
    ([key, { provider, dependencies, createBeforeDestroy }]) => JSON.stringify([key, providerText(provider), [...dependencies].sort(), createBeforeDestroy])
  );
  return records.sort().join("\n");
}

// src/engines/external/outcomes.ts
var STEPS = {
  "no-op": [],
  create: ["create"],
  read: ["read"],
  update: ["update"],
  delete: ["delete"],
  "delete-then-create": ["delete", "create"],
  "create-then-delete": ["create", "delete"],
  forget: [],
  "forget-then-create": ["create"]
};
var OutcomeTally = class {
  #stages = /* @__PURE__ */ new Map();
  get hasStarted() {
    return this.#stages.size > 0;
  }
  notice({ activity, address, stage }) {
    const key = `${activity} ${address.text}`;
    this.#stages.set(key, [...this.#stages.get(key) ?? [], stage]);
  }
  outcomes({ changes }, succeeded) {
    return changes.filter(isPending).map((change) => ({
      component: change.component,
      object: objectKey(change.address, change.deposed),
      status: succeeded ? "done" : this.#statusAfterFailure(change)
    }));
  }
  #statusAfterFailure({ action, address }) {
    const stagesOf = (activity) => this.#stages.get(`${activity} ${address.text}`) ?? [];
    const steps = STEPS[action].map(stagesOf);
    if (steps.every((stages) => stages.length === 0)) return "skipped";
    return steps.every((stages) => stages.includes("finished") && !stages.includes("failed")) ? "done" : "failed";
  }
};

// src/engines/external/session.ts
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
var turns = /* @__PURE__ */ new Map();
function withSession(tool, state, log, work) {
  const { directory, lockFile: lockFileRule } = tool.settings;
  const turn = turns.get(directory) ?? new Semaphore(1);
  turns.set(directory, turn);
  return turn.run(async () => {
    const lockPath = join(directory, ".terraform.lock.hcl");
    const readLock = () => readFile(lockPath).catch(() => void 0);
    const original = await readLock();
    const scratch = await mkdtemp(join(tmpdir(), "planseal-tool-"));
    const init = async ({ lockFile, signal }) => {
      if (lockFile !== void 0) await writeFile(lockPath, lockFile);
      log(`Running ${tool.name} init`);
      await tool.run(initArguments(tool), { environment: initEnvironment(tool, state), signal });
      return readLock();
    };
    try {
      return await work({ scratch, init });
    } finally {
      await rm(scratch, { recursive: true, force: true });
      if (lockFileRule !== "write") await (original ? writeFile(lockPath, original) : rm(lockPath, { force: true }));
    }
  });
}
function initArguments({ name, settings }) {
  const { backendConfig, inheritedBackend, lockFile } = settings;
  const keepsOwnSettings = inheritedBackend !== void 0 && backendConfig.length === 0;
  return [
    "init",
    "-input=false",
    "-no-color",
    ...keepsOwnSettings ? [] : ["-reconfigure"],
    ...lockFile === "readonly" ? ["-lockfile=readonly"] : [],
    ...backendConfig.map((entry) => `-backend-config=${entry}`),
    ...name === "tofu" ? variableArguments(settings) : []
  ];
}
function initEnvironment(tool, state) {
  return state.kind === "tool" && !tool.usesRemoteService ? { TF_WORKSPACE: DEFAULT_WORKSPACE } : {};
}
function variableArguments({ variables }) {
  return variables.map(
    (argument) => argument.kind === "file" ? `-var-file=${argument.path}` : `-var=${argument.name}=${argument.text}`
  );
}
function operationArguments({ settings }, state, lock) {
  return [
    "-json",
    "-input=false",
    `-parallelism=${settings.parallelism}`,
    lock && state.kind !== "lent" ? `-lock-timeout=${settings.lockTimeoutSeconds}s` : "-lock=false"
  ];
}

// src/engines/external/state-access.ts
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
var borrowers = /* @__PURE__ */ new Map();
async function pullState(tool) {
  const bytes = await tool.run(["state", "pull", "-no-color", ...earlyVariables(tool)]);
  if (bytes.toString().trim() === "") return void 0;
  const state = parseState(bytes);
  if (state.serial <= 1 && state.objects.size + state.outputs.size === 0) return void 0;
  const content = `${state.lineage} ${state.serial} ${contentMembers({ ...state, checks: [] })}`;
  return { bytes, state, identity: stateIdentity(Buffer.from(content), state) };
}
function afterInit(tool, state, work) {
  const quietly = () => {
  };
  return withSession(tool, state, quietly, ({ init }) => init({}).then(work));
}
function toolBackend(tool, state) {
  const run = async (command, operand, input) => {
    await afterInit(
      tool,
      state,
      () => tool.run([...command, "-force", "-no-color", ...earlyVariables(tool), operand], { input })
    );
  };
  return {
    location: state.location,
    checkpointSeconds: Number.POSITIVE_INFINITY,
    read: async () => (await afterInit(tool, state, () => pullState(tool)))?.bytes,
    write: (bytes) => run(["state", "push"], "-", bytes),
    lock: () => Promise.reject(new UserError(`Only ${tool.name} itself can lock the state at ${state.location}.`)),
    unlock: (id) => run(["force-unlock"], id)
  };
}
function earlyVariables({ name, settings }) {
  return name === "tofu" ? variableArguments(settings) : [];
}
function ownStateFile({ settings }) {
  return resolve(settings.directory, localStatePath(void 0, settings.workspace));
}
async function withLentStates(tool, { tree, state }, own, work) {
  const files = new Map(state.kind === "lent" ? [[ownStateFile(tool), own]] : []);
  for (const { backend, standsFor } of await upstreamsOf(tool.settings, tree)) {
    if (standsFor !== void 0 && !files.has(standsFor)) files.set(standsFor, await backend.read());
  }
  const lent = [];
  try {
    for (const [path, bytes] of files) {
      lend(path, bytes);
      lent.push(path);
    }
    return await work();
  } finally {
    for (const path of lent) takeBack(path);
  }
}
function lend(path, bytes) {
  const count = borrowers.get(path) ?? 0;
  if (count === 0) {
    if (existsSync(path)) {
      throw new UserError(
        `${path} is in the way of the git state. Store it with \`planseal state push -git-state\` if it is current, and delete it.`
      );
    }
    mkdirSync(dirname(path), { recursive: true });
    if (bytes !== void 0) writeFileSync(path, bytes, { mode: 384 });
  }
  borrowers.set(path, count + 1);
}
function takeBack(path) {
  const count = (borrowers.get(path) ?? 1) - 1;
  borrowers.set(path, count);
  if (count === 0) for (const file of [path, `${path}.backup`]) rmSync(file, { force: true });
}

// src/engines/external/tool.ts
import { accessSync, constants, statSync } from "node:fs";
import { delimiter, dirname as dirname2, join as join2, resolve as resolve2 } from "node:path";
var Tool = class {
  name;
  settings;
  /** The root uses `cloud` or the `remote` backend, which may name its one workspace itself. */
  usesRemoteService;
  constructor(name, settings, usesRemoteService) {
    this.usesRemoteService = usesRemoteService;
    this.name = name;
    this.settings = settings;
  }
  /** Runs it, whatever its status. */
  attempt(args, { environment, input, onOutput, signal } = {}) {
    const { directory, workingDirectory, workspace } = this.settings;
    return runProcess(this.#executable(), [`-chdir=${directory}`, ...args], {
      directory: workingDirectory,
      environment: {
        ...this.settings.environment,
        TF_IN_AUTOMATION: "1",
        TF_INPUT: "0",
        TF_WORKSPACE: this.usesRemoteService && workspace === DEFAULT_WORKSPACE ? void 0 : workspace,
        ...environment
      },
      input,
      onLine: onOutput && ((line, stream) => stream === "stdout" && onOutput(line)),
      signal,
      // A second interrupt makes it exit without saving state, so it must hear of Ctrl-C from us alone.
      detached: true
    });
  }
  /** Gives standard output, or throws the errors that it printed. */
  async run(args, options = {}) {
    const result = await this.attempt(args, options);
    if (result.status !== 0) throw this.failure(args[0] ?? "", result);
    return result.stdout;
  }
  failure(command, { status, stderr }) {
    const findings = findingsInText(stderr);
    if (findings.some(({ severity }) => severity === "error")) return new FindingsError(findings);
    const detail = stderr.trim() || `It ended with status ${status}, and gave no reason.`;
    return new FindingsError([{ severity: "error", summary: `${this.name} ${command} failed`, detail }]);
  }
  /** The setup actions wrap the program in a script that copies its output, secrets and all, into step outputs. */
  #executable() {
    const { environment, workingDirectory } = this.settings;
    const suffix = process.platform === "win32" ? ".exe" : "";
    for (const entry of (environment.PATH ?? environment.Path ?? "").split(delimiter).filter(Boolean)) {
      const found = resolve2(workingDirectory, entry, this.name);
      if (!isProgram(found) && !isProgram(found + suffix)) continue;
      const unwrapped = join2(dirname2(found), `${this.name}-bin${suffix}`);
      return isProgram(unwrapped) ? unwrapped : found + suffix;
    }
    const action = this.name === "tofu" ? "opentofu/setup-opentofu" : "hashicorp/setup-terraform";
    throw new UserError(`The ${this.name} engine needs "${this.name}" on PATH. In a workflow, run ${action} first.`);
  }
};
function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

// src/engines/external/survey.ts
async function surveyRoot(name, settings) {
  if (isStackDirectory(settings.directory)) {
    throw new UserError(`This directory holds a stack, and ${name} cannot plan one. Use the built-in engine.`);
  }
  const ignored = new Diagnostics();
  const loaded = await loadRoot(settings, { name, assumed: false }, () => /* @__PURE__ */ new Map(), ignored);
  const root = { ...loaded, variables: givenVariables(settings, loaded.module.variables, ignored) };
  const isClean = !ignored.hasErrors;
  const tree = await loadRootTree(root, async () => void 0, ignored);
  const { backend, isDisposable } = await openRootState(
    { ...root, module: { ...root.module, unsupported: [] } },
    ignored
  );
  const type = root.module.unsupported.some((block) => block.name === "cloud") ? "cloud" : root.module.backend?.type;
  const isRemoteService = type === "cloud" || type === "remote";
  const facts = { tool: new Tool(name, settings, isRemoteService), tree, variables: root.variables, isClean };
  if (type !== void 0) {
    const { directory, workspace } = settings;
    const suffix = workspace === DEFAULT_WORKSPACE ? "" : ` (${workspace})`;
    const byDirectory = `${type}:${portablePath(repositoryTop(directory) ?? directory, directory)}${suffix}`;
    const location = (type === "cloud" ? void 0 : backend?.location) ?? byDirectory;
    return {
      ...facts,
      state: { kind: "tool", location, isDisposable }
    };
  }
  if (backend === void 0) return { ...facts, state: { kind: "none", location: void 0 } };
  if (root.module.unsupported.some((block) => block.name === "encryption") || settings.environment.TF_ENCRYPTION) {
    if (settings.defaultState !== "local") {
      throw new UserError(
        "Git state is encrypted already, and cannot hold a state under OpenTofu's encryption. Use a backend."
      );
    }
    return {
      ...facts,
      state: { kind: "tool", location: backend.location, isDisposable: false }
    };
  }
  return {
    ...facts,
    state: { kind: settings.defaultState === "local" ? "disk" : "lent", location: backend.location, backend }
  };
}

// src/engines/external/apply.ts
var WATCH_MILLISECONDS = 2e3;
function applyWithTool(name, settings, request) {
  return applyStream({ engine: name, kind: "root" }, settings, request, async (output) => {
    const { plan, lock, signal } = request;
    const { log, report } = output;
    const nativePlan = plan.attachments.get(NATIVE_PLAN_ATTACHMENT);
    if (nativePlan === void 0) throw new UserError(`The plan lacks ${name}'s own plan file. Make a new plan.`);
    await restorePlanFiles(settings, plan.files, request.keepLocalFiles ?? false);
    const survey = await surveyRoot(name, settings);
    const { tool, state, tree } = survey;
    checkSources(recordOf(plan), sourcesOf(tree));
    if (state.kind === "tool" && state.isDisposable) throw new UserError(DISPOSABLE_STATE);
    backendFor(plan, state.kind === "none" ? void 0 : state);
    const inputs = new Diagnostics();
    if (survey.isClean) variablesForApply(settings, tree.module.variables, plan, inputs);
    throwIfErrors(inputs);
    for (const warning of inputs.all) output.diagnostics.report(warning);
    const backend = state.kind === "lent" ? state.backend : void 0;
    return withSession(
      tool,
      state,
      log,
      (session) => withStateLock({ backend, lock, operation: "apply", settings, signal, log, report }, async () => {
        const own = "backend" in state ? await loadState(state.backend) : void 0;
        return withLentStates(tool, survey, own?.bytes, async () => {
          await session.init({ lockFile: plan.attachments.get(LOCK_FILE_ATTACHMENT), signal });
          const stored = state.kind === "tool" ? await pullState(tool) : own;
          checkFreshness(plan.stateIdentity, stored?.identity);
          await output.begin();
          if (!hasChanges(plan) && !changesBookkeeping(nativePlan))
            return { outcomes: [], outputs: stored?.state.outputs ?? /* @__PURE__ */ new Map() };
          const application = { tool, survey, session, request, output, nativePlan };
          return backend === void 0 ? applyInPlace(application) : applyAndStore(application, backend, stored);
        });
      })
    );
  });
}
async function applyInPlace(application) {
  const { tool, survey } = application;
  const readRescued = () => readFile2(join3(tool.settings.directory, "errored.tfstate")).catch(() => void 0);
  const earlier = await readRescued();
  const outcomes = await runApply(application);
  const rescued = await readRescued();
  const reading = "backend" in survey.state ? loadState(survey.state.backend) : pullState(tool);
  const outputs = (await reading.catch(() => void 0))?.state.outputs ?? /* @__PURE__ */ new Map();
  return { outcomes, outputs, unsavedState: rescued && !earlier?.equals(rescued) ? rescued : void 0 };
}
async function applyAndStore(application, backend, stored) {
  const { tool, output } = application;
  let newest;
  const look = () => {
    try {
      const bytes = readFileSync(ownStateFile(tool));
      if (bytes.equals(newest?.bytes ?? stored?.bytes ?? new Uint8Array())) return void 0;
      newest = { bytes, outputs: parseState(bytes).outputs };
      return bytes;
    } catch {
      return void 0;
    }
  };
  const writer = new StateWriter(backend, tool.settings.environment, output.log, application.request.forceSignal);
  const watcher = setInterval(() => {
    if (look() !== void 0) writer.changed(() => newest?.bytes);
  }, WATCH_MILLISECONDS);
  let unsavedState;
  const outcomes = await runApply(application).finally(async () => {
    clearInterval(watcher);
    const unsaved = await writer.finish(() => look() ?? newest?.bytes);
    if (unsaved !== void 0) output.report(unsaved.finding);
    unsavedState = unsaved?.bytes;
  });
  return { outcomes, outputs: newest?.outputs ?? stored?.state.outputs ?? /* @__PURE__ */ new Map(), unsavedState };
}
async function runApply({
  tool,
  survey,
  session,
  request,
  output,
  nativePlan
}) {
  const { plan, lock, signal } = request;
  const tally = new OutcomeTally();
  if (signal.aborted) return tally.outcomes(plan, false);
  const file = join3(session.scratch, "plan");
  await writeFile2(file, nativePlan, { mode: 384 });
  const findings = [];
  const onOutput = (line) => {
    const event = eventOfLine(line);
    if (event?.kind === "progress") tally.notice(event);
    if (event?.kind === "finding") findings.push(event.finding);
    else if (event !== void 0) output.emit(event);
  };
  const { args, environment } = applyTimeValues(tool, request);
  const result = await tool.attempt(["apply", ...operationArguments(tool, survey.state, lock), ...args, file], {
    environment,
    onOutput,
    signal
  });
  if (result.status !== 0 && !findings.some(({ severity }) => severity === "error"))
    findings.push(...tool.failure("apply", result).findings);
  for (const finding of tally.hasStarted ? [] : findings) {
    const holder = lockHolderIn(finding);
    if (holder !== void 0) throw new StateLockedError(survey.state.location ?? "", holder);
    if (finding.summary === "Saved plan is stale")
      throw new StaleStateError("Saved plan is stale: the state changed after it was made. Make a new plan.");
  }
  for (const finding of findings) output.report(finding);
  return tally.outcomes(plan, result.status === 0);
}
function applyTimeValues({ settings }, { plan }) {
  const variables = settings.variables.filter(
    (argument) => argument.kind === "file" ? plan.applyTimeVariables.length > 0 : !plan.variables.has(argument.name)
  );
  const environment = Object.fromEntries([...plan.variables.keys()].map((name) => [`TF_VAR_${name}`, void 0]));
  return { args: variableArguments({ variables }), environment };
}

// src/engines/external/plan.ts
import { readFile as readFile3 } from "node:fs/promises";
import { join as join4 } from "node:path";
var CREDENTIAL_SETTING = /^\s*\w*(secret|password|token|access_key|credentials|encryption_key|conn_str)\w*\s*=/;
function planWithTool(name, settings, request) {
  return planStream({ engine: name, kind: "root" }, settings, request, async (output) => {
    const { log, report } = output;
    const survey = await surveyRoot(name, settings);
    const { tool, state } = survey;
    output.describe({ dialect: { name, assumed: false }, stateLocation: state.location });
    await checkRequest(tool, survey, request, output);
    const { lock, signal } = request;
    const backend = state.kind === "lent" ? state.backend : void 0;
    return withSession(
      tool,
      state,
      log,
      (session) => withStateLock({ backend, lock, operation: "plan", settings, signal, log, report }, async () => {
        const own = "backend" in state ? await loadState(state.backend) : void 0;
        return withLentStates(tool, survey, own?.bytes, async () => {
          const lockFile = await session.init({ signal });
          output.describe({ stateIdentity: (state.kind === "tool" ? await pullState(tool) : own)?.identity });
          if (lockFile !== void 0) output.emit({ kind: "attachment", name: LOCK_FILE_ATTACHMENT, content: lockFile });
          return runPlan(tool, survey, session, request, output);
        });
      })
    );
  });
}
async function checkRequest(tool, { tree, state }, request, { diagnostics }) {
  const { name, settings } = tool;
  if (request.allowDeferral) throw new UserError(`allow-deferral needs the built-in engine: ${name} cannot defer.`);
  if (settings.dialect !== void 0 && settings.dialect !== name) {
    throw new UserError(`The ${name} engine cannot answer in the ${settings.dialect} dialect.`);
  }
  const stored = settings.applyTimeVariables.find((each) => !tree.module.variables.get(each)?.ephemeral);
  if (stored !== void 0) {
    throw new UserError(
      `${name} stores variables in its plan, so "${stored}" can be an apply-time variable only with \`ephemeral = true\`.`
    );
  }
  if (state.kind === "tool" && state.isDisposable)
    diagnostics.warning("The state is on a disposable disk", DISPOSABLE_STATE);
  if (settings.backendConfig.some((entry) => CREDENTIAL_SETTING.test(entry))) {
    diagnostics.warning(
      "Backend credentials are in the plan",
      `${name} copies backend-config into its plan file, and applies with those values. Pass credentials in the environment.`
    );
  }
  for (const { backend } of await upstreamsOf(settings, tree)) {
    if (!request.upstreamOutputs?.has(backend.location)) continue;
    diagnostics.warning(
      "Planned against stored outputs",
      `The root that owns ${backend.location} changes too, and ${name} can only read its outputs as they are stored now. Plan this root again after that one is applied.`
    );
  }
}
async function runPlan(tool, survey, { scratch }, request, output) {
  const file = join4(scratch, "plan");
  let hasErrors = false;
  const onOutput = (line) => {
    const event = eventOfLine(line);
    hasErrors ||= event?.kind === "finding" && event.finding.severity === "error";
    if (event !== void 0) output.emit(event);
  };
  const args = [
    "plan",
    ...operationArguments(tool, survey.state, request.lock),
    ...planArguments(request),
    ...variableArguments(tool.settings)
  ];
  const result = await tool.attempt([...args, `-out=${file}`], { onOutput, signal: request.signal });
  if (result.status !== 0 && !hasErrors) throw tool.failure("plan", result);
  if (result.status !== 0) return { complete: false };
  const [json, schemas] = await Promise.all([
    tool.run(["show", "-json", "-no-color", ...earlyVariables(tool), file]),
    tool.run(["providers", "schema", "-json", "-no-color", ...earlyVariables(tool)])
  ]);
  const fragments = fragmentsFromJsonPlan(json.toString(), schemas.toString());
  await emitPlan(tool, survey, fragments, request, output);
  output.emit({ kind: "attachment", name: NATIVE_PLAN_ATTACHMENT, content: await readFile3(file) });
  const isPartial = request.targets.length + request.excludes.length > 0;
  return {
    complete: !isPartial && fragments.some((fragment) => fragment.kind === "verdict" && fragment.verdict.complete)
  };
}
function planArguments({ mode, refresh, targets, excludes, replace }) {
  return [
    ...mode === "normal" ? [] : [`-${mode}`],
    ...refresh ? [] : ["-refresh=false"],
    ...targets.map((address) => `-target=${address}`),
    ...excludes.map((address) => `-exclude=${address}`),
    ...replace.map((address) => `-replace=${address}`)
  ];
}
async function emitPlan({ settings }, { tree, variables, isClean }, fragments, request, output) {
  const files = new PlanFileCollector(settings);
  for (const fragment of fragments) {
    files.notice(fragment);
    if (fragment.kind === "header") {
      const own = isClean ? variablesToSeal(settings, tree.module.variables, variables, output.diagnostics) : {};
      output.describe({ timestamp: fragment.header.timestamp, variables: fragment.header.variables, ...own });
      output.begin();
    } else if (fragment.kind !== "verdict") output.emit(fragment);
  }
  const { directory } = settings;
  output.emit(
    await recordFragment({
      directory,
      modules: /* @__PURE__ */ new Map(),
      sources: sourcesOf(tree),
      filesRead: [],
      results: new ResultLedger()
    })
  );
  if (request.omitFiles) return;
  files.withhold(credentialPaths(tree));
  for (const file of await files.collect(namedPaths(tree), [join4(dataDirectory(settings), "modules")]))
    output.emit({ kind: "file", file });
}

// src/engines/external/engine.ts
function externalEngine(name, settings) {
  return {
    async inspect() {
      const inspection = await inspectRoot({ ...settings, dialect: name });
      return { ...inspection, stateLocation: (await surveyRoot(name, settings).catch(() => void 0))?.state.location };
    },
    plan: (request) => planWithTool(name, settings, request),
    apply: (request) => applyWithTool(name, settings, request),
    async backend() {
      const { tool, state } = await surveyRoot(name, settings);
      return state.kind === "tool" ? toolBackend(tool, state) : state.kind === "none" ? void 0 : state.backend;
    },
    async storedState() {
      const { tool, state } = await surveyRoot(name, settings);
      if (state.kind === "tool") return describeState(await afterInit(tool, state, () => pullState(tool)));
      return describeState(await loadState(state.kind === "none" ? void 0 : state.backend));
    }
  };
}
export {
  externalEngine
};
