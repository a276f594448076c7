import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  DEFAULT_IGNORE_PATHS
} from "./picomatch-index.js";
import {
  parseKey
} from "./system-encryption.js";
import {
  addressSteps
} from "./plan-address-steps.js";
import {
  changeAddress,
  isDestructive
} from "./plan-counts.js";
import {
  within
} from "./language-addresses.js";
import {
  didYouMean
} from "./language-suggestion.js";
import {
  UserError,
  messageOf
} from "./system-errors.js";

// src/bot/settings.ts
var COMMANDS = ["auto", "plan", "apply", "verify", "drift", "discover", "report", "unlock", "rekey"];
function chooseCommand({ command, fingerprints }, event) {
  if (command !== "auto") return command;
  if (fingerprints.length > 0) return "apply";
  switch (event.kind) {
    case "pull-request":
      return event.action === "closed" ? "apply" : "plan";
    case "push":
      return "apply";
    case "merge-group":
      return "verify";
    case "schedule":
      return "drift";
    case "dispatch":
      return "plan";
    case "other":
      return void 0;
  }
}

// src/github/context.ts
import { readFileSync } from "node:fs";

// src/github/pull-request.ts
function pullRequestFrom(data) {
  const mergedAt = data.merged_at ? Date.parse(data.merged_at) : void 0;
  const headRepositoryId = data.head.repo?.id;
  return {
    number: data.number,
    state: mergedAt !== void 0 ? "merged" : data.state === "closed" ? "closed" : "open",
    author: data.user?.login,
    url: data.html_url ?? "",
    headCommit: data.head.sha,
    headBranch: data.head.ref,
    headRepositoryId,
    isFork: headRepositoryId === void 0 || headRepositoryId !== data.base.repo?.id,
    baseBranch: data.base.ref,
    baseCommit: data.base.sha,
    // Before a merge, the field holds the test merge.
    mergeCommit: mergedAt === void 0 ? void 0 : data.merge_commit_sha ?? void 0,
    mergedAt
  };
}

// src/github/context.ts
function readContext(environment) {
  const required = (name2) => {
    const value = environment[name2];
    if (value) return value;
    throw new UserError(
      `${name2} is not set. The action runs in a GitHub workflow; elsewhere, use the planseal command.`
    );
  };
  const fullName = required("GITHUB_REPOSITORY");
  const [owner = "", name = ""] = fullName.split("/");
  const eventName = required("GITHUB_EVENT_NAME");
  const payload = readPayload(required("GITHUB_EVENT_PATH"));
  const repositoryUrl = `${environment.GITHUB_SERVER_URL || "https://github.com"}/${fullName}`;
  const apiUrl = environment.GITHUB_API_URL || "https://api.github.com";
  const runId = Number(required("GITHUB_RUN_ID"));
  return {
    eventName,
    event: eventOf(eventName, payload),
    owner,
    name,
    repository: repositoryOf(payload),
    repositoryUrl,
    apiUrl,
    graphqlUrl: environment.GITHUB_GRAPHQL_URL || `${apiUrl}/graphql`,
    commit: required("GITHUB_SHA"),
    ref: required("GITHUB_REF"),
    actor: environment.GITHUB_ACTOR ?? "",
    runId,
    runAttempt: Number(environment.GITHUB_RUN_ATTEMPT) || 1,
    runUrl: `${repositoryUrl}/actions/runs/${runId}`,
    job: environment.GITHUB_JOB ?? "",
    workflowPath: /^[^/]+\/[^/]+\/(.+?\.ya?ml)@/.exec(environment.GITHUB_WORKFLOW_REF ?? "")?.[1],
    workspace: required("GITHUB_WORKSPACE")
  };
}
function readPayload(path) {
  try {
    return JSON.parse(readFileSync(path, "utf8")) ?? {};
  } catch (error) {
    throw new UserError(`Cannot read the event that started this run from ${path}: ${messageOf(error)}`);
  }
}
function repositoryOf({ repository }) {
  const { id, default_branch: defaultBranch, private: isPrivate } = repository ?? {};
  if (id === void 0 || defaultBranch === void 0 || isPrivate === void 0) return void 0;
  return { id, defaultBranch, isPrivate };
}
function eventOf(eventName, payload) {
  const incomplete = (field) => new UserError(`The ${eventName} event has no complete "${field}".`);
  switch (eventName) {
    case "pull_request":
    case "pull_request_target": {
      const { number, head, base, state = "open" } = payload.pull_request ?? {};
      if (number === void 0 || !head?.sha || !base?.ref) throw incomplete("pull_request");
      const pullRequest = pullRequestFrom({ ...payload.pull_request, number, head, base, state });
      return { kind: "pull-request", action: payload.action ?? "", pullRequest };
    }
    case "push": {
      const before = /^0*$/.test(payload.before ?? "") ? void 0 : payload.before;
      return { kind: "push", before, forced: payload.forced === true, deleted: payload.deleted === true };
    }
    case "merge_group": {
      const group = payload.merge_group;
      if (!group?.base_ref || !group.base_sha || !group.head_sha) throw incomplete("merge_group");
      const number = /\/pr-(\d+)-[0-9a-f]+$/.exec(group.head_ref)?.[1];
      return {
        kind: "merge-group",
        baseBranch: group.base_ref.replace(/^refs\/heads\//, ""),
        baseCommit: group.base_sha,
        headCommit: group.head_sha,
        pullRequestNumber: number === void 0 ? void 0 : Number(number)
      };
    }
    case "workflow_dispatch":
      return { kind: "dispatch" };
    case "schedule":
      return { kind: "schedule" };
    default:
      return { kind: "other" };
  }
}

// src/action/inputs.ts
import { posix } from "node:path";

// src/plan/patterns.ts
var ANY_KEY = String.raw`(?:\[(?:"(?:[^"\\]|\\.)*"|[^"\]]+)\])?`;
function protectedChanges(plan, patterns) {
  const matchers = patterns.map(addressMatcher);
  const isProtected = (address) => matchers.some((matches) => matches(address));
  return plan.changes.filter(
    (change) => isDestructive(change) && (isProtected(changeAddress(change)) || change.previousAddress !== void 0 && isProtected(within(change.component, change.previousAddress.text)))
  );
}
function addressMatcher(pattern) {
  const steps = addressSteps(pattern);
  if (steps === void 0 || steps.length === 0) {
    throw new UserError(
      `${JSON.stringify(pattern)} is not an address pattern. Write one such as aws_db_instance.* or module.database.`
    );
  }
  const parts = steps.map(({ name, key }) => withWildcards(name) + (key === "" ? ANY_KEY : withWildcards(key)));
  const expression = new RegExp(String.raw`(?:^|\.)${parts.join(String.raw`\.`)}(?:$|\.)`);
  return (address) => expression.test(address);
}
function withWildcards(text) {
  return text.replace(/\*+|[\\^$.+?()[\]{}|]/g, (match) => match.startsWith("*") ? ".*" : `\\${match}`);
}
function checkPatterns(patterns) {
  for (const pattern of patterns) addressMatcher(pattern);
}

// src/action/input-reader.ts
var PREFIX = "INPUT_";
var SECONDS_PER_UNIT = { ms: 1e-3, s: 1, m: 60, h: 3600 };
var FLAGS = /* @__PURE__ */ new Map([
  ["true", true],
  ["yes", true],
  ["false", false],
  ["no", false]
]);
var InputReader = class {
  problems = [];
  #environment;
  #asked = /* @__PURE__ */ new Set();
  constructor(environment) {
    this.#environment = environment;
  }
  /** The names that have been read. */
  get names() {
    return [...this.#asked];
  }
  /** Those that the step was given and nothing has read. */
  get strangers() {
    const given = Object.keys(this.#environment).filter((name) => name.startsWith(PREFIX));
    return given.map((name) => name.slice(PREFIX.length).toLowerCase()).filter((name) => !this.#asked.has(name));
  }
  /** An empty input is an absent one, since that is what an unset expression gives. */
  text(name) {
    this.#asked.add(name);
    return this.#environment[PREFIX + name.toUpperCase()]?.replace(/\r\n?/g, "\n").trim() || void 0;
  }
  line(name) {
    const text = this.text(name);
    if (text?.includes("\n")) this.problems.push(`\`${name}\` takes one line.`);
    return text;
  }
  list(name) {
    return (this.text(name) ?? "").split("\n").flatMap((line) => line.trim() || []);
  }
  flag(name, fallback) {
    const text = this.text(name);
    return text === void 0 ? fallback : flagOf(text) ?? this.#wrongChoice(name, text, ["true", "false"]) ?? fallback;
  }
  choice(name, choices) {
    const text = this.text(name);
    if (text === void 0) return void 0;
    return choices.find((choice) => choice === text.toLowerCase()) ?? this.#wrongChoice(name, text, choices);
  }
  integer(name, minimum) {
    const text = this.text(name);
    if (text === void 0) return void 0;
    if (/^\d{1,9}$/.test(text) && Number(text) >= minimum) return Number(text);
    this.problems.push(`\`${name}\` must be a whole number from ${minimum} up, not ${JSON.stringify(text)}.`);
    return void 0;
  }
  /** Such as `1m30s`. A bare number is seconds. */
  seconds(name) {
    const text = this.text(name)?.toLowerCase();
    if (text === void 0) return void 0;
    if (/^\d+$/.test(text)) return Number(text);
    if (/^(\d+(\.\d+)?(ms|s|m|h))+$/.test(text)) {
      const parts = [...text.matchAll(/([\d.]+)([a-z]+)/g)];
      return parts.reduce((sum, [, count, unit = ""]) => sum + Number(count) * (SECONDS_PER_UNIT[unit] ?? 0), 0);
    }
    this.problems.push(`\`${name}\` must be a duration such as 90s or 10m, not ${JSON.stringify(text)}.`);
    return void 0;
  }
  /** Turns what a parser throws into a problem with this input. */
  attempt(name, parse) {
    try {
      return parse();
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      this.problems.push(`\`${name}\`: ${error.message}`);
      return void 0;
    }
  }
  #wrongChoice(name, text, choices) {
    const hint = didYouMean(text.toLowerCase(), choices);
    this.problems.push(`\`${name}\` must be one of ${choices.join(", ")}, not ${JSON.stringify(text)}.${hint}`);
    return void 0;
  }
};
function flagOf(text) {
  return FLAGS.get(text.toLowerCase());
}

// src/action/inputs.ts
var PROGRAMS = ["tofu", "terraform"];
var ASSIGNMENT = /^([\p{L}_][\p{L}\p{N}_-]*)(\s*=\s*|<<)(.*)$/u;
function readInputs(environment) {
  const inputs = new InputReader(environment);
  const keyTexts = { current: inputs.text("encryption-key"), previous: inputs.list("previous-encryption-keys") };
  const keyOf = (name, text) => inputs.attempt(name, () => parseKey(text));
  const key = keyTexts.current === void 0 ? void 0 : keyOf("encryption-key", keyTexts.current);
  const previousKeys = keyTexts.previous.flatMap((text) => keyOf("previous-encryption-keys", text) ?? []);
  const environmentName = inputs.line("require-environment") ?? "false";
  const ignorePaths = inputs.list("ignore-paths");
  const planWorkflow = inputs.line("plan-workflow");
  const settings = {
    command: inputs.choice("command", COMMANDS) ?? "auto",
    workingDirectories: readDirectories(inputs, environment.GITHUB_WORKSPACE),
    workspace: inputs.line("workspace") ?? "default",
    deployments: inputs.list("deployment"),
    label: inputs.line("label"),
    watchPaths: inputs.list("watch-paths"),
    ignorePaths: ignorePaths.length > 0 ? ignorePaths : DEFAULT_IGNORE_PATHS,
    fingerprints: inputs.list("plan").flatMap((line) => line.toLowerCase().split(/[\s,]+/)).filter((word) => word !== ""),
    engine: inputs.choice("engine", ["builtin", ...PROGRAMS]) ?? "builtin",
    dialect: inputs.choice("dialect", PROGRAMS),
    crossCheck: inputs.choice("cross-check", PROGRAMS),
    planOptions: readPlanOptions(inputs),
    parallelism: inputs.integer("parallelism", 1) ?? 10,
    variables: [
      ...inputs.list("var-file").map((path) => ({ kind: "file", path })),
      ...readVariables(inputs, "variables", false),
      ...readVariables(inputs, "secret-variables", true)
    ],
    applyTimeVariables: inputs.list("apply-time-variables"),
    backendConfig: inputs.list("backend-config"),
    lockTimeoutSeconds: inputs.seconds("lock-timeout") ?? 30,
    lockId: inputs.line("lock-id"),
    gitState: inputs.flag("git-state", false),
    stateId: inputs.line("state-id"),
    applyBranches: inputs.list("apply-branch"),
    planWorkflow: planWorkflow && `.github/workflows/${posix.basename(planWorkflow)}`,
    requiredApprovals: inputs.integer("required-approvals", 0) ?? 0,
    requireEnvironment: flagOf(environmentName) ?? environmentName,
    protect: inputs.list("protect"),
    policy: inputs.text("policy"),
    replan: inputs.choice("replan", ["never", "if-stale", "always"]) ?? "never",
    laterRounds: inputs.choice("later-rounds", ["review", "within-preview"]) ?? "review",
    token: inputs.text("token") ?? "",
    key,
    keys: key === void 0 ? previousKeys : [key, ...previousKeys],
    retentionDays: inputs.integer("retention-days", 1),
    pullRequestNumber: inputs.integer("pr-number", 1),
    comment: inputs.choice("comment", ["always", "changes", "never"]) ?? "always",
    commentMethod: inputs.choice("comment-method", ["update", "recreate"]) ?? "update",
    mask: inputs.list("mask")
  };
  inputs.attempt("protect", () => checkPatterns(settings.protect));
  if (keyTexts.current === void 0 && keyTexts.previous.length > 0) {
    inputs.problems.push("`previous-encryption-keys` only decrypt. Give the current key as `encryption-key`.");
  }
  const strangers = inputs.strangers.map((name) => ({ name, hint: didYouMean(name, inputs.names) }));
  const unknown = (isNear) => strangers.filter(({ hint }) => hint !== "" === isNear).map(({ name, hint }) => `There is no input named \`${name}\`.${hint}`);
  return {
    settings,
    problems: [...unknown(true), ...inputs.problems, ...conflictsIn(settings)],
    warnings: unknown(false),
    credentials: [settings.token, keyTexts.current ?? "", ...keyTexts.previous].filter((text) => text !== ""),
    names: inputs.names
  };
}
function readDirectories(inputs, workspace) {
  const patterns = inputs.list("working-directory").map((line) => {
    const sign = line.startsWith("!") ? "!" : "";
    const written = line.slice(sign.length);
    const relative = workspace !== void 0 && posix.isAbsolute(written) ? posix.relative(workspace, written) : written;
    const path = posix.normalize(relative).replace(/(?<=.)\/$/, "");
    if (posix.isAbsolute(path) || path.split("/")[0] === "..") {
      inputs.problems.push(`\`working-directory\` must be inside the repository, and ${JSON.stringify(line)} is not.`);
    }
    return sign + path;
  });
  if (patterns.length > 0 && patterns.every((pattern) => pattern.startsWith("!"))) {
    inputs.problems.push("`working-directory` only leaves directories out. Add a line such as `**` for those to take.");
  }
  return patterns.length > 0 ? patterns : ["."];
}
function readPlanOptions(inputs) {
  const destroy = inputs.flag("destroy", false);
  const refreshOnly = inputs.flag("refresh-only", false);
  if (destroy && refreshOnly) inputs.problems.push("`destroy` and `refresh-only` cannot both be set.");
  return {
    mode: destroy ? "destroy" : refreshOnly ? "refresh-only" : "normal",
    targets: inputs.list("target"),
    excludes: inputs.list("exclude"),
    replace: inputs.list("replace"),
    refresh: inputs.flag("refresh", true),
    allowDeferral: inputs.flag("allow-deferral", false)
  };
}
function readVariables(inputs, name, secret) {
  return inputs.attempt(name, () => parseAssignments(inputs.text(name) ?? "", secret)) ?? [];
}
function parseAssignments(text, secret) {
  const lines = text.split("\n");
  const variables = [];
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index]?.trim() ?? "";
    if (line === "" || line.startsWith("#")) continue;
    const [, name, operator, rest = ""] = ASSIGNMENT.exec(line) ?? [];
    if (name === void 0) {
      throw new UserError(
        `Line ${index + 1} is not \`name=value\`. Write a value of several lines between \`name<<END\` and \`END\`.`
      );
    }
    if (operator !== "<<") {
      variables.push({ kind: "value", name, text: operator === "=" ? rest : unquoted(rest), secret });
      continue;
    }
    const end = lines.findIndex((other, position) => position > index && other.trim() === rest.trim());
    if (end < 0) throw new UserError(`The value that starts on line ${index + 1} has no closing line.`);
    variables.push({ kind: "value", name, text: lines.slice(index + 1, end).join("\n"), secret });
    index = end;
  }
  return variables;
}
function unquoted(text) {
  if (!/^".*"$/.test(text)) return text;
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
function conflictsIn(settings) {
  const { command, fingerprints, engine, crossCheck, planOptions: options } = settings;
  const rules = [
    [settings.token === "", "`token` is empty."],
    [
      fingerprints.some((word) => !/^[0-9a-f]{32}$/.test(word)),
      "`plan` takes fingerprints of 32 hex digits, as a plan's footer shows them."
    ],
    [
      fingerprints.length > 0 && !["auto", "apply", "discover", "report"].includes(command),
      `\`plan\` names a plan to apply, which \`command: ${command}\` does not do.`
    ],
    [crossCheck === engine, `\`cross-check\` must name a program other than the engine, which is ${engine}.`],
    [options.targets.length > 0 && options.excludes.length > 0, "`target` and `exclude` cannot be used together."],
    [options.mode === "refresh-only" && !options.refresh, "`refresh-only` has nothing to do with `refresh: false`."],
    [
      options.mode !== "normal" && options.replace.length > 0,
      "`replace` cannot be used with `destroy` or `refresh-only`."
    ],
    [
      settings.stateId !== void 0 && !settings.gitState,
      "`state-id` names git state, so it needs `git-state: true`."
    ],
    [
      settings.planWorkflow !== void 0 && !/\.ya?ml$/.test(settings.planWorkflow),
      "`plan-workflow` takes a file name, such as plan.yml."
    ]
  ];
  return rules.filter(([isBroken]) => isBroken).map(([, problem]) => problem);
}

// src/action/temporary.ts
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
function temporaryRoot(environment) {
  return environment.RUNNER_TEMP || tmpdir();
}
function newTemporaryDirectory(environment) {
  return mkdtempSync(join(temporaryRoot(environment), "planseal-"));
}

export {
  chooseCommand,
  pullRequestFrom,
  readContext,
  protectedChanges,
  readInputs,
  temporaryRoot,
  newTemporaryDirectory
};
