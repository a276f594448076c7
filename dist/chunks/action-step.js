import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  outputsJson
} from "./plan-json-outputs.js";
import {
  packState,
  unpackState
} from "./state-backup.js";
import {
  Octokit,
  defaults,
  getOctokitOptions,
  legacyRestEndpointMethods,
  paginateRest,
  requestLog,
  require_light,
  retry
} from "./actions-github-lib-context.js";
import {
  endGroup,
  error,
  getIDToken,
  info,
  notice,
  setOutput,
  setSecret,
  startGroup,
  warning
} from "./actions-core-lib-command.js";
import {
  SealError,
  fingerprintOf,
  openSeal,
  writeSeal
} from "./plan-encoding-bytes.js";
import {
  assemblePlan
} from "./plan-assemble.js";
import {
  progressMessage
} from "./render-progress-text.js";
import {
  planText
} from "./render-change-text.js";
import "./render-diff-terminal.js";
import {
  noticeMarkdown,
  renderComment,
  renderFailureNote,
  renderSummary
} from "./render-comment-2.js";
import {
  unitId,
  unitTitle
} from "./plan-unit.js";
import {
  headline
} from "./render-headline.js";
import "./render-reasons.js";
import {
  createScrubber,
  credentialsIn,
  secretsOf,
  secretsOfValues
} from "./diff-libesm-diff-array.js";
import {
  changesDigest,
  comparePlans,
  unreviewedChanges,
  withinPreview
} from "./plan-comparison.js";
import {
  VanishedStateError,
  gitBackend,
  rekeyGitState
} from "./state-backends-git-lock.js";
import "./state-backends-git-format.js";
import {
  createEngine
} from "./engines-create.js";
import {
  findingText
} from "./render-finding-text-2.js";
import {
  counted,
  printable
} from "./render-colors.js";
import {
  unzipSync
} from "./fflate-esm-index.js";
import {
  jsonPlan
} from "./plan-json-plan-2.js";
import "./planner-stacks-files.js";
import {
  StaleFileError,
  StaleStateError
} from "./engines-engine.js";
import {
  defaultStateId,
  isLocalLocation
} from "./engines-state-id.js";
import {
  Semaphore
} from "./system-semaphore.js";
import "./plan-plan.js";
import "./language-schema-values.js";
import "./language-values-json.js";
import "./language-json.js";
import "./language-diagnostics.js";
import "./language-hcl-expression-parser.js";
import "./language-values-convert.js";
import "./language-dialect.js";
import "./language-values-marks.js";
import "./state-backends-kind.js";
import "./state-backends-replies.js";
import {
  StateLockedError
} from "./state-backends-backend.js";
import "./language-values-construct.js";
import {
  chooseCommand,
  newTemporaryDirectory,
  protectedChanges,
  pullRequestFrom,
  readContext,
  readInputs,
  temporaryRoot
} from "./action-input-reader.js";
import {
  affects,
  hashInputs,
  inputScope,
  readTree,
  require_picomatch
} from "./picomatch-index.js";
import {
  decrypt,
  deriveKey,
  encrypt
} from "./system-encryption.js";
import "./plan-address-steps.js";
import {
  changeAddress,
  changeKey,
  countChanges,
  hasChanges,
  isPending,
  sumCounts
} from "./plan-counts.js";
import {
  changedInputs,
  isConfigurationFile,
  isStackFile
} from "./engines-changed-inputs.js";
import {
  objectKey,
  within
} from "./language-addresses.js";
import {
  Git
} from "./system-git.js";
import {
  runProcess
} from "./system-process.js";
import "./language-values-ordering.js";
import {
  didYouMean
} from "./language-suggestion.js";
import "./undici-index-2.js";
import "./system-files.js";
import "./language-quote.js";
import {
  UserError,
  messageOf
} from "./system-errors.js";
import {
  __toESM
} from "./runtime.js";

// src/action/step.ts
import { existsSync } from "node:fs";
import { appendFile } from "node:fs/promises";
import { join as join8 } from "node:path";
import { setTimeout as sleep2 } from "node:timers/promises";

// src/bot/checkout.ts
import { mkdtemp, readdir } from "node:fs/promises";
import { join, posix } from "node:path";

// src/github/host.ts
var COMMENT_LIMIT = 65536;
var STATUS_DESCRIPTION_LIMIT = 140;
var GitHubError = class extends UserError {
  kind;
  constructor(kind, message) {
    super(message);
    this.kind = kind;
  }
};
var DamagedArtifactError = class extends UserError {
};

// src/bot/failure.ts
var Refusal = class extends UserError {
  reason;
  causes;
  constructor(reason, ...causes) {
    super(causes.join("\n"));
    this.reason = reason;
    this.causes = causes;
  }
};
function asRefusal(error2) {
  if (error2 instanceof Refusal) return error2;
  if (!(error2 instanceof UserError)) throw error2;
  return Object.assign(new Refusal(reasonOf(error2), error2.message), { cause: error2 });
}
function lockHolderOf({ cause }) {
  return cause instanceof StateLockedError ? cause.holder : void 0;
}
function reasonOf(error2) {
  if (error2 instanceof StaleStateError) return "stale-state";
  if (error2 instanceof StaleFileError) return "stale-inputs";
  if (error2 instanceof VanishedStateError) return "state-missing";
  if (error2 instanceof StateLockedError) return "state-locked";
  return isForbidden(error2) ? "no-permission" : "error";
}
function isForbidden(error2) {
  return error2 instanceof GitHubError && error2.kind === "forbidden";
}
function isStale(reason) {
  return reason === "stale-inputs" || reason === "stale-state" || reason === "superseded";
}

// src/bot/checkout.ts
async function openCheckout(settings) {
  const { remote, environment } = settings;
  const git = new Git(settings.directory, environment);
  const head = await git.commitOf("HEAD");
  if (head === void 0) {
    throw new Refusal("invalid-input", "The workspace holds no git checkout. Put `actions/checkout` before this step.");
  }
  const turns = new Semaphore(1);
  const worktrees = [];
  const treeAt = memoised(
    (commit) => turns.run(async () => {
      await git.fetchCommits(remote, [commit]);
      return readTree(git.directory, commit, environment);
    })
  );
  const at = memoised(async (commit) => {
    await treeAt(commit);
    const directory = join(await mkdtemp(join(settings.scratchDirectory, "checkout-")), "repository");
    const worktree = await turns.run(() => git.addWorktree(commit, directory, remote));
    worktrees.push(directory);
    return describe2(worktree, commit);
  });
  const branchesUnder = async (prefix) => {
    const listing = await git.text(["ls-remote", "--heads", remote.url, `refs/heads/${prefix}*`], { remote });
    return listing.split("\n").flatMap((line) => line.split("	refs/heads/")[1] ?? []);
  };
  const describe2 = async (where, commit) => {
    const [tree, parents, untracked] = await Promise.all([
      readTree(where.directory, void 0, environment),
      where.parentsOf(commit),
      untrackedFiles(where, settings.rootDirectories)
    ]);
    return {
      directory: where.directory,
      commit,
      parents,
      tree,
      files: [...tree.ids.keys(), ...untracked],
      treeAt,
      at,
      branchesUnder
    };
  };
  const close = async () => {
    for (const directory of worktrees.splice(0)) await git.removeWorktree(directory);
  };
  return { ...await describe2(git, head), close };
}
async function untrackedFiles(git, directories) {
  const files = (await git.run(["ls-files", "--others", "--exclude-standard", "-z"])).toString().split("\0").slice(0, -1);
  for (const directory of directories) {
    const names = await readdir(join(git.directory, directory)).catch(() => []);
    files.push(...names.map((name) => posix.join(directory, name)));
  }
  return files;
}
function memoised(compute) {
  const results = /* @__PURE__ */ new Map();
  return (commit) => {
    const result = results.get(commit) ?? compute(commit);
    results.set(commit, result);
    return result;
  };
}

// src/bot/job.ts
async function startJob(services) {
  const { context, github, settings } = services;
  const workflowPath = context.workflowPath ?? (await github.run(context.runId))?.workflowPath;
  if (workflowPath === void 0) {
    throw new UserError("Cannot tell which workflow this run belongs to: GITHUB_WORKFLOW_REF is not set.");
  }
  return {
    ...services,
    repository: context.repository ?? await github.repository(),
    ref: refOf(context),
    workflowPath,
    planWorkflowPath: settings.planWorkflow ?? workflowPath
  };
}
function refOf({ event, ref }) {
  if (event.kind === "pull-request") return `refs/heads/${event.pullRequest.baseBranch}`;
  return event.kind === "merge-group" ? `refs/heads/${event.baseBranch}` : ref;
}
async function bestEffort(job, what, task) {
  try {
    return await task();
  } catch (error2) {
    if (!(error2 instanceof UserError)) throw error2;
    job.log.warning(`Could not ${what}. ${error2.message}`);
    return void 0;
  }
}

// src/bot/job-secrets.ts
var JobSecrets = class {
  /** Those that came with the job's inputs and environment. */
  given;
  #texts = /* @__PURE__ */ new Set();
  #scrub;
  constructor(given) {
    this.given = [...new Set(given)].filter((text) => text !== "");
    this.add(this.given);
  }
  add(texts) {
    const before = this.#texts.size;
    for (const text of texts) if (text !== "") this.#texts.add(text);
    if (this.#texts.size !== before) this.#scrub = void 0;
  }
  scrub(text) {
    this.#scrub ??= createScrubber(this.#texts);
    return this.#scrub(text);
  }
  scrubFinding(finding) {
    return { ...finding, summary: this.scrub(finding.summary), detail: this.scrub(finding.detail) };
  }
};

// src/bot/outcome.ts
function reportOf(job, outcome) {
  return {
    purpose: outcome.purpose,
    units: outcome.results,
    notices: outcome.notices,
    repositoryUrl: job.context.repositoryUrl,
    commit: outcome.commit ?? job.checkout?.commit ?? job.context.commit,
    runUrl: job.context.runUrl,
    onMerge: outcome.onMerge,
    secrets: [...job.secrets.given, ...outcome.results.flatMap(({ secrets }) => secrets ?? [])]
  };
}
function currentFingerprint(result) {
  const waiting = result.rounds?.find(({ status }) => status === "awaiting-review");
  return result.fresh?.fingerprint ?? waiting?.fingerprint ?? result.fingerprint;
}
function failureOf({ failure, results }) {
  const reasons = results.flatMap((result) => result.failure ?? []);
  return failure?.reason ?? reasons.find((reason) => reason !== "upstream") ?? reasons[0];
}

// src/bot/root-directories.ts
var import_picomatch = __toESM(require_picomatch(), 1);
import { posix as posix2 } from "node:path";
function marksRoot(path) {
  return (isConfigurationFile(path) || posix2.basename(path) === "terragrunt.hcl") && !/(^|\/)\.terraform\//.test(path);
}
function matchDirectories(patterns, files) {
  const holding = new Set([...files].filter(marksRoot).map((file) => posix2.dirname(file)));
  const negations = patterns.filter((pattern) => pattern.startsWith("!")).map((pattern) => pattern.slice(1));
  const isExcluded = negations.length === 0 ? () => false : (0, import_picomatch.default)(negations, { dot: true });
  const named = /* @__PURE__ */ new Set();
  const globbed = /* @__PURE__ */ new Set();
  const unmatched = [];
  for (const pattern of patterns.filter((candidate) => !candidate.startsWith("!"))) {
    if (holding.has(pattern)) {
      named.add(pattern);
      continue;
    }
    const isMatch = (0, import_picomatch.default)(pattern);
    const matches = [...holding].filter((directory) => directory === "." ? pattern === "**" : isMatch(directory));
    if (matches.length === 0) unmatched.push(pattern);
    for (const directory of matches) globbed.add(directory);
  }
  const kept = (directories) => [...directories].filter((path) => !isExcluded(path)).sort();
  return { named: kept(named), globbed: kept(globbed).filter((directory) => !named.has(directory)), unmatched };
}

// src/bot/roots.ts
import { join as join3 } from "node:path";

// src/bot/state-copies.ts
import { createHash } from "node:crypto";
import { writeFile } from "node:fs/promises";
import { join as join2 } from "node:path";

// src/bot/branches.ts
var import_picomatch2 = __toESM(require_picomatch(), 1);

// src/bot/wording.ts
import { posix as posix3 } from "node:path";
var NAMES_SHOWN = 5;
function shortCommit(commit) {
  return commit.slice(0, 7);
}
function shortRef(ref) {
  return ref.replace(/^refs\/(heads|tags)\//, "");
}
function nameList(names) {
  const shown = names.slice(0, NAMES_SHOWN).map((name) => `\`${name}\``);
  const more = names.length - shown.length;
  return more > 0 ? `${shown.join(", ")} and ${more} more` : shown.join(", ");
}
function shellWord(text) {
  return /^[\w./=@:-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
function dispatchCommand(job, fingerprint) {
  const words = ["gh", "workflow", "run", posix3.basename(job.workflowPath), "--ref", shortRef(job.ref)];
  if (fingerprint !== void 0) words.push("-f", `plan=${fingerprint}`);
  return words.map(shellWord).join(" ");
}

// src/bot/branches.ts
function isApplyRef(job, ref) {
  const patterns = job.settings.applyBranches;
  if (patterns.length === 0) return ref === `refs/heads/${job.repository.defaultBranch}`;
  return patterns.some(
    (pattern) => import_picomatch2.default.isMatch(ref, pattern.startsWith("refs/") ? pattern : `refs/heads/${pattern}`, { dot: true })
  );
}
function checkApplyBranch(job) {
  const { event } = job.context;
  if (event.kind === "merge-group" || event.kind === "pull-request" && event.pullRequest.state !== "merged") {
    throw new Refusal("wrong-branch", "This run is for a pull request that has not been merged, so it changes nothing.");
  }
  if (!isApplyRef(job, job.ref)) {
    const { applyBranches } = job.settings;
    const allowed = nameList(applyBranches.length > 0 ? applyBranches : [job.repository.defaultBranch]);
    throw new Refusal(
      "wrong-branch",
      `This run is on \`${shortRef(job.ref)}\`, and \`apply-branch\` allows only ${allowed}.`
    );
  }
}
function isPullRequestRun(run) {
  return run.event.startsWith("pull_request");
}
function isFromThisRepository(job, run) {
  return run.repositoryId === job.repository.id && run.headRepositoryId === job.repository.id;
}
async function ranOnApplyBranch(job, runId, pullRequest) {
  if (runId === job.context.runId) return true;
  const run = await job.github.run(runId);
  if (run === void 0) return false;
  if (isPullRequestRun(run)) return pullRequest !== void 0 && await ranOnMerge(job, run, pullRequest);
  if (!isFromThisRepository(job, run) || run.headBranch === void 0) return false;
  for (const ref of [`refs/heads/${run.headBranch}`, `refs/tags/${run.headBranch}`]) {
    const tip = isApplyRef(job, ref) ? await job.github.tipOf(ref) : void 0;
    if (tip === void 0) continue;
    if (tip === run.headCommit || (await job.github.compare(run.headCommit, tip)).status === "ahead") return true;
  }
  return false;
}
async function ranOnMerge(job, run, number) {
  const pullRequest = await job.github.pullRequest(number);
  return pullRequest?.mergedAt !== void 0 && isApplyRef(job, `refs/heads/${pullRequest.baseBranch}`) && run.repositoryId === job.repository.id && run.headRepositoryId === pullRequest.headRepositoryId && run.headBranch === pullRequest.headBranch && run.headCommit === pullRequest.headCommit && run.createdAt >= pullRequest.mergedAt;
}
async function tipOf(job) {
  const tip = await job.github.tipOf(job.ref);
  if (tip === void 0) throw new Refusal("wrong-branch", `\`${shortRef(job.ref)}\` no longer exists.`);
  return tip;
}

// src/bot/state-copies.ts
var BACKUP_FILE = "state.backup";
var RESCUE_FILE = "state.rescue";
var LOCATION_HASH_LENGTH = 24;
function openGitState(job, stateId, workspace) {
  const backend = job.gitState.open(stateId, workspace, async () => {
    try {
      const copy = await newestCopy(job, backupName(backend), BACKUP_FILE);
      return copy && { bytes: copy.bytes, description: describe(job, copy.artifact) };
    } catch (error2) {
      if (!isForbidden(error2)) throw error2;
      job.log.info("Git state is not checked against its backup, since the token lacks `actions: read`.");
      return void 0;
    }
  });
  return backend;
}
async function backUpGitState(job, { gitState }) {
  if (gitState === void 0) return;
  await bestEffort(job, "upload the backup of the git state", async () => {
    const bytes = await gitState.backup();
    if (bytes !== void 0) await job.github.uploadArtifact(backupName(gitState), /* @__PURE__ */ new Map([[BACKUP_FILE, bytes]]));
  });
}
async function rescueState(job, root, location, state) {
  const { key } = job.settings;
  const bytes = packState(state, key);
  const name = rescueName(location);
  const upload = await bestEffort(
    job,
    "upload the rescued state",
    () => job.github.uploadArtifact(name, /* @__PURE__ */ new Map([[RESCUE_FILE, bytes]]))
  );
  const setUp = `Once the backend works again, restore it before anything else is applied${key === void 0 ? "" : ", with `PLANSEAL_KEY` set to the encryption key"}:`;
  if (upload !== void 0) {
    const command = `gh run download ${job.context.runId} --name ${name} && ${pushCommand(job, root)}`;
    return { text: `The newest state is only in the artifact \`${name}\`. ${setUp}`, command };
  }
  const path = join2(job.scratchDirectory, `${name}.rescue`);
  await writeFile(path, bytes, { mode: 384 });
  const text = Buffer.from(bytes).toString("base64").replace(/.{120}/g, "$&\n");
  if (key !== void 0) job.log.group("The rescued state, encrypted, in base64", text);
  const where = key === void 0 ? `the runner's file \`${path}\`` : `this job's log: decode it into \`${RESCUE_FILE}\``;
  return { text: `The newest state is only in ${where}. ${setUp}`, command: pushCommand(job, root) };
}
async function checkNoRescueWaits(job, root, location) {
  const copy = await newestCopy(job, rescueName(location), RESCUE_FILE);
  if (copy === void 0) return;
  const rescued = await bestEffort(
    job,
    "read an earlier rescued state",
    async () => serialOf(unpackState(copy.bytes, job.settings.keys))
  );
  if (rescued === void 0 || rescued <= ((await root.engine.storedState())?.identity.serial ?? -1)) return;
  throw new Refusal(
    "state-unsaved",
    `An earlier apply could not save its state, and the backend still lacks it. Download ${describe(job, copy.artifact)}, and run \`${pushCommand(job, root)}\`. To do without it, delete that artifact.`
  );
}
function serialOf(state) {
  const digits = /"serial":\s*(\d+)/.exec(Buffer.from(state).toString())?.[1];
  return digits === void 0 ? void 0 : Number(digits);
}
async function newestCopy(job, name, file) {
  const artifacts = await job.github.artifactsNamed(name);
  const artifact = artifacts.find(({ expired, run }) => !expired && run !== void 0 && isFromThisRepository(job, run));
  const bytes = artifact && (await job.github.downloadArtifact(artifact)).get(file);
  return artifact && bytes && { artifact, bytes };
}
function pushCommand(job, { unit, gitState }) {
  const { stateId, backendConfig } = job.settings;
  const words = ["planseal", `-chdir=${unit.directory}`, "state", "push"];
  if (unit.deployment !== void 0) words.push(`-deployment=${unit.deployment}`);
  if (gitState !== void 0) words.push("-git-state");
  if (gitState !== void 0 && (stateId ?? unit.label) !== void 0) words.push(`-state-id=${stateIdOf(job, unit)}`);
  const workspace = unit.workspace === "default" ? "" : `TF_WORKSPACE=${shellWord(unit.workspace)} `;
  const reminder = gitState === void 0 && backendConfig.length > 0 ? " # after init with your -backend-config" : "";
  return `${workspace}${words.map(shellWord).join(" ")} "$PWD/${RESCUE_FILE}"${reminder}`;
}
function stateIdOf(job, unit) {
  const { stateId } = job.settings;
  if (stateId === void 0) return defaultStateId(unit);
  return defaultStateId({ directory: stateId, deployment: unit.deployment, label: void 0 });
}
function describe(job, { name, id, run }) {
  return `the artifact ${name} (${job.context.repositoryUrl}/actions/runs/${run?.id}/artifacts/${id})`;
}
function backupName(backend) {
  return `planseal-state-${backend.id}`;
}
function rescueName(location) {
  return `planseal-rescue-${locationHash(location)}`;
}
function locationHash(location) {
  return createHash("sha256").update(location).digest("hex").slice(0, LOCATION_HASH_LENGTH);
}

// src/bot/roots.ts
async function findRoots(job, mayBeMissing = []) {
  const { workingDirectories, stateId } = job.settings;
  const files = job.checkout.files;
  const { unmatched } = matchDirectories(workingDirectories, [...files, ...mayBeMissing]);
  const [missing] = unmatched;
  if (missing !== void 0) {
    const all = matchDirectories(["**"], files).globbed;
    throw new Refusal(
      "invalid-input",
      `\`working-directory\` names \`${missing}\`, where the checkout has no configuration.${didYouMean(missing, all)}`
    );
  }
  const roots = await rootsIn(job, job.checkout);
  if (stateId !== void 0 && new Set(roots.map(({ unit }) => unit.directory)).size > 1) {
    throw new Refusal(
      "invalid-input",
      "`state-id` names the state of one root, and `working-directory` matches several."
    );
  }
  checkStatesAreDistinct(roots);
  return roots;
}
async function rootsIn(job, checkout) {
  const { workingDirectories, workspace, label } = job.settings;
  const { named, globbed } = matchDirectories(workingDirectories, checkout.files);
  const candidates = [];
  for (const directory of [...named, ...globbed].sort()) {
    candidates.push(await openRoot(job, checkout, { directory, workspace, deployment: void 0, label }));
  }
  const modules = new Set(
    candidates.flatMap((root) => root.inspection.moduleDirectories.filter((path) => path !== directoryOf(root)))
  );
  const roots = [];
  for (const root of candidates) {
    if (modules.has(directoryOf(root)) && !named.includes(root.unit.directory)) continue;
    const deployments = deploymentsOf(job, root, candidates.length === 1 && checkout === job.checkout);
    if (deployments === void 0) roots.push(root);
    for (const deployment of deployments ?? []) roots.push(await openRoot(job, checkout, { ...root.unit, deployment }));
  }
  return roots;
}
async function openRoot(job, checkout, unit, overrides = {}) {
  const { settings } = job;
  const directory = join3(checkout.directory, unit.directory);
  const variables = overrides.variables ?? settings.variables;
  const gitState = settings.gitState ? openGitState(job, stateIdOf(job, unit), unit.workspace) : void 0;
  const rootSettings = {
    directory,
    workingDirectory: directory,
    workspace: unit.workspace,
    deployment: unit.deployment,
    dialect: settings.dialect,
    variables,
    applyTimeVariables: settings.applyTimeVariables,
    backendConfig: settings.backendConfig,
    defaultState: gitState ?? "none",
    lockTimeoutSeconds: settings.lockTimeoutSeconds,
    lockOwner: lockOwnerOf(job),
    parallelism: settings.parallelism,
    environment: job.environment,
    cacheDirectory: job.cacheDirectory,
    openGitState: (stateId, workspace) => openGitState(job, stateId, workspace),
    identityToken: job.identityToken
  };
  const engine = await job.createEngine(overrides.engine ?? settings.engine, rootSettings);
  const inspection = await engine.inspect();
  return {
    unit,
    checkout,
    engine,
    inspection,
    scope: scopeOf(job, { unit, checkout, inspection }),
    variables,
    gitState: inspection.stateLocation === gitState?.location ? gitState : void 0
  };
}
function scopeOf(job, { unit, checkout, inspection }, filesRead = []) {
  const { watchPaths, ignorePaths } = job.settings;
  return inputScope({
    repository: checkout.directory,
    directory: join3(checkout.directory, unit.directory),
    inspection,
    watchPaths,
    ignorePaths,
    filesRead: [join3(checkout.directory, job.planWorkflowPath), ...filesRead]
  });
}
function lockOwnerOf({ context }) {
  return `${context.runUrl}/attempts/${context.runAttempt}`;
}
function directoryOf(root) {
  return join3(root.checkout.directory, root.unit.directory);
}
function deploymentsOf(job, { inspection, unit }, isOnlyRoot) {
  const wanted = job.settings.deployments;
  const isBroken = inspection.findings.some(({ severity }) => severity === "error");
  const unknown = wanted.find((name) => !inspection.deployments.includes(name));
  if (unknown !== void 0 && isOnlyRoot && !isBroken) {
    const hint = inspection.kind === "stack" ? didYouMean(unknown, inspection.deployments) : " It is not a stack.";
    throw new Refusal("invalid-input", `\`${unit.directory}\` has no deployment named \`${unknown}\`.${hint}`);
  }
  if (inspection.deployments.length === 0) return void 0;
  return inspection.deployments.filter((name) => wanted.length === 0 || wanted.includes(name));
}
function checkStatesAreDistinct(roots) {
  const owners = /* @__PURE__ */ new Map();
  for (const { inspection, unit } of roots) {
    const location = inspection.stateLocation;
    if (location === void 0) continue;
    const owner = owners.get(location);
    if (owner !== void 0) {
      const names = nameList([owner, unit.directory]);
      throw new Refusal("invalid-input", `${names} keep their state in the same place, ${location}. Give each its own.`);
    }
    owners.set(location, unit.directory);
  }
}

// src/bot/affected.ts
async function selectRoots(job) {
  const change = await changeOf(job);
  const roots = await findRoots(job, change.paths);
  const committed = job.checkout.tree.configurationDirectories;
  const affected = roots.filter((root) => !committed.has(root.unit.directory) || isAffected(root, change.paths));
  return { ...change, roots, affected };
}
function isAffected({ inspection, scope, checkout }, paths) {
  if (paths === void 0) return true;
  const isInDoubt = inspection.findings.some(({ severity }) => severity === "error");
  return isInDoubt && paths.length > 0 || affects(scope, paths, checkout.tree);
}
function testMergeBase(job, pullRequest) {
  const [base, head] = job.checkout.parents;
  return head === pullRequest.headCommit ? base : void 0;
}
async function changeOf(job) {
  const { checkout } = job;
  const { event } = job.context;
  const since = async (base) => ({
    base,
    paths: base === void 0 ? void 0 : await bestEffort(
      job,
      "tell which files changed, so every root counts as affected",
      async () => changedInputs((await checkout.treeAt(base)).ids, (await checkout.treeAt(checkout.commit)).ids)
    )
  });
  switch (event.kind) {
    case "pull-request": {
      const { pullRequest } = event;
      const base = testMergeBase(job, pullRequest);
      if (base !== void 0) return since(base);
      return { base: pullRequest.baseCommit, paths: await job.github.pullRequestPaths(pullRequest.number) };
    }
    case "push":
      return since(job.ref.startsWith("refs/heads/") ? event.before : void 0);
    case "merge-group":
      return since(event.baseCommit);
    case "dispatch":
    case "schedule":
    case "other":
      return since(void 0);
  }
}
async function deletedRootNotices(job, { base, paths, roots }) {
  if (base === void 0 || paths === void 0) return [];
  const present = new Set(roots.map(({ unit }) => unit.directory));
  const { named, globbed } = matchDirectories(job.settings.workingDirectories, paths);
  const remaining = job.checkout.tree.configurationDirectories;
  const mayDelete = [...named, ...globbed].some((directory) => !present.has(directory) && !remaining.has(directory)) || paths.some((path) => isStackFile(path) && path.includes(".tfdeploy."));
  if (!mayDelete) return [];
  const before = await bestEffort(job, "look for deleted roots", async () => rootsIn(job, await job.checkout.at(base)));
  const units = new Set(roots.map(({ unit }) => unitId(unit)));
  const locations = new Set(roots.map(({ inspection }) => inspection.stateLocation));
  const notices = [];
  for (const root of before ?? []) {
    const location = root.inspection.stateLocation;
    if (location === void 0 || units.has(unitId(root.unit)) || locations.has(location)) continue;
    const holding = await describeState(root);
    if (holding === void 0) continue;
    const remedy = root.unit.deployment === void 0 ? "Destroy them first. If the root has moved, keep its backend settings, or name its git state with `state-id`." : "Keep the block with `destroy = true` until they are gone.";
    notices.push({
      level: "caution",
      text: `\`${unitTitle(root.unit)}\` is deleted, but ${holding}. They are not destroyed, and nothing will manage them. ${remedy}`
    });
  }
  return notices;
}
async function describeState(root) {
  try {
    const resources = (await root.engine.storedState())?.resources ?? 0;
    return resources === 0 ? void 0 : `its state still holds ${counted(resources, "resource")}`;
  } catch (error2) {
    if (!(error2 instanceof UserError)) throw error2;
    return `its state cannot be read (${error2.message}) and may still hold resources`;
  }
}

// src/bot/gates.ts
import { mkdtemp as mkdtemp2, rm, writeFile as writeFile2 } from "node:fs/promises";
import { join as join4 } from "node:path";
import { stripVTControlCharacters } from "node:util";

// src/bot/progress.ts
var HEARTBEAT_MILLISECONDS = 1e4;
var ProgressLog = class {
  #job;
  #title;
  #startedAt = /* @__PURE__ */ new Map();
  #objectsRead = 0;
  #lastHeartbeat;
  constructor(job, unit) {
    this.#job = job;
    this.#title = unitTitle(unit);
    this.#lastHeartbeat = job.now();
  }
  say(text) {
    this.#job.log.info(this.#title === "." ? text : `[${this.#title}] ${text}`);
  }
  finding(finding) {
    this.say(findingText(finding, { color: false }).trimEnd());
  }
  progress(event) {
    if (event.kind === "log") {
      this.say(event.address === void 0 ? event.text : `${event.address}: ${event.text}`);
    } else if (event.activity === "refresh" || event.activity === "read") {
      if (event.stage === "finished") this.#countRead();
    } else {
      const operation = `${event.activity} ${within(event.component, objectKey(event.address, event.deposed))}`;
      if (event.stage === "started") this.#startedAt.set(operation, this.#job.now());
      this.say(progressMessage(event, (this.#job.now() - (this.#startedAt.get(operation) ?? this.#job.now())) / 1e3));
    }
  }
  #countRead() {
    this.#objectsRead++;
    if (this.#job.now() - this.#lastHeartbeat < HEARTBEAT_MILLISECONDS) return;
    this.#lastHeartbeat = this.#job.now();
    this.say(`Read ${counted(this.#objectsRead, "object")} so far.`);
  }
};

// src/bot/planning.ts
var DIGEST_LENGTH = 20;
async function planRoot(job, root, options, upstreamOutputs) {
  const log = new ProgressLog(job, root.unit);
  await job.prepareProviders();
  log.say("Planning.");
  const filesRead = /* @__PURE__ */ new Set();
  const fragments = [];
  const onFileRead = (path) => void filesRead.add(path);
  for await (const event of root.engine.plan({
    ...options,
    lock: false,
    upstreamOutputs,
    onFileRead,
    signal: job.signal
  })) {
    if (event.kind === "progress" || event.kind === "log") log.progress(event);
    else fragments.push(event);
  }
  const plan2 = assemblePlan(fragments);
  job.secrets.add(secretsOf(plan2));
  for (const finding of plan2.findings) log.finding(finding);
  if (!plan2.errored) {
    job.log.group(`Plan for ${unitTitle(root.unit)}`, planText(plan2, { color: true, secrets: job.secrets.given }));
  }
  return { root, options, plan: plan2, fragments, scope: scopeOf(job, root, [...filesRead]) };
}
function resultOfDraft(job, { root, plan: plan2 }) {
  const { unit } = root;
  if (plan2.errored) return { unit, plan: plan2, status: "failed", failure: job.signal.aborted ? "cancelled" : "plan-failed" };
  const { laterRounds: laterRounds2, crossCheck } = job.settings;
  return { unit, plan: plan2, status: "planned", digest: digestOf(job, plan2), laterRounds: laterRounds2, crossCheckedWith: crossCheck };
}
function isEmpty(plan2) {
  return !plan2.errored && !defersWork(plan2) && !hasChanges(plan2);
}
function defersWork(plan2) {
  return !plan2.complete && (plan2.deferred.length > 0 || plan2.kind === "stack");
}
function digestOf(job, plan2) {
  const { key } = job.settings;
  return changesDigest(plan2, key && deriveKey(key, "changes digest")).slice(0, DIGEST_LENGTH);
}

// src/bot/sealed-plan.ts
var SEAL_FILE = "plan.seal";
function pullRequestArtifactName(unit, pullRequest) {
  return `planseal-plan-${unitId(unit)}-pr-${pullRequest}`;
}
function namedArtifactName(fingerprint) {
  return `planseal-plan-${fingerprint}`;
}
function jobIdentity({ context, environment }) {
  return `${context.runId}/${context.runAttempt}/${context.job}/${environment.RUNNER_NAME ?? ""}`;
}
async function storePlan(job, draft, as, lineage) {
  const { root, plan: plan2, scope, options, fragments } = draft;
  const { settings, context } = job;
  const ownedByApply = /* @__PURE__ */ new Set([...plan2.applyTimeVariables, ...settings.applyTimeVariables]);
  const notes = {
    scope,
    options,
    variables: root.variables.filter(
      (given) => given.kind === "file" || !(given.secret || ownedByApply.has(given.name))
    ),
    secrets: secretsIn(job, plan2),
    job: jobIdentity(job),
    crossCheckedWith: settings.crossCheck,
    upstream: lineage.upstream,
    coveredBy: lineage.coveredBy
  };
  const { pullRequest, round } = lineage;
  const { commit } = root.checkout;
  const inputs = hashInputs(root.checkout.tree, scope);
  const origin = { commit, pullRequest, round, runId: context.runId, notes: { ...notes } };
  const bytes = writeSeal({ unit: root.unit, inputs, origin, fragments }, settings.key);
  const fingerprint = fingerprintOf(bytes);
  const name = as === "pull-request" && pullRequest !== void 0 ? pullRequestArtifactName(root.unit, pullRequest) : namedArtifactName(fingerprint);
  const upload = await job.github.uploadArtifact(name, /* @__PURE__ */ new Map([[SEAL_FILE, bytes]]), settings.retentionDays);
  const expiresAt = new Date(upload.expiresAt).toISOString();
  return { ...notes, unit: root.unit, plan: plan2, inputs, fingerprint, commit, pullRequest, round, expiresAt };
}
async function downloadSeal(job, artifact) {
  const expired = new Refusal(
    "plan-expired",
    "The plan's artifact has expired. `retention-days` says how long one is kept."
  );
  if (artifact.expired) throw expired;
  try {
    const bytes = (await job.github.downloadArtifact(artifact)).get(SEAL_FILE);
    if (bytes === void 0) throw new DamagedArtifactError("It holds no sealed plan.");
    return bytes;
  } catch (error2) {
    if (error2 instanceof DamagedArtifactError) {
      throw new Refusal("tampered", `The plan's artifact is damaged or has been tampered with. ${error2.message}`);
    }
    throw error2 instanceof GitHubError && error2.kind === "expired" ? expired : error2;
  }
}
function openPlan(job, bytes, artifact) {
  const { unit, inputs, origin, fragments } = openOrRefuse(job, bytes);
  const plan2 = assemblePlan(fragments);
  if (origin.notes?.scope === void 0 || origin.commit === void 0) {
    throw new Refusal(
      "wrong-origin",
      "This plan was not sealed by the action, so it does not say what it was made from."
    );
  }
  if (plan2.errored) throw new Refusal("plan-failed", "This plan ended with an error, so it cannot be applied.");
  const notes = origin.notes;
  job.secrets.add([...notes.secrets, ...secretsOf(plan2)]);
  return {
    ...notes,
    unit,
    plan: plan2,
    inputs,
    fingerprint: fingerprintOf(bytes),
    commit: origin.commit,
    pullRequest: origin.pullRequest,
    round: origin.round,
    expiresAt: artifact.expiresAt === void 0 ? void 0 : new Date(artifact.expiresAt).toISOString()
  };
}
function openOrRefuse(job, bytes) {
  try {
    return openSeal(bytes, job.settings.keys);
  } catch (error2) {
    if (!(error2 instanceof SealError)) throw error2;
    switch (error2.reason) {
      case "key-needed":
      case "wrong-key":
      case "not-encrypted":
        throw new Refusal(
          "wrong-key",
          `${error2.message} Plan and apply need the same \`encryption-key\`; after a change of key, list the old one in \`previous-encryption-keys\`.`
        );
      case "not-a-seal":
      case "tampered":
        throw new Refusal("tampered", error2.message);
      case "newer-format":
      case "too-large":
        throw error2;
    }
  }
}
function secretsIn(job, plan2) {
  const candidates = job.secrets.given;
  if (candidates.length === 0) return [];
  const text = (plan2.errored ? "" : jsonPlan(plan2)) + JSON.stringify(plan2.findings);
  const holdsAny = (secrets) => secrets.some((secret) => text.includes(JSON.stringify(secret).slice(1, -1))) || createScrubber(secrets)(text) !== text;
  return holdsAny(candidates) ? candidates.filter((secret) => holdsAny([secret])) : [];
}

// src/bot/gates.ts
var POLICY_OUTPUT_SHOWN = 1500;
function refuseIfAny(objections) {
  const [first] = objections;
  if (first !== void 0) throw new Refusal(first.reason, ...objections.map(({ cause }) => cause));
}
async function checkGates(job, reviewed) {
  const { unit, plan: plan2 } = reviewed.sealed;
  if (isEmpty(plan2)) return;
  refuseIfAny([
    ...await approvalObjections(job, reviewed),
    ...await environmentObjections(job),
    ...await contentObjections(job, unit, plan2)
  ]);
}
async function contentObjections(job, unit, plan2) {
  if (isEmpty(plan2)) return [];
  return [...protectionObjections(job, plan2), ...await policyObjections(job, unit, plan2)];
}
async function approvalObjections(job, { sealed, origin, showings }) {
  const required = job.settings.requiredApprovals;
  if (required === 0 || isEmpty(sealed.plan)) return [];
  const causes = await missingReviews(job, showings);
  if (showings.length > 0 && causes.length === 0) return [];
  if (origin === "named") {
    const isOwnPlan = sealed.job === jobIdentity(job);
    const reviewers = isOwnPlan ? [] : (await environmentApprovers(job)).filter((login) => login !== job.context.actor);
    if (reviewers.length >= required) return [];
    causes.push(
      `No approved pull request covers these changes, so \`required-approvals\` needs ${counted(required, "environment reviewer")} for this job, other than the person who started it. It has ${reviewers.length}.${isOwnPlan ? " Plan in an earlier job, so that they can read the plan first." : ""}`
    );
  }
  return causes.map((cause) => ({ reason: "approvals", cause }));
}
async function missingReviews(job, showings) {
  const required = job.settings.requiredApprovals;
  const causes = [];
  for (const { pullRequest, shownAt } of required === 0 ? [] : showings) {
    const verdicts = await standingVerdicts(job, pullRequest);
    const by = (isWanted) => [...verdicts].filter(([, review]) => isWanted(review)).map(([login]) => login);
    const objectors = by(({ state }) => state === "changes-requested");
    const approvers = by(({ state, submittedAt }) => state === "approved" && submittedAt > shownAt);
    const early = by(({ state, submittedAt }) => state === "approved" && submittedAt <= shownAt);
    if (approvers.length < required) {
      const note = early.length === 0 ? "" : ` ${nameList(early)} approved before these changes were shown.`;
      causes.push(
        `\`required-approvals\` is ${required}, and pull request ${pullRequest} has ${approvers.length} from people with write access other than its author.${note}`
      );
    }
    if (objectors.length > 0) causes.push(`${nameList(objectors)} requested changes on pull request ${pullRequest}.`);
  }
  return causes;
}
async function standingVerdicts({ github }, number) {
  const author = (await github.pullRequest(number))?.author;
  const verdicts = /* @__PURE__ */ new Map();
  for (const review of await github.reviews(number)) {
    if (review.author !== void 0 && review.author !== author && review.state !== "commented") {
      verdicts.set(review.author, review);
    }
  }
  for (const login of verdicts.keys()) {
    if (!["admin", "write"].includes(await github.permissionOf(login))) verdicts.delete(login);
  }
  return verdicts;
}
async function environmentObjections(job) {
  const wanted = job.settings.requireEnvironment;
  if (wanted === false || (await environmentApprovers(job)).length > 0) return [];
  const which = wanted === true ? "any environment" : `the environment \`${wanted}\``;
  const cause = `\`require-environment\` is set, and nobody approved this run for ${which}. GitHub creates a misspelt environment without protection: check the job's \`environment\` and its required reviewers.`;
  return [{ reason: "environment", cause }];
}
async function environmentApprovers({ github, context, settings }) {
  const wanted = settings.requireEnvironment;
  const isWanted = (name) => typeof wanted !== "string" || name.toLowerCase() === wanted.toLowerCase();
  const approvals = (await github.environmentReviews(context.runId)).filter(
    ({ state, environments }) => state === "approved" && environments.some(isWanted)
  );
  return [...new Set(approvals.map(({ reviewer }) => reviewer))];
}
function protectionObjections(job, plan2) {
  const addresses = protectedChanges(plan2, job.settings.protect).map(changeAddress);
  if (addresses.length === 0) return [];
  return [{ reason: "protected", cause: `\`protect\` forbids destroying or replacing ${nameList(addresses)}.` }];
}
async function policyObjections(job, unit, plan2) {
  const command = job.settings.policy;
  if (command === void 0) return [];
  const directory = await mkdtemp2(join4(job.scratchDirectory, "policy-"));
  try {
    const path = join4(directory, "plan.json");
    const input = jsonPlan(plan2);
    await writeFile2(path, input, { mode: 384 });
    const { status, stdout, stderr } = await runProcess("bash", ["-e", "-o", "pipefail", "-c", command], {
      directory: job.checkout.directory,
      environment: { ...job.environment, PLANSEAL_JSON_PLAN: path, PLANSEAL_DIRECTORY: unit.directory },
      input,
      signal: job.signal
    });
    const output = job.secrets.scrub(stripVTControlCharacters(`${stdout}${stderr}`)).trim();
    job.log.group(`Policy for ${unit.directory}: exit status ${status}`, output);
    if (status === 0) return [];
    const shown = output.length > POLICY_OUTPUT_SHOWN ? `${output.slice(0, POLICY_OUTPUT_SHOWN)} (the log has the rest)` : output;
    return [
      { reason: "policy", cause: `The \`policy\` command rejects the plan (exit status ${status}). ${shown}`.trim() }
    ];
  } finally {
    await rm(directory, { recursive: true, force: true });
  }
}

// src/bot/review/marker.ts
var MARKER = /^<!-- planseal comment v1 ([0-9a-f]+) (\{[^\r\n]*\}) -->/;
var UNIT_KEY_LENGTH = 16;
var MAX_UNITS_IN_MARKER = 250;
function blankMarker(scope) {
  return { scope, head: "", isMerged: false, wasEdited: false, plans: /* @__PURE__ */ new Map(), applied: /* @__PURE__ */ new Map() };
}
function unitKey(unit) {
  return unitId(unit).slice(-UNIT_KEY_LENGTH);
}
function writeMarker({ scope, head, isMerged, wasEdited, plans, applied }) {
  const data = {
    head,
    merged: isMerged,
    edited: wasEdited,
    plans: [...plans].map(([key, { fingerprint, digest, shownAt }]) => [key, fingerprint, digest, shownAt ?? null]),
    applied: [...applied].slice(0, MAX_UNITS_IN_MARKER)
  };
  return `<!-- planseal comment v1 ${scope} ${JSON.stringify(data)} -->`;
}
function readMarker(body) {
  const [whole, scope, json] = MARKER.exec(body) ?? [];
  if (whole === void 0 || scope === void 0 || json === void 0) return void 0;
  const data = parseObject(json);
  if (data === void 0 || !isHex(data.head)) return void 0;
  const plans = /* @__PURE__ */ new Map();
  for (const [key, fingerprint, digest, shownAt] of rowsOf(data.plans)) {
    if (!isHex(key) || !isHex(fingerprint) || !isHex(digest)) continue;
    plans.set(key, { fingerprint, digest, shownAt: typeof shownAt === "number" ? shownAt : void 0 });
  }
  const applied = /* @__PURE__ */ new Map();
  for (const [key, fingerprint] of rowsOf(data.applied))
    if (isHex(key) && isHex(fingerprint)) applied.set(key, fingerprint);
  return {
    marker: { scope, head: data.head, isMerged: data.merged === true, wasEdited: data.edited === true, plans, applied },
    text: body.slice(whole.length)
  };
}
function parseObject(json) {
  try {
    return JSON.parse(json);
  } catch {
    return void 0;
  }
}
function rowsOf(value) {
  return Array.isArray(value) ? value.filter(Array.isArray) : [];
}
function isHex(value) {
  return typeof value === "string" && /^[0-9a-f]*$/.test(value);
}

// src/bot/review/statuses.ts
var CONTEXT_LIMIT = 200;
var OUTDATED = "Outdated: ";
var WAITING = "Waiting for the plans of run ";
var PUBLISHED = / \(plan ([0-9a-f]+)(?:, changes ([0-9a-f]+))?\)$/;
function overallContext({ settings }) {
  return settings.label === void 0 ? "planseal" : `planseal (${plainText(settings.label)})`;
}
function unitContext(job, unit) {
  return `${overallContext(job)}: ${contextName({ ...unit, label: void 0 })}`;
}
function receiptContext(unit) {
  return `planseal apply: ${contextName(unit)}`;
}
function contextName(unit) {
  const title = unitTitle(unit);
  return title.length <= CONTEXT_LIMIT / 2 && title === plainText(title).toLowerCase() ? title : unitId(unit);
}
function plainText(text) {
  return text.replace(/[\p{Cc}\u{10000}-\u{10ffff}]/gu, "?");
}
var StatusBoard = class {
  #job;
  #commit;
  #all;
  #isForbidden = false;
  constructor(job, commit) {
    this.#job = job;
    this.#commit = commit;
  }
  /** With `standsAlone`, no comment shows the plan, so the status also records which changes the run's summary did. */
  publishPlan(result, standsAlone) {
    const { unit, fingerprint, digest } = result;
    const changes = standsAlone ? `, changes ${digest}` : "";
    const suffix = fingerprint === void 0 ? "" : ` (plan ${fingerprint}${changes})`;
    return this.#set(unitContext(this.#job, unit), passes(result) ? "success" : "failure", headlineOf([result]), suffix);
  }
  /** Other jobs with this label may have planned other roots, and one success must not hide their failure. */
  async publishOverall(results, description = headlineOf(results)) {
    const context = overallContext(this.#job);
    const own = new Set(results.map(({ unit }) => unitContext(this.#job, unit)));
    const others = /* @__PURE__ */ new Map();
    for (const status of await bestEffort(this.#job, "read commit statuses", () => this.#read()) ?? []) {
      const isOther = status.context.startsWith(`${context}: `) && !own.has(status.context);
      if (isOther && !others.has(status.context)) others.set(status.context, status);
    }
    const failing = [...others.values()].find(({ state }) => state === "failure");
    if (!results.every(passes)) await this.#set(context, "failure", description);
    else if (failing !== void 0) await this.#set(context, "failure", `See ${failing.context}`);
    else await this.#set(context, "success", description);
  }
  async failOverall(description) {
    await this.#set(overallContext(this.#job), "failure", description);
  }
  /** Leaves the overall status to this run's `report` job. */
  async awaitReport() {
    await this.#set(overallContext(this.#job), "pending", `${WAITING}${this.#job.context.runId}`);
  }
  async awaitsReport() {
    const { comment, command } = this.#job.settings;
    if (comment !== "never" || command === "report") return false;
    const all = await bestEffort(this.#job, "read commit statuses", () => this.#withContext(overallContext(this.#job)));
    return all?.some(({ description }) => description === `${WAITING}${this.#job.context.runId}`) ?? false;
  }
  async markOutdated(units) {
    const description = `${OUTDATED}another change was applied. Update the branch to plan again.`;
    for (const unit of units) await this.#set(unitContext(this.#job, unit), "failure", description);
    await this.failOverall(description);
  }
  async hasPlan(unit) {
    return (await this.#withContext(unitContext(this.#job, unit))).some(
      ({ description }) => PUBLISHED.test(description)
    );
  }
  /** The plan that stands alone in the unit's newest status, and since when its changes have stood there. */
  async shownPlan(unit) {
    let shown;
    for (const { description, createdAt } of await this.#withContext(unitContext(this.#job, unit))) {
      if (description.startsWith(OUTDATED)) continue;
      const [, fingerprint, digest] = PUBLISHED.exec(description) ?? [];
      if (fingerprint === void 0 || digest === void 0 || shown !== void 0 && digest !== shown.digest) break;
      shown = { fingerprint: shown?.fingerprint ?? fingerprint, digest, shownAt: createdAt };
    }
    return shown;
  }
  async publishReceipt(result) {
    const isApplied = result.status === "applied";
    const suffix = isApplied && result.fingerprint !== void 0 ? ` (plan ${result.fingerprint})` : "";
    await this.#set(receiptContext(result.unit), isApplied ? "success" : "failure", headlineOf([result]), suffix);
  }
  /** The fingerprints of the unit's plans that have been applied. */
  async receipts(unit) {
    const statuses = await this.#withContext(receiptContext(unit));
    return statuses.flatMap(({ description }) => PUBLISHED.exec(description)?.[1] ?? []);
  }
  async #withContext(context) {
    return (await this.#read()).filter((status) => status.context === context);
  }
  #read() {
    const { github } = this.#job;
    const read = async () => {
      try {
        const all = await github.statuses(this.#commit);
        const viewer = all.length === 0 ? void 0 : await github.viewer();
        return all.filter(({ creator }) => creator === viewer);
      } catch (error2) {
        if (isForbidden(error2)) return [];
        throw error2;
      }
    };
    this.#all ??= read();
    return this.#all;
  }
  async #set(context, state, text, suffix = "") {
    const job = this.#job;
    const description = plainText(job.secrets.scrub(text)).slice(0, STATUS_DESCRIPTION_LIMIT - suffix.length) + suffix;
    const wasSet = await bestEffort(job, "set a commit status", async () => {
      if (this.#isForbidden) return false;
      try {
        await job.github.createStatus(this.#commit, { context, state, description, targetUrl: job.context.runUrl });
        return true;
      } catch (error2) {
        if (!isForbidden(error2)) throw error2;
        this.#isForbidden = true;
        job.log.info("No commit status is set, since the token lacks `statuses: write`.");
        return false;
      }
    });
    return wasSet === true;
  }
};
function passes({ failure, blocked, status }) {
  return failure === void 0 && blocked !== true && status !== "outdated";
}
function headlineOf(units) {
  return headline({ units });
}

// src/bot/review/thread.ts
import { createHash as createHash2 } from "node:crypto";
var RESERVED_CHARACTERS = 4e3;
var BANNER_END = "<!-- planseal banner end -->";
var ON_MERGE = /^Merging (applies|plans again).*\n+(?=<sub>)/m;
var SCOPE_LENGTH = 16;
var MAX_CHECKS = 5;
function commentScope({ settings }, ...qualifiers) {
  const { label, workspace, workingDirectories, deployments } = settings;
  const identity = JSON.stringify([label ?? "", workspace, workingDirectories, deployments, qualifiers]);
  return createHash2("sha256").update(identity).digest("hex").slice(0, SCOPE_LENGTH);
}
var Thread = class _Thread {
  number;
  /** Most recently written first. */
  comments;
  #job;
  #checked = /* @__PURE__ */ new Map();
  constructor(job, number, comments) {
    this.#job = job;
    this.number = number;
    this.comments = comments;
  }
  static async read(job, number) {
    const own = [];
    for (const comment of await job.github.comments(number)) {
      const read = readMarker(comment.body);
      if (read === void 0 || comment.author !== await job.github.viewer()) continue;
      const plans = [...read.marker.plans].map(
        ([key, plan2]) => [key, { ...plan2, shownAt: plan2.shownAt ?? comment.updatedAt }]
      );
      own.push({ comment, text: read.text, marker: { ...read.marker, plans: new Map(plans) } });
    }
    return new _Thread(
      job,
      number,
      own.reverse().sort((a, b) => b.comment.updatedAt - a.comment.updatedAt)
    );
  }
  inScope(scope) {
    return this.comments.find(({ marker }) => marker.scope === scope);
  }
  /** The comment that shows the unit's plan; of several, one for `head` comes first. */
  showing(unit, head) {
    const listing = this.comments.filter(({ marker }) => marker.plans.has(unitKey(unit)));
    return listing.find(({ marker }) => marker.head === head) ?? listing[0];
  }
  /** The fingerprint of the plan with which this pull request's change to the unit was applied. */
  appliedPlan(unit) {
    return this.comments.map(({ marker }) => marker.applied.get(unitKey(unit))).find((found) => found !== void 0);
  }
  /** The comment as it is now, with `wasEdited` set if a person has changed what we wrote. Absent once deleted. */
  checked(own) {
    if (own === void 0) return Promise.resolve(void 0);
    const checked = this.#checked.get(own.comment.id) ?? this.#check(own, MAX_CHECKS);
    this.#checked.set(own.comment.id, checked);
    return checked;
  }
  async #check(own, triesLeft) {
    const { comment, marker } = own;
    const editor = marker.wasEdited ? void 0 : await this.#job.github.lastEditorOf(comment);
    if (editor === void 0) return own;
    if (editor !== comment.author) return { ...own, marker: { ...marker, wasEdited: true } };
    const now = (await _Thread.read(this.#job, this.number)).comments.find((other) => other.comment.id === comment.id);
    if (now === void 0 || now.comment.body === comment.body) return now;
    if (triesLeft === 0) throw new UserError(`The comment on pull request ${this.number} keeps changing.`);
    return this.#check(now, triesLeft - 1);
  }
  async write(existing, marker, report2) {
    const { github, settings } = this.#job;
    const body = renderComment(
      { ...report2, preamble: writeMarker(marker) },
      { limit: COMMENT_LIMIT - RESERVED_CHARACTERS }
    );
    if (existing !== void 0 && settings.commentMethod === "update")
      return github.updateComment(existing.comment.id, body);
    const comment = await github.createComment(this.number, body);
    if (existing !== void 0) {
      await bestEffort(this.#job, "delete the previous comment", () => github.deleteComment(existing.comment.id));
    }
    return comment;
  }
  /** Puts a box above a comment, in place of any earlier one. The next full write drops it. */
  async addBanner(target, notice2) {
    const own = await this.checked(target);
    if (own === void 0) return;
    const end = own.text.indexOf(`
${BANNER_END}
`);
    const hasBanner = end >= 0 && own.text.startsWith("\n> ");
    const text = (hasBanner ? own.text.slice(end + BANNER_END.length + 1) : own.text).replace(ON_MERGE, "");
    const marker = writeMarker(own.marker);
    await this.#job.github.updateComment(
      own.comment.id,
      `${marker}
${noticeMarkdown(notice2).trim()}

${BANNER_END}
${text}`
    );
  }
};

// src/bot/review/record.ts
var ReviewRecord = class {
  pullRequest;
  statuses;
  /** The numbers of all the pull requests that landed in the same push. */
  mergedTogether;
  #job;
  #paths;
  #thread;
  constructor(job, pullRequest, mergedTogether = []) {
    this.mergedTogether = mergedTogether;
    this.#job = job;
    this.pullRequest = pullRequest;
    this.statuses = new StatusBoard(job, pullRequest.headCommit);
  }
  changedPaths() {
    this.#paths ??= this.#job.github.pullRequestPaths(this.pullRequest.number);
    return this.#paths;
  }
  async publication(unit) {
    const { number: pullRequest, headCommit } = this.pullRequest;
    const thread = await this.#readThread();
    const own = await thread?.checked(thread.showing(unit, headCommit));
    const plan2 = own?.marker.plans.get(unitKey(unit));
    if (own !== void 0 && plan2 !== void 0) return { ...plan2, pullRequest, wasEdited: own.marker.wasEdited };
    const shown = await this.statuses.shownPlan(unit);
    return shown && { ...shown, pullRequest, wasEdited: false };
  }
  /** Whether its last commit was planned for the unit. */
  async hasPlan(unit) {
    const { headCommit } = this.pullRequest;
    const own = (await this.#readThread())?.showing(unit, headCommit);
    return own?.marker.head === headCommit || this.statuses.hasPlan(unit);
  }
  async appliedPlans(unit) {
    const commented = (await this.#readThread())?.appliedPlan(unit);
    const receipts = await this.statuses.receipts(unit);
    const own = receipts.length === 0 ? void 0 : (await this.publication(unit))?.fingerprint;
    return [...commented === void 0 ? [] : [commented], ...receipts.filter((fingerprint) => fingerprint === own)];
  }
  /** Why reviewers may not have read these very changes before the merge. */
  whyUnseen({ wasEdited, shownAt }) {
    const { number, mergedAt } = this.pullRequest;
    if (wasEdited) {
      return new Refusal(
        "comment-edited",
        "The plan's comment was edited by hand, so reviewers may have read something else."
      );
    }
    if (mergedAt !== void 0 && shownAt >= mergedAt) {
      return new Refusal("not-shown", `These changes were first shown after pull request ${number} had been merged.`);
    }
    return void 0;
  }
  #readThread() {
    this.#thread ??= Thread.read(this.#job, this.pullRequest.number).catch((error2) => {
      if (isForbidden(error2) && this.#job.settings.comment === "never") return void 0;
      throw error2;
    });
    return this.#thread;
  }
};

// src/bot/review/origin.ts
var PLAN_POLL_MILLISECONDS = 1e4;
var PLAN_POLLS = 30;
async function pullRequestPlan(job, given, unit) {
  const { pullRequest } = given;
  if (pullRequest.isFork) {
    throw new Refusal(
      "fork",
      `Pull request ${pullRequest.number} came from a fork, and a fork's plan is never applied.`
    );
  }
  const record = await afterRunningPlan(job, given, unit);
  const publication = await record.publication(unit);
  const artifacts = await job.github.artifactsNamed(pullRequestArtifactName(unit, pullRequest.number));
  let problem;
  for (const artifact of artifacts) {
    if (!await isFromPlanRun(job, artifact, pullRequest)) continue;
    try {
      const sealed = openPlan(job, await downloadSeal(job, artifact), artifact);
      checkUnit(sealed, unit);
      return { sealed, origin: "pull-request", showings: showingsOf(sealed, record, publication) };
    } catch (error2) {
      if (!(error2 instanceof Refusal)) throw error2;
      if (problem === void 0 || problem.reason === "not-published") problem = error2;
    }
  }
  throw problem ?? await whyNoPlan(job, pullRequest, unit, artifacts);
}
async function namedPlan(job, fingerprint) {
  let problem;
  for (const artifact of (await job.github.artifactsNamed(namedArtifactName(fingerprint))).reverse()) {
    try {
      const bytes = await downloadSeal(job, artifact);
      if (fingerprintOf(bytes) !== fingerprint) {
        throw new Refusal("tampered", `The artifact named for plan \`${fingerprint}\` holds something else.`);
      }
      const sealed = openPlan(job, bytes, artifact);
      if (artifact.run === void 0 || !await ranOnApplyBranch(job, artifact.run.id, sealed.pullRequest)) {
        throw new Refusal("wrong-origin", `Plan \`${fingerprint}\` was not made by a run on \`apply-branch\`.`);
      }
      return { sealed, origin: "named", showings: sealed.coveredBy ?? [] };
    } catch (error2) {
      if (!(error2 instanceof Refusal)) throw error2;
      problem ??= error2;
    }
  }
  throw problem ?? new Refusal(
    "no-plan",
    `No plan \`${fingerprint}\` is stored. A pull request's own plan is applied by merging it, and re-running all jobs of a run deletes the plans that it made.`
  );
}
function showingsOf(sealed, record, publication) {
  if (publication !== void 0 && publication.fingerprint !== sealed.fingerprint) {
    const shown = publication.fingerprint === "" ? "a failed plan" : `plan \`${publication.fingerprint}\``;
    throw new Refusal(
      "not-published",
      `The stored plan is \`${sealed.fingerprint}\`, but the pull request shows ${shown}.`
    );
  }
  if (isEmpty(sealed.plan)) return [];
  if (publication === void 0) {
    throw new Refusal(
      "not-shown",
      `Pull request ${record.pullRequest.number} does not show this plan: its comment was deleted or never posted. Planning needs \`pull-requests: write\`.`
    );
  }
  const unseen = record.whyUnseen(publication);
  if (unseen !== void 0) throw unseen;
  return [{ pullRequest: publication.pullRequest, shownAt: publication.shownAt }];
}
function checkUnit(sealed, unit) {
  if (unitId(sealed.unit) !== unitId(unit)) {
    throw new Refusal("wrong-unit", `The stored plan is for \`${unitTitle(sealed.unit)}\`, not \`${unitTitle(unit)}\`.`);
  }
}
async function isFromPlanRun(job, { run: origin }, pullRequest) {
  if (origin === void 0 || origin.headCommit !== pullRequest.headCommit) return false;
  const run = await job.github.run(origin.id);
  return run !== void 0 && isPlanRun(job, run, pullRequest);
}
function isPlanRun(job, run, pullRequest) {
  return isFromThisRepository(job, run) && isPullRequestRun(run) && run.workflowPath === job.planWorkflowPath && run.headBranch === pullRequest.headBranch;
}
async function planRuns(job, pullRequest) {
  const runs = await job.github.runsOfCommit(pullRequest.headCommit);
  const mergedAt = pullRequest.mergedAt ?? Number.POSITIVE_INFINITY;
  return runs.filter(
    (run) => isPlanRun(job, run, pullRequest) && run.id !== job.context.runId && run.createdAt <= mergedAt
  );
}
async function afterRunningPlan(job, record, unit) {
  if (await record.hasPlan(unit) || await record.publication(unit) === void 0) return record;
  for (let poll = 0; poll < PLAN_POLLS && !job.signal.aborted; poll++) {
    if ((await planRuns(job, record.pullRequest)).every(({ isCompleted }) => isCompleted)) break;
    if (poll === 0) job.log.info(`Waiting for the plan of pull request ${record.pullRequest.number}.`);
    await job.sleep(PLAN_POLL_MILLISECONDS);
  }
  return new ReviewRecord(job, record.pullRequest);
}
async function whyNoPlan(job, pullRequest, unit, artifacts) {
  const head = `\`${shortCommit(pullRequest.headCommit)}\`, the last commit of pull request ${pullRequest.number}`;
  const runs = await planRuns(job, pullRequest);
  if (runs.some(({ isCompleted }) => !isCompleted)) {
    return new Refusal("plan-running", `The plan for ${head}, is still being made, so nobody has reviewed it.`);
  }
  if (artifacts.some(({ run }) => run?.headCommit === pullRequest.headCommit)) {
    return new Refusal(
      "wrong-origin",
      `The plan stored for ${head}, was not made by a pull request run of \`${job.planWorkflowPath}\` in this repository. If another workflow plans, name it in \`plan-workflow\`.`
    );
  }
  const [newest] = runs;
  if (newest !== void 0 && newest.conclusion !== "success") {
    return new Refusal(
      "no-plan",
      `No plan was stored for ${head}: its run ended in ${newest.conclusion} (${newest.url}).`
    );
  }
  const older = artifacts.find(({ run }) => run?.headBranch === pullRequest.headBranch)?.run;
  if (older !== void 0) {
    return new Refusal(
      "older-head",
      `The newest plan is for an older commit, \`${shortCommit(older.headCommit)}\`, not for ${head}.`
    );
  }
  const cause = newest === void 0 ? `\`${job.planWorkflowPath}\` never ran for it` : "its run made none, or the artifact has been deleted. Plan and apply need the same `label` and `workspace`";
  return new Refusal("no-plan", `There is no plan for \`${unitTitle(unit)}\` at ${head}: ${cause}.`);
}

// src/bot/upstream.ts
async function upstreamResults(job, root, own, shared, stage) {
  const ownByLocation = new Map([...own].map(([other, result]) => [other.inspection.stateLocation, result]));
  const results = /* @__PURE__ */ new Map();
  for (const location of root.inspection.upstreamLocations) {
    const isElsewhere = !ownByLocation.has(location) && job.settings.comment === "never";
    const result = isElsewhere ? await bestEffort(job, "read an earlier job's result", () => shared.at(stage, location)) : ownByLocation.get(location);
    if (result !== void 0 && location !== root.inspection.stateLocation) results.set(location, result);
  }
  return results;
}
function withChangedOutputs(upstream) {
  const changesOutputs = (plan2) => plan2 !== void 0 && !plan2.errored && plan2.mode !== "destroy" && plan2.outputs.some(({ action }) => action !== "no-op");
  return new Map([...upstream].filter(([, { plan: plan2 }]) => changesOutputs(plan2)));
}
function plannedOutputs(upstream) {
  const outputsOf2 = ({ plan: plan2 }) => new Map(plan2?.outputs.filter(({ action }) => action !== "delete").map(({ name, after }) => [name, after]));
  return new Map([...upstream].map(([location, result]) => [location, outputsOf2(result)]));
}
function upstreamPlans(upstream) {
  return [...upstream.values()].map(({ unit, fingerprint = "" }) => ({ unit, fingerprint }));
}

// src/bot/applying/freshness.ts
async function inputsChangedBetween(checkout, scope, from, to) {
  if (from === to) return [];
  return changedInputs(hashInputs(await checkout.treeAt(from), scope), hashInputs(await checkout.treeAt(to), scope));
}
function checkInputs(checkout, sealed) {
  const changed = changedInputs(sealed.inputs, hashInputs(checkout.tree, sealed.scope));
  if (changed.length > 0) {
    throw new Refusal("stale-inputs", `The configuration differs from what was planned, in ${nameList(changed)}.`);
  }
}
async function checkNotSuperseded(job, checkout, scope) {
  const tip = await tipOf(job);
  const changed = await inputsChangedBetween(checkout, scope, checkout.commit, tip);
  if (changed.length > 0) {
    throw new Refusal(
      "superseded",
      `This run is superseded: \`${shortRef(job.ref)}\` has moved on to \`${shortCommit(tip)}\`, which changes ${nameList(changed)}.`
    );
  }
}

// src/bot/applying/execute.ts
function hasBackend({ stateLocation }) {
  return stateLocation !== void 0 && !isLocalLocation(stateLocation);
}
var NO_BACKEND = "The root had no backend when it was planned, and a runner's disk is thrown away. Add a `backend` block, or set `git-state: true`.";
async function executePlan(job, root, plan2, scope) {
  if (!hasBackend(plan2)) {
    if (isEmpty(plan2)) return { status: "applied" };
    throw new Refusal("no-backend", NO_BACKEND);
  }
  await checkNoRescueWaits(job, root, plan2.stateLocation ?? "");
  return runApply(job, root, plan2, () => checkNotSuperseded(job, root.checkout, scope));
}
async function runApply(job, root, plan2, beforeFirstChange) {
  if (job.signal.aborted) throw new Refusal("cancelled", "The job was cancelled before this apply began.");
  await job.prepareProviders();
  const log = new ProgressLog(job, root.unit);
  log.say("Applying.");
  const findings = [];
  let result;
  for await (const event of root.engine.apply({ plan: plan2, lock: true, beforeFirstChange, signal: job.signal })) {
    if (event.kind === "result") result = event.result;
    else if (event.kind === "finding") findings.push(event.finding);
    else log.progress(event);
  }
  if (result === void 0) throw new Error("The engine ended an apply without a result.");
  const { outcomes, outputs, unsavedState } = result;
  job.secrets.add(secretsOfValues(outputs.values()));
  for (const finding of findings) log.finding(finding);
  const isClean = result.status === "applied";
  const changedState = isClean ? hasChanges(plan2) : unsavedState !== void 0 || await hasStateMoved(job, root, plan2);
  const common = {
    findings: findings.map((finding) => job.secrets.scrubFinding(finding)),
    outcomes,
    outputs,
    changedState
  };
  if (unsavedState !== void 0) {
    const nextStep2 = await rescueState(job, root, plan2.stateLocation ?? "", unsavedState);
    const causes = ["The state could not be saved in its backend."];
    return { ...common, status: "partly-applied", failure: "state-unsaved", causes, nextStep: nextStep2 };
  }
  await backUpGitState(job, root);
  if (isClean) return { ...common, status: "applied" };
  const nextStep = changedState ? { text: "What was done is in the state. Once the cause is mended, plan the rest:", command: dispatchCommand(job) } : { text: "Nothing was changed, so the plan still holds. Re-run this job." };
  return result.status === "cancelled" ? { ...common, status: "partly-applied", failure: "cancelled", causes: ["The job was cancelled."], nextStep } : { ...common, status: "partly-applied", failure: "apply-failed", nextStep };
}
async function hasStateMoved(job, { engine }, plan2) {
  const isSame = async () => (await engine.storedState())?.identity.digest === plan2.stateIdentity?.digest;
  return await bestEffort(job, "read the state back", isSame) !== true;
}

// src/bot/applying/fresh-plan.ts
async function planAtTip(job, root, earlier, upstreamOutputs) {
  const tip = await tipOf(job);
  const changed = await inputsChangedBetween(job.checkout, root.scope, job.checkout.commit, tip);
  if (changed.includes(job.planWorkflowPath)) {
    throw new Refusal(
      "superseded",
      "The workflow has changed since this run began, so its settings may be out of date."
    );
  }
  const checkout = changed.length === 0 ? job.checkout : await job.checkout.at(tip);
  return planLike(job, checkout, root.unit, earlier, upstreamOutputs);
}
async function planLike(job, checkout, unit, earlier, upstreamOutputs) {
  const workflow = job.planWorkflowPath;
  const isSameWorkflow = earlier !== void 0 && earlier.inputs.get(workflow) === checkout.tree.ids.get(workflow);
  const variables = isSameWorkflow ? withPlannedValues(job.settings.variables, earlier.variables) : void 0;
  const root = await openRoot(job, checkout, unit, { variables });
  return planRoot(job, root, earlier?.options ?? job.settings.planOptions, upstreamOutputs);
}
function withPlannedValues(given, planned) {
  const all = [...given, ...planned];
  const rank = (argument) => argument.kind === "file" ? 0 : argument.secret ? 2 : 1;
  return all.sort((a, b) => rank(a) - rank(b));
}

// src/bot/applying/refusal.ts
var RERUN = "Nothing was changed, and the plan still holds.";
var STEPS = {
  "wrong-branch": "If this branch should apply, add it to `apply-branch`.",
  "state-locked": `${RERUN} Re-run this job once the lock is free. If its holder has died, release the lock first: run this action with \`command: unlock\`, or use \`planseal force-unlock\`.`,
  "state-missing": "Restore the state from its backup, then re-run this job.",
  "state-unsaved": "Restore the state, then plan again with a dispatch.",
  "no-permission": `${RERUN} Grant the permission, then plan and apply with a dispatch: a re-run keeps the old workflow.`,
  cancelled: `${RERUN} Re-run this job.`,
  error: `${RERUN} Re-run this job once the cause is mended.`
};
function resultOfAttempt({ root, record, reviewed }) {
  const { plan: plan2, fingerprint, expiresAt, crossCheckedWith, secrets, pullRequest } = reviewed?.sealed ?? {};
  return {
    unit: root.unit,
    plan: plan2,
    fingerprint,
    expiresAt,
    crossCheckedWith,
    secrets,
    pullRequest: record?.pullRequest.number ?? pullRequest
  };
}
async function refuse(job, attempt, refusal) {
  const { reason, causes } = refusal;
  const refused = {
    ...resultOfAttempt(attempt),
    status: "refused",
    failure: reason,
    causes,
    lock: lockHolderOf(refusal)
  };
  const step = STEPS[reason];
  if (step !== void 0) return { ...refused, nextStep: { text: step } };
  const planAgain = (text) => ({ text, command: dispatchCommand(job) });
  if (reason === "upstream")
    return { ...refused, status: "skipped", nextStep: planAgain("Once that root is applied, plan this one again:") };
  try {
    const offered = withChangedOutputs(offeredPlans(attempt.upstream));
    const earlier = attempt.fresh !== void 0 && offered.size === 0 ? attempt.fresh : void 0;
    const fresh = earlier ?? await planAtTip(job, attempt.root, attempt.reviewed?.sealed, plannedOutputs(offered));
    if (fresh.plan.errored) {
      const nextStep2 = planAgain("Planning at the tip of the branch failed too. Once that is mended, plan again:");
      return { ...refused, findings: fresh.plan.findings, nextStep: nextStep2 };
    }
    if (isEmpty(fresh.plan)) return withNothingToApply(refused, fresh);
    const differences = refused.plan === void 0 ? [] : comparePlans(refused.plan, fresh.plan);
    if (!hasBackend(fresh.plan))
      return { ...refused, nextStep: planAgain("Once the root has a place for its state, plan again:") };
    const coveredBy = await coveringShowings(job, attempt, fresh);
    const { fingerprint } = await storePlan(job, fresh, "named", {
      pullRequest: refused.pullRequest,
      coveredBy,
      upstream: upstreamPlans(offered)
    });
    const nextStep = await stepToApply(job, fresh, fingerprint, coveredBy);
    return { ...refused, fresh: { plan: fresh.plan, differences, fingerprint }, nextStep };
  } catch (error2) {
    return {
      ...refused,
      nextStep: planAgain(`No new plan could be made here. ${asRefusal(error2).message} To make one:`)
    };
  }
}
function offeredPlans(upstream) {
  return new Map(
    [...upstream].flatMap(
      ([location, result]) => result.fresh?.fingerprint === void 0 ? [] : [[location, { ...result, ...result.fresh }]]
    )
  );
}
function withNothingToApply(refused, fresh) {
  const { failure, plan: plan2 } = refused;
  const wasEmpty = plan2 !== void 0 && isEmpty(plan2);
  if (failure === "direct-push" || wasEmpty && failure !== void 0 && isStale(failure)) {
    return { ...refused, status: "applied", plan: fresh.plan, failure: void 0, causes: void 0 };
  }
  if (failure === "stale-state") return alreadyApplied({ ...refused, failure: void 0, causes: void 0 });
  const differences = plan2 === void 0 ? [] : comparePlans(plan2, fresh.plan);
  const nextStep = { text: "There is nothing to do: a plan at the tip of the branch has no changes." };
  return { ...refused, fresh: { plan: fresh.plan, differences }, nextStep };
}
function alreadyApplied(result) {
  const notices = [{ level: "note", text: "This plan was already applied, so this run changed nothing." }];
  return { ...result, status: "applied", appliedBefore: true, notices };
}
async function coveringShowings(job, { root, record, reviewed }, { plan: plan2 }) {
  if (reviewed !== void 0) return unreviewedChanges(reviewed.sealed.plan, plan2).length === 0 ? reviewed.showings : [];
  if (record === void 0 || record.pullRequest.isFork) return [];
  const publication = await record.publication(root.unit);
  if (publication?.digest !== digestOf(job, plan2) || record.whyUnseen(publication) !== void 0) return [];
  return [{ pullRequest: publication.pullRequest, shownAt: publication.shownAt }];
}
async function stepToApply(job, { root, plan: plan2 }, fingerprint, coveredBy) {
  const command = dispatchCommand(job, fingerprint);
  if ((await contentObjections(job, root.unit, plan2)).length > 0) {
    return {
      text: "`protect` or `policy` refuses the new plan as well. Change the configuration, or the rule, in a new pull request."
    };
  }
  if (job.settings.requiredApprovals === 0) return { text: "Read the new plan, then apply it:", command };
  const isApproved = coveredBy.length > 0 && (await missingReviews(job, coveredBy)).length === 0;
  const text = isApproved ? "The pull request's approvals cover every change of the new plan. Apply it:" : "No approval covers the new plan. Open a pull request for it, or apply it in a job whose environment has required reviewers:";
  return { text, command };
}

// src/bot/applying/replan.ts
var MAX_NEIGHBOURS = 10;
async function checkAllReviewed(job, reviewed, fresh, neighbours) {
  const needed = [reviewed];
  const { unit } = reviewed.sealed;
  let open = unreviewedChanges(reviewed.sealed.plan, fresh);
  const others = open.length > 0 && reviewed.origin === "pull-request" ? await neighbours() : [];
  for (const pullRequest of others.filter(({ number }) => number !== reviewed.sealed.pullRequest).slice(0, MAX_NEIGHBOURS)) {
    const record = new ReviewRecord(job, pullRequest);
    if (open.length === 0 || !await record.hasPlan(unit) || (await record.appliedPlans(unit)).length > 0) continue;
    const other = await pullRequestPlan(job, record, unit).catch(noneIfRefused);
    if (other === void 0 || (await approvalObjections(job, other)).length > 0) continue;
    const lacking = new Set(unreviewedChanges(other.sealed.plan, fresh).map(keyOf));
    if (open.every((difference) => lacking.has(keyOf(difference)))) continue;
    open = open.filter((difference) => lacking.has(keyOf(difference)));
    needed.push(other);
  }
  if (open.length > 0) {
    const addresses = nameList(open.map(({ address }) => address));
    throw new Refusal("unreviewed-changes", `Planning again gave changes that nobody reviewed, to ${addresses}.`);
  }
  return needed;
}
async function mergedSince(job, { sealed }) {
  const closed = await job.github.recentlyClosedPullRequests(shortRef(job.ref));
  const plannedAt = Date.parse(sealed.plan.timestamp);
  return closed.filter(({ mergedAt }) => mergedAt !== void 0 && mergedAt >= plannedAt).sort((a, b) => (b.mergedAt ?? 0) - (a.mergedAt ?? 0));
}
function keyOf({ subject, address }) {
  return `${subject} ${address}`;
}
function noneIfRefused(error2) {
  if (error2 instanceof Refusal) return void 0;
  throw error2;
}

// src/bot/applying/rounds.ts
var MAX_ROUNDS = 20;
var MISMATCHES_SHOWN = 5;
async function laterRounds(job, root, reviewed, first) {
  const rounds = [];
  let result = { ...first, rounds };
  const stop = (failure, causes) => ({
    ...result,
    status: "partly-applied",
    failure,
    causes,
    nextStep: {
      text: "The earlier rounds are applied. Once the cause is mended, plan the rest:",
      command: dispatchCommand(job)
    }
  });
  const seen = /* @__PURE__ */ new Set([digestOf(job, reviewed.plan)]);
  try {
    for (let number = (reviewed.round ?? 1) + 1; number <= MAX_ROUNDS; number++) {
      const draft = await planRoot(job, root, {
        ...reviewed.options,
        replace: stillToReplace(reviewed, rounds),
        round: number
      });
      const { plan: plan2 } = draft;
      if (isEmpty(plan2)) return result;
      const digest = plan2.errored ? "" : digestOf(job, plan2);
      if (plan2.errored || !hasChanges(plan2) || seen.has(digest)) {
        rounds.push({ number, status: "failed", plan: plan2 });
        if (plan2.errored)
          return stop(job.signal.aborted ? "cancelled" : "plan-failed", [`Planning round ${number} failed.`]);
        return stop("no-progress", [
          `Round ${number} makes no progress: what is deferred waits for a value that no apply gives.`
        ]);
      }
      seen.add(digest);
      const doubts = await reasonsForReview(job, reviewed.plan, draft);
      if (doubts !== void 0) {
        const { fingerprint } = await storePlan(job, draft, "named", { pullRequest: first.pullRequest, round: number });
        rounds.push({ number, status: "awaiting-review", plan: plan2, fingerprint });
        const text = [`Round ${number} waits for review.`, ...doubts, "To apply it:"].join(" ");
        return { ...result, nextStep: { text, command: dispatchCommand(job, fingerprint) } };
      }
      const { outcomes, findings = [], ...execution } = await runApply(job, root, plan2, () => checkTip(job, draft));
      rounds.push({ number, status: execution.status === "applied" ? "applied" : "partly-applied", plan: plan2, outcomes });
      result = { ...result, ...execution, findings: [...result.findings ?? [], ...findings], changedState: true };
      if (execution.status !== "applied" || !defersWork(plan2)) return result;
    }
    return stop("no-progress", [`Work is still deferred after ${MAX_ROUNDS} rounds.`]);
  } catch (error2) {
    const { reason, causes } = asRefusal(error2);
    return stop(reason, causes);
  }
}
async function reasonsForReview(job, reviewed, { root, plan: plan2 }) {
  if (plan2.autoApproved === false) return ["The deployment's auto-approve rules do not pass."];
  if (plan2.autoApproved === void 0) {
    if (job.settings.laterRounds === "review") return [];
    const mismatches = withinPreview(reviewed, plan2);
    if (mismatches.length > 0) {
      return mismatches.slice(0, MISMATCHES_SHOWN).map(({ address, problem }) => `\`${address}\` ${problem}.`);
    }
  }
  const objections = await contentObjections(job, root.unit, plan2);
  return objections.length === 0 ? void 0 : objections.map(({ cause }) => cause);
}
function stillToReplace({ options, plan: plan2 }, rounds) {
  const plans = [plan2, ...rounds.flatMap((round) => round.plan ?? [])];
  const done = new Set(plans.flatMap(({ changes }) => changes.map(changeAddress)));
  return options.replace.filter((address) => !done.has(address));
}
async function checkTip(job, { root, scope }) {
  try {
    await checkNotSuperseded(job, root.checkout, scope);
  } catch (error2) {
    if (!(error2 instanceof GitHubError)) throw error2;
    job.log.warning(`Could not check the branch's tip before this round. ${error2.message}`);
  }
}

// src/bot/applying/apply-unit.ts
async function applyUnit(job, root, source, upstream) {
  const attempt = { root, upstream, record: source.kind === "named" ? void 0 : source.record };
  try {
    if (source.kind === "none") throw source.refusal;
    if (source.kind === "named") attempt.reviewed = source.reviewed;
    if (await wasApplied(job, attempt)) return await confirmApplied(job, attempt);
    const reviewed = source.kind === "named" ? source.reviewed : await pullRequestPlan(job, source.record, root.unit);
    attempt.reviewed = reviewed;
    await checkGates(job, reviewed);
    await checkUpstream(job, attempt, reviewed.sealed);
    return await applyReviewed(job, attempt, reviewed);
  } catch (error2) {
    return refuse(job, attempt, asRefusal(error2));
  }
}
async function wasApplied(job, { root, record, reviewed }) {
  if (reviewed === void 0) return (await record?.appliedPlans(root.unit) ?? []).length > 0;
  const { commit, fingerprint } = reviewed.sealed;
  return (await new StatusBoard(job, commit).receipts(root.unit)).includes(fingerprint);
}
async function confirmApplied(job, attempt) {
  const { root, record } = attempt;
  const reviewed = record && await pullRequestPlan(job, record, root.unit).catch(noneIfRefused);
  const result = resultOfAttempt(reviewed === void 0 ? attempt : { ...attempt, reviewed });
  try {
    await checkNotSuperseded(job, root.checkout, root.scope);
    return alreadyApplied(result);
  } catch (error2) {
    const { reason, causes } = asRefusal(error2);
    const nextStep = {
      text: "Its plan was already applied, and is never applied again. To go back to it, open a pull request."
    };
    return { ...result, status: "refused", failure: reason, causes, nextStep, appliedBefore: true };
  }
}
async function checkUpstream(job, { record, upstream }, sealed) {
  for (const { unit, fingerprint } of sealed.upstream ?? []) {
    const result = [...upstream.values()].find((other) => other.fingerprint === fingerprint);
    const isApplied = result === void 0 ? (await (record?.appliedPlans(unit) ?? new StatusBoard(job, sealed.commit).receipts(unit))).includes(
      fingerprint
    ) : result.status === "applied" && !result.rounds?.some(({ status }) => status === "awaiting-review");
    if (!isApplied) {
      throw new Refusal(
        "upstream",
        `This plan uses the planned outputs of \`${unitTitle(unit)}\`, which has not been applied.`
      );
    }
  }
}
async function applyReviewed(job, attempt, reviewed) {
  const { sealed } = reviewed;
  const { replan } = job.settings;
  const finish = (root, execution2, isComplete2, notices) => {
    const result = { ...resultOfAttempt(attempt), ...execution2, notices, laterRounds: job.settings.laterRounds };
    return execution2.status === "applied" && !isComplete2 ? laterRounds(job, root, sealed, result) : result;
  };
  if (replan !== "always") {
    try {
      await checkNotSuperseded(job, job.checkout, sealed.scope);
      checkInputs(job.checkout, sealed);
      const { engine } = sealed.plan;
      const root = engine === job.settings.engine ? attempt.root : await openRoot(job, job.checkout, sealed.unit, { engine });
      return await finish(root, await executePlan(job, root, sealed.plan, sealed.scope), !defersWork(sealed.plan));
    } catch (error2) {
      if (replan === "never" || !isStale(asRefusal(error2).reason)) throw error2;
      job.log.info(`${asRefusal(error2).message} Planning again, as \`replan\` allows.`);
    }
  }
  const standIns = sealed.upstream?.length ? plannedOutputs(withChangedOutputs(attempt.upstream)) : void 0;
  const fresh = await planAtTip(job, attempt.root, sealed, standIns);
  if (standIns === void 0) attempt.fresh = fresh;
  if (fresh.plan.errored) throw new Refusal("plan-failed", "Planning again, as `replan` asks, failed.");
  checkNotRepeated(sealed, fresh.plan.stateIdentity?.digest);
  const needed = await checkAllReviewed(job, reviewed, fresh.plan, () => mergedSince(job, reviewed));
  refuseIfAny(await contentObjections(job, sealed.unit, fresh.plan));
  attempt.fresh = void 0;
  const execution = await executePlan(job, fresh.root, fresh.plan, fresh.scope);
  const others = needed.slice(1).map((other) => other.sealed.pullRequest);
  const where = others.length === 0 ? "" : `, here or in pull request ${others.join(" or ")}`;
  const notice2 = {
    level: "note",
    text: `Planned again before applying. Every change had been reviewed${where}.`
  };
  return { ...await finish(fresh.root, execution, !defersWork(fresh.plan), [notice2]), plan: fresh.plan };
}
function checkNotRepeated({ options, plan: plan2 }, stateDigest) {
  if (options.replace.length > 0 && stateDigest !== plan2.stateIdentity?.digest) {
    throw new Refusal(
      "stale-state",
      "The state has changed since the plan was made, so what `replace` names may have been replaced already."
    );
  }
}

// src/bot/order.ts
var ROOTS_AT_ONCE = 4;
var RootOrder = class {
  #upstream = /* @__PURE__ */ new Map();
  #waves = /* @__PURE__ */ new Map();
  constructor(roots) {
    const byLocation = new Map(roots.map((root) => [root.inspection.stateLocation, root]));
    const visit = (root) => {
      if (this.#upstream.has(root)) return;
      const upstream = [];
      this.#upstream.set(root, upstream);
      for (const location of new Set(root.inspection.upstreamLocations)) {
        const other = byLocation.get(location);
        if (other === void 0) continue;
        visit(other);
        if (this.#waves.has(other)) upstream.push(other);
      }
      this.#waves.set(root, 1 + Math.max(0, ...upstream.map((other) => this.waveOf(other))));
    };
    for (const root of roots) visit(root);
  }
  /** Every root, after those that it reads. */
  get roots() {
    return [...this.#waves.keys()].sort((a, b) => this.waveOf(a) - this.waveOf(b));
  }
  upstreamOf(root) {
    return this.#upstream.get(root) ?? [];
  }
  /** Counts from 1. Roots of one wave do not depend on each other. */
  waveOf(root) {
    return this.#waves.get(root) ?? 1;
  }
  /** These roots, and all that read them, directly or not. */
  withReaders(roots) {
    const chosen = new Set(roots);
    for (const root of this.roots) if (this.upstreamOf(root).some((other) => chosen.has(other))) chosen.add(root);
    return this.roots.filter((root) => chosen.has(root));
  }
  /**
   * Works on several roots at once, each after those that it reads, or before them when `reversed`. The task is
   * given the results that it waited for. Every task has ended by the time this returns or throws.
   */
  async each(task, reversed = false) {
    const slots = new Semaphore(ROOTS_AT_ONCE);
    const directories = /* @__PURE__ */ new Map();
    const started = /* @__PURE__ */ new Map();
    const roots = reversed ? this.roots.reverse() : this.roots;
    for (const root of roots) {
      const awaited = reversed ? roots.filter((other) => this.upstreamOf(other).includes(root)) : this.upstreamOf(root);
      const directory = directories.get(directoryOf(root)) ?? new Semaphore(1);
      directories.set(directoryOf(root), directory);
      const work = async () => {
        const before = /* @__PURE__ */ new Map();
        for (const other of awaited) {
          const result = started.get(other);
          if (result !== void 0) before.set(other, await result);
        }
        return directory.run(() => slots.run(() => task(root, before)));
      };
      started.set(root, work());
    }
    await Promise.allSettled(started.values());
    return Promise.all(started.values());
  }
};

// src/bot/review/merges.ts
var LOOKUP_DELAYS_SECONDS = [1, 2, 4, 8, 15, 30];
var LOOKUPS_WITHOUT_CANDIDATE = 2;
var RECENT_MILLISECONDS = 10 * 6e4;
async function mergedPullRequests(job, isPatient) {
  const { event, commit } = job.context;
  if (event.kind === "pull-request") return [event.pullRequest];
  if (event.kind !== "push" || !job.ref.startsWith("refs/heads/")) return [];
  const branch = shortRef(job.ref);
  const pushed = await pushedCommits(job, event.before);
  if (pushed.size === 0) return [];
  const isMergedHere = (candidate) => candidate.state === "merged" && candidate.baseBranch === branch;
  const isPushed = ({ mergeCommit, headCommit }) => pushed.has(mergeCommit ?? headCommit);
  for (let attempt = 0; ; attempt++) {
    const linked = (await job.github.pullRequestsOfCommit(commit)).filter(isMergedHere);
    const found = linked.filter((candidate) => candidate.mergeCommit === void 0 || isPushed(candidate));
    if (found.length > 0 && pushed.size === 1) return lastFirst(found, pushed);
    const closed = (await job.github.recentlyClosedPullRequests(branch)).filter(isMergedHere);
    const all = [...found, ...closed.filter(isPushed)];
    if (found.length > 0 || all.some(({ mergeCommit }) => mergeCommit === commit)) return lastFirst(all, pushed);
    if (!isPatient) return lastFirst(all, pushed);
    const unplaced = await recentWithoutCommit(job, closed);
    const mayLag = attempt < LOOKUPS_WITHOUT_CANDIDATE || unplaced.length > 0 || (await job.github.openPullRequests(branch)).length > 0;
    const delay = LOOKUP_DELAYS_SECONDS[attempt];
    if (delay === void 0 || !mayLag || job.signal.aborted) return lastFirst([...all, ...unplaced], pushed);
    if (attempt === 0) job.log.info("GitHub links no pull request to this commit yet. Asking again.");
    await job.sleep(delay * 1e3);
  }
}
async function pushedCommits(job, before) {
  const { commit } = job.context;
  const parents = job.checkout.commit === commit ? job.checkout.parents : [];
  if (before === void 0 || parents.length === 1 && parents[0] === before) return /* @__PURE__ */ new Map([[commit, 0]]);
  const { commits } = await job.github.compare(before, commit);
  return new Map(commits.map(({ id }, position) => [id, position]));
}
async function recentWithoutCommit(job, merged) {
  const unplaced = merged.filter(({ mergeCommit }) => mergeCommit === void 0);
  if (unplaced.length === 0) return [];
  const startedAt = (await job.github.run(job.context.runId))?.createdAt ?? job.now();
  return unplaced.filter(({ mergedAt = 0 }) => Math.abs(startedAt - mergedAt) <= RECENT_MILLISECONDS);
}
function lastFirst(pullRequests, positions) {
  const position = ({ mergeCommit }) => positions.get(mergeCommit ?? "") ?? 0;
  const distinct = new Map(pullRequests.map((pullRequest) => [pullRequest.number, pullRequest]));
  return [...distinct.values()].sort((a, b) => (b.mergedAt ?? 0) - (a.mergedAt ?? 0) || position(b) - position(a));
}

// src/bot/review/on-merge.ts
function whatMergingDoes(job, results) {
  const { requiredApprovals, requireEnvironment, replan, applyBranches, command } = job.settings;
  if (!isApplyRef(job, job.ref) && (command === "auto" || applyBranches.length > 0)) {
    return `Merging into \`${shortRef(job.ref)}\` applies nothing.`;
  }
  const pending = results.filter(({ plan: plan2 }) => plan2 === void 0 || !isEmpty(plan2));
  const sound = pending.filter(({ fingerprint, blocked, plan: plan2 }) => fingerprint && !blocked && plan2 && hasBackend(plan2));
  if (sound.length === 0) return "Merging applies nothing.";
  const all = sound.length === 1 ? "this plan" : "these plans";
  const which = sound.length === pending.length ? all : `the ${counted(sound.length, "plan")} that can be applied`;
  const action = replan === "always" ? `Merging plans again, and applies only the changes of ${which}` : `Merging applies exactly ${which}`;
  const conditions = [
    requiredApprovals > 0 ? `${counted(requiredApprovals, "approval")} given after these changes were first shown` : [],
    requireEnvironment === false ? [] : "an environment's approval"
  ].flat();
  return conditions.length === 0 ? `${action}.` : `${action}, with ${conditions.join(" and ")}.`;
}

// src/bot/review/publishing.ts
async function whyTooLate(job, planned) {
  const now = await job.github.pullRequest(planned.number);
  const note = (text) => ({
    level: "note",
    text: `${text}, so this plan is neither stored nor posted.`
  });
  if (now === void 0 || now.state === "closed") return note("The pull request has been closed");
  if (now.headCommit !== planned.headCommit) return note("The pull request has a newer commit");
  if (now.state === "open") return void 0;
  const isReported = (await Thread.read(job, now.number)).inScope(commentScope(job))?.marker.isMerged;
  return isReported ? note("The pull request has been merged, and its comment reports on that") : void 0;
}
async function publishPlans(job, pullRequest, planned) {
  const late = await whyTooLate(job, pullRequest);
  if (late !== void 0) return withNotice(planned, late);
  const outcome = { ...planned, onMerge: whatMergingDoes(job, planned.results) };
  let posted;
  let problem;
  try {
    if (job.settings.comment !== "never") posted = await commentOnPlans(job, pullRequest, outcome);
  } catch (error2) {
    problem = error2;
  }
  const refusal = problem === void 0 ? void 0 : asRefusal(problem);
  const statuses = new StatusBoard(job, pullRequest.headCommit);
  if (refusal !== void 0 && !isForbidden(problem)) {
    await statuses.failOverall("The plan could not be posted. Re-run the job.");
    return { ...outcome, failure: { reason: refusal.reason, message: `Could not post the plan. ${refusal.message}` } };
  }
  let isEachShown = true;
  for (const result of outcome.results) {
    const isCommented = posted?.marker.plans.has(unitKey(result.unit)) ?? false;
    const isSet = job.settings.command === "report" || await statuses.publishPlan(result, !isCommented);
    if (!isCommented && !isSet && result.fingerprint !== void 0 && isWorthShowing(result)) isEachShown = false;
  }
  if (!await statuses.awaitsReport()) await statuses.publishOverall(outcome.results);
  if (refusal === void 0) return { ...outcome, commentId: posted?.comment.id };
  const consequence = isEachShown ? "" : " Merging will not apply it. Grant `pull-requests: write`.";
  return withNotice(outcome, {
    level: isEachShown ? "note" : "warning",
    text: `This run's token may not comment, so the plan is shown only in the job summary.${consequence}`
  });
}
async function commentOnPlans(job, pullRequest, outcome) {
  const thread = await Thread.read(job, pullRequest.number);
  const scope = commentScope(job);
  const existing = await thread.checked(thread.inScope(scope));
  const hasNews = outcome.results.some(isWorthShowing) || outcome.notices?.some(({ level }) => level === "caution");
  const isWanted = job.settings.comment === "always" ? outcome.results.length > 0 || hasNews : hasNews;
  if (existing === void 0 && !isWanted) return void 0;
  const earlier = existing?.marker.wasEdited ? void 0 : existing?.marker.plans;
  const plans = /* @__PURE__ */ new Map();
  for (const { unit, fingerprint, digest } of outcome.results.slice(0, MAX_UNITS_IN_MARKER)) {
    const before = earlier?.get(unitKey(unit));
    if (fingerprint === void 0 || digest === void 0) {
      plans.set(unitKey(unit), { digest: "", shownAt: void 0, ...before, fingerprint: "" });
    } else {
      plans.set(unitKey(unit), { fingerprint, digest, shownAt: before?.digest === digest ? before.shownAt : void 0 });
    }
  }
  const marker = { scope, head: pullRequest.headCommit, isMerged: false, wasEdited: false, plans, applied: /* @__PURE__ */ new Map() };
  return { comment: await thread.write(existing, marker, reportOf(job, outcome)), marker };
}
async function commentOnManualRun(job, number, outcome) {
  const { comment: when } = job.settings;
  if (when === "never") return outcome;
  const comment = await bestEffort(job, `comment on pull request ${number}`, async () => {
    const thread = await Thread.read(job, number);
    const scope = commentScope(job, "manual");
    const existing = thread.inScope(scope);
    if (existing === void 0 && when === "changes" && !outcome.results.some(isWorthShowing)) return void 0;
    return thread.write(existing, blankMarker(scope), reportOf(job, outcome));
  });
  return { ...outcome, commentId: comment?.id };
}
function isWorthShowing({ plan: plan2, failure }) {
  return failure !== void 0 || plan2 === void 0 || !isEmpty(plan2);
}
function withNotice(outcome, notice2) {
  return { ...outcome, notices: [notice2, ...outcome.notices ?? []] };
}

// src/bot/review/results.ts
var MAX_PULL_REQUESTS_MARKED = 100;
async function commentOnApplies(job, outcome) {
  if (job.settings.comment === "never") return outcome;
  let commentId;
  for (const number of new Set(outcome.results.flatMap(({ pullRequest }) => pullRequest ?? []))) {
    const results = outcome.results.filter(({ pullRequest }) => pullRequest === number);
    const comment = await bestEffort(
      job,
      `comment on pull request ${number}`,
      () => commentOnApply(job, number, { ...outcome, results })
    );
    commentId ??= comment?.id;
  }
  const extra = job.settings.pullRequestNumber;
  if (extra === void 0 || outcome.results.some(({ pullRequest }) => pullRequest === extra))
    return { ...outcome, commentId };
  return commentOnManualRun(job, extra, outcome);
}
async function commentOnApply(job, number, outcome) {
  const { results } = outcome;
  const thread = await Thread.read(job, number);
  const keys = results.map(({ unit }) => unitKey(unit)).sort();
  const planned = thread.comments.find(
    ({ marker: { plans } }) => plans.size > 0 && [...plans.keys()].every((key) => keys.includes(key))
  );
  const isTaken = (thread.inScope(commentScope(job))?.marker.plans.size ?? 0) > 0;
  const ownScope = isTaken ? commentScope(job, ...keys) : commentScope(job);
  const existing = await thread.checked(planned ?? thread.inScope(ownScope));
  const isOldNews = (result) => result.changedState !== true && job.settings.fingerprints.length === 0 && thread.appliedPlan(result.unit) !== void 0;
  if (results.every(isOldNews)) return existing?.comment;
  if (existing === void 0 && job.settings.comment === "changes" && !results.some(isWorthShowing)) return void 0;
  const applied = new Map(existing?.marker.applied);
  for (const { unit, status, fingerprint } of results) {
    if (status === "applied" && !applied.has(unitKey(unit))) applied.set(unitKey(unit), fingerprint ?? "");
  }
  const marker = { ...existing?.marker ?? blankMarker(ownScope), isMerged: true, applied };
  const report2 = reportOf(job, outcome);
  const comment = await thread.write(existing, marker, report2);
  const wasEditedInPlace = existing !== void 0 && comment.id === existing.comment.id;
  if (wasEditedInPlace && results.some(({ failure }) => failure !== void 0)) {
    await job.github.createComment(number, renderFailureNote(report2, { commentUrl: comment.url }));
  }
  return comment;
}
async function markOutdatedPlans(job, units) {
  if (units.length === 0 || !job.ref.startsWith("refs/heads/")) return;
  const open = await bestEffort(job, "list open pull requests", () => job.github.openPullRequests(shortRef(job.ref)));
  for (const pullRequest of (open ?? []).filter(({ isFork }) => !isFork).slice(0, MAX_PULL_REQUESTS_MARKED)) {
    const wasMarked = await bestEffort(
      job,
      `mark the plan of pull request ${pullRequest.number} outdated`,
      async () => {
        await markOutdated(job, pullRequest, units);
        return true;
      }
    );
    if (wasMarked === void 0) return;
  }
}
async function markOutdated(job, pullRequest, units) {
  const { replan, comment } = job.settings;
  const thread = await Thread.read(job, pullRequest.number);
  const statuses = new StatusBoard(job, pullRequest.headCommit);
  const outdated = /* @__PURE__ */ new Set();
  for (const own of thread.comments) {
    const shown = units.filter((unit) => own.marker.plans.get(unitKey(unit))?.fingerprint);
    if (shown.length === 0) continue;
    const remedy = replan === "never" ? "Merging now would apply nothing there. Update the branch to plan again." : "Merging plans again, and applies only if every change is one that is shown here.";
    await thread.addBanner(own, {
      level: "warning",
      text: `This plan is outdated: another change to ${nameList(shown.map(unitTitle))} has been applied since. ${remedy}`
    });
    if (own.marker.head === pullRequest.headCommit) for (const unit of shown) outdated.add(unit);
  }
  if (replan !== "never") return;
  if (comment !== "always") {
    for (const unit of units) if (await statuses.hasPlan(unit)) outdated.add(unit);
  }
  if (outdated.size > 0) await statuses.markOutdated([...outdated]);
}

// src/bot/shared-results.ts
var RESULT_FILE = "result";
var PURPOSE = "job result";
var VERSION = 1;
var RETENTION_DAYS = 30;
async function shareResults(job, stage, roots, results) {
  const { comment, key } = job.settings;
  if (comment !== "never" || key === void 0 && !job.repository.isPrivate) return;
  const locations = new Map(roots.map(({ unit, inspection }) => [unitId(unit), inspection.stateLocation ?? ""]));
  for (const result of results) {
    const id = unitId(result.unit);
    const name = `${prefixOf(stage)}${id}-${locationHash(locations.get(id) ?? "")}`;
    await bestEffort(
      job,
      "hand the result on to later jobs",
      () => job.github.uploadArtifact(name, /* @__PURE__ */ new Map([[RESULT_FILE, encodeResult(job, result)]]), RETENTION_DAYS)
    );
  }
}
var SharedResults = class {
  #job;
  #artifacts;
  constructor(job) {
    this.#job = job;
  }
  async all(stage) {
    const results = [];
    for (const artifact of await this.#of(stage)) results.push(await this.#download(artifact));
    return results;
  }
  /** The result of the unit that keeps its state there. */
  async at(stage, location) {
    const artifact = (await this.#of(stage)).find(({ name }) => name.endsWith(`-${locationHash(location)}`));
    return artifact && this.#download(artifact);
  }
  async #of(stage) {
    this.#artifacts ??= this.#job.github.artifactsOfRun(this.#job.context.runId);
    const newest = /* @__PURE__ */ new Map();
    for (const artifact of await this.#artifacts) {
      const isWanted = artifact.name.startsWith(prefixOf(stage)) && !artifact.expired;
      if (isWanted && !newest.has(artifact.name)) newest.set(artifact.name, artifact);
    }
    return [...newest.values()];
  }
  async #download(artifact) {
    const bytes = (await this.#job.github.downloadArtifact(artifact)).get(RESULT_FILE);
    if (bytes === void 0) throw new UserError(`The artifact ${artifact.name} holds no result.`);
    return decodeResult(this.#job, bytes);
  }
};
function prefixOf(stage) {
  return `planseal-result-${stage}-`;
}
function encodeResult(job, { outputs: _outputs, ...result }) {
  const secrets = new Set(result.secrets);
  const replace = (name, value) => {
    if (name !== "plan" || value === void 0) return value;
    const plan2 = value;
    for (const secret of secretsIn(job, plan2)) secrets.add(secret);
    return Buffer.from(sealForShowing(result.unit, plan2)).toString("base64");
  };
  const scrub = (text2) => job.secrets.scrub(text2);
  const scrubbed = {
    ...result,
    url: job.context.runUrl,
    causes: result.causes?.map(scrub),
    notices: result.notices?.map((notice2) => ({ ...notice2, text: scrub(notice2.text) })),
    findings: result.findings?.map((finding) => job.secrets.scrubFinding(finding))
  };
  const text = JSON.stringify(scrubbed, replace);
  const bytes = Buffer.from(JSON.stringify({ version: VERSION, result: text, secrets: [...secrets] }));
  return job.settings.key === void 0 ? bytes : encrypt(bytes, job.settings.key, PURPOSE);
}
function decodeResult(job, bytes) {
  const { keys } = job.settings;
  const text = Buffer.from(keys.length === 0 ? bytes : decrypt(bytes, keys, PURPOSE)).toString();
  if (!text.startsWith(`{"version":${VERSION},`)) {
    throw new UserError(
      "Cannot read the result of another job. Every job needs the same `encryption-key` and release of the action."
    );
  }
  const { result, secrets } = JSON.parse(text);
  const revive = (name, value) => name === "plan" && typeof value === "string" ? assemblePlan(openSeal(Buffer.from(value, "base64"), []).fragments) : value;
  return { ...JSON.parse(result, revive), secrets };
}
function sealForShowing(unit, plan2) {
  const { schemas, changes, drift: drift2, deferred, components, outputs, findings, errored, complete, autoApproved, ...rest } = plan2;
  const { files: _files, attachments: _attachments, ...header } = rest;
  const fragments = [
    { kind: "header", header },
    ...[...schemas].map(([key, schema]) => ({ kind: "schema", key, schema })),
    ...changes.map((change) => ({ kind: "change", change })),
    ...drift2.map((change) => ({ kind: "drift", change })),
    ...deferred.map((entry) => ({ kind: "deferred", deferred: entry })),
    ...components.map((component) => ({ kind: "component", component })),
    ...outputs.map((output) => ({ kind: "output", output })),
    ...findings.map((finding) => ({ kind: "finding", finding })),
    { kind: "verdict", verdict: { errored, complete, autoApproved } }
  ];
  return writeSeal({ unit, inputs: /* @__PURE__ */ new Map(), origin: {}, fragments }, void 0);
}

// src/bot/storage.ts
var DEPENDABOT = "dependabot[bot]";
var SET_UP = "Make one with `openssl rand -base64 32`, store it as a repository secret, and pass it as `encryption-key`. Keep a copy: GitHub never shows a secret again.";
function checkKey({ settings, repository }) {
  if (settings.key !== void 0) return;
  if (settings.gitState) throw new Refusal("invalid-input", `\`git-state\` needs a key. ${SET_UP}`);
  if (!repository.isPrivate) {
    throw new Refusal(
      "invalid-input",
      `Anyone can download a public repository's artifacts, so its plans need a key. ${SET_UP}`
    );
  }
}
function keyNotices({ settings }) {
  if (settings.key !== void 0) return [];
  return [
    { level: "warning", text: `The plan is stored unencrypted, secrets and all, since there is no key. ${SET_UP}` }
  ];
}
function whyNotStored(job, pullRequest) {
  const afterMerge = "Merging makes a new plan, which a maintainer can apply with a dispatch.";
  if (pullRequest.isFork) return { level: "note", text: `A fork's plan is never stored or applied. ${afterMerge}` };
  if (job.settings.key === void 0 && job.context.actor === DEPENDABOT) {
    const text = `This run has no key, so its plan is not stored. Add the key to Dependabot's secrets. ${afterMerge}`;
    return { level: "note", text };
  }
  return void 0;
}
function checkNotForkWithSecrets(job, pullRequest) {
  if (pullRequest.isFork && job.context.eventName !== "pull_request") {
    throw new Refusal(
      "fork",
      `Planning runs a pull request's code, and a \`${job.context.eventName}\` run would give a fork this repository's secrets. Plan forks on \`pull_request\`.`
    );
  }
}

// src/bot/commands/apply.ts
async function apply(job) {
  const selection = job.settings.fingerprints.length === 0 ? await selectRoots(job) : void 0;
  const sources = selection === void 0 ? await namedSources(job) : await mergeSources(job, selection);
  const notices = selection && await deletedRootNotices(job, selection);
  if (sources.size === 0) return { results: [], notices };
  checkKey(job);
  const order = new RootOrder([...sources.keys()]);
  const shared = new SharedResults(job);
  const isTeardown = [...sources.values()].every(
    (source) => source.kind === "named" && source.reviewed.sealed.plan.mode === "destroy"
  );
  const results = await order.each(async (root, before) => {
    const source = sources.get(root);
    if (source === void 0) throw new Error("A root is applied without a source for its plan.");
    const blocker = isTeardown ? [...before.values()].find(({ status }) => status !== "applied") : void 0;
    const result = blocker === void 0 ? await applyUnit(job, root, source, await upstreamResults(job, root, before, shared, "apply")) : skippedTeardown(root, blocker);
    await publishReceipt(job, source, result);
    return { ...result, wave: order.waveOf(root) };
  }, isTeardown);
  await shareResults(job, "apply", order.roots, results);
  const outcome = await commentOnApplies(job, { results, notices });
  await pointToLastMerge(job, sources, results);
  await markOutdatedPlans(
    job,
    results.filter(({ changedState }) => changedState).map(({ unit }) => unit)
  );
  return outcome;
}
async function namedSources(job) {
  checkApplyBranch(job);
  const roots = new Map((await findRoots(job)).map((root) => [unitId(root.unit), root]));
  const sources = /* @__PURE__ */ new Map();
  for (const fingerprint of new Set(job.settings.fingerprints)) {
    const reviewed = await namedPlan(job, fingerprint);
    const title = unitTitle(reviewed.sealed.unit);
    const root = roots.get(unitId(reviewed.sealed.unit));
    if (root === void 0) {
      const here = nameList([...roots.values()].map(({ unit }) => unitTitle(unit)));
      throw new Refusal("wrong-unit", `Plan \`${fingerprint}\` is for \`${title}\`, and this step is for ${here}.`);
    }
    if (sources.has(root)) throw new Refusal("invalid-input", `\`plan\` names two plans for \`${title}\`.`);
    sources.set(root, { kind: "named", reviewed });
  }
  return sources;
}
async function mergeSources(job, { roots, affected }) {
  const { event, commit } = job.context;
  const refuseAll = (refusal, record) => new Map(affected.map((root) => [root, { kind: "none", refusal, record }]));
  try {
    checkApplyBranch(job);
  } catch (error2) {
    const isMerged = event.kind === "pull-request" && event.pullRequest.state === "merged";
    return refuseAll(asRefusal(error2), isMerged ? new ReviewRecord(job, event.pullRequest) : void 0);
  }
  const merged = await mergedPullRequests(job, affected.length > 0);
  const together = merged.map(({ number }) => number);
  const records = merged.map((pullRequest) => new ReviewRecord(job, pullRequest, together));
  if (records.length === 0) {
    return refuseAll(
      event.kind === "push" ? new Refusal(
        "direct-push",
        `\`${shortCommit(commit)}\` was pushed without a pull request, so nobody has reviewed a plan for it.`
      ) : new Refusal("no-plan", "Nothing says which plan to apply: this run is not for a merge, and `plan` is empty.")
    );
  }
  const sources = /* @__PURE__ */ new Map();
  const isDirectlyAffected = new Set(affected);
  for (const root of roots) {
    const record = await recordFor(root, records, isDirectlyAffected.has(root));
    if (record !== void 0) sources.set(root, { kind: "pull-request", record });
  }
  return sources;
}
async function recordFor(root, records, isAffectedByPush) {
  if (isAffectedByPush && records.length === 1) return records[0];
  for (const record of records) {
    if (await record.hasPlan(root.unit)) return record;
    if (isAffectedByPush && isAffected(root, await record.changedPaths())) return record;
  }
  return isAffectedByPush ? records[0] : void 0;
}
function skippedTeardown({ unit }, reader) {
  const causes = [`\`${unitTitle(reader.unit)}\` reads this root, and has not been destroyed.`];
  return { unit, status: "skipped", failure: "upstream", causes, nextStep: { text: "Destroy that root first." } };
}
async function publishReceipt(job, source, result) {
  if (result.appliedBefore) return;
  const statuses = source.kind === "named" ? new StatusBoard(job, source.reviewed.sealed.commit) : source.record?.statuses;
  await statuses?.publishReceipt(result);
}
async function pointToLastMerge(job, sources, results) {
  const [first] = sources.values();
  const together = first?.kind === "pull-request" ? first.record.mergedTogether : [];
  if (together.length < 2 || job.settings.comment === "never") return;
  for (const number of together) {
    await bestEffort(job, `comment on pull request ${number}`, async () => {
      const thread = await Thread.read(job, number);
      const elsewhere = results.find(
        ({ unit, pullRequest }) => pullRequest !== number && thread.showing(unit) !== void 0
      );
      const own = elsewhere && thread.showing(elsewhere.unit);
      const text = `This was merged together with pull request ${elsewhere?.pullRequest}, whose comment has the result.`;
      if (own !== void 0) await thread.addBanner(own, { level: "warning", text });
    });
  }
}

// src/bot/matrix.ts
var MAX_MATRIX_JOBS = 256;
function matrixOf(units) {
  const groups2 = /* @__PURE__ */ new Map();
  for (const item of units.toSorted((a, b) => (a.wave ?? 1) - (b.wave ?? 1))) {
    const key = JSON.stringify([item.wave, item.unit.deployment]);
    groups2.set(key, [...groups2.get(key) ?? [], item]);
  }
  const jobsWith = (size2) => [...groups2.values()].reduce((sum, { length }) => sum + Math.ceil(length / size2), 0);
  let size = 1;
  while (jobsWith(size) > MAX_MATRIX_JOBS && size < units.length) size++;
  return [...groups2.values()].flatMap(
    (group) => group.flatMap((first, index) => index % size === 0 ? [entryOf(first, group.slice(index, index + size))] : [])
  );
}
function entryOf({ unit, wave = 1 }, share) {
  return {
    name: share.length === 1 ? unitTitle(unit) : `${unitTitle(unit)} and ${share.length - 1} more`,
    directory: share.map((item) => item.unit.directory).join("\n"),
    workspace: unit.workspace,
    deployment: unit.deployment ?? "",
    label: unit.label ?? "",
    wave,
    fingerprint: share.flatMap(({ fingerprint }) => fingerprint ?? []).join("\n")
  };
}

// src/bot/commands/discover.ts
async function discover(job) {
  const { event } = job.context;
  const fingerprints = /* @__PURE__ */ new Map();
  let order;
  if (job.settings.fingerprints.length > 0) {
    const sources = await namedSources(job);
    for (const [{ unit }, source] of sources) {
      if (source.kind === "named") fingerprints.set(unitId(unit), source.reviewed.sealed.fingerprint);
    }
    order = new RootOrder([...sources.keys()]);
  } else {
    const selection = await selectRoots(job);
    const isMerge = event.kind === "push" || event.kind === "pull-request" && event.pullRequest.state === "merged";
    const planned = isMerge ? [...(await mergeSources(job, selection)).keys()] : [];
    order = new RootOrder(new RootOrder(selection.roots).withReaders([...selection.affected, ...planned]));
  }
  const units = order.roots.map((root) => ({
    unit: root.unit,
    wave: order.waveOf(root),
    fingerprint: fingerprints.get(unitId(root.unit))
  }));
  const open = event.kind === "pull-request" && event.pullRequest.state === "open" ? event.pullRequest : void 0;
  const commit = event.kind === "merge-group" ? event.headCommit : open?.headCommit;
  if (commit !== void 0) {
    const statuses = new StatusBoard(job, commit);
    await (units.length === 0 ? statuses.publishOverall([]) : statuses.awaitReport());
  }
  const message = units.length === 0 ? "No root is affected." : `Found ${counted(units.length, "affected root")}.`;
  return { results: [], matrix: matrixOf(units), message };
}

// src/bot/commands/drift.ts
async function drift(job) {
  checkKey(job);
  const results = await new RootOrder(await findRoots(job)).each(
    (root) => checkRoot(job, root).catch((error2) => {
      const { reason, causes } = asRefusal(error2);
      return { unit: root.unit, status: "failed", failure: reason, causes };
    })
  );
  const outcome = { results, purpose: "drift" };
  if (!isApplyRef(job, job.ref)) {
    return {
      ...outcome,
      notices: [{ level: "note", text: "This run is not on `apply-branch`, so no issue was touched." }]
    };
  }
  try {
    if (job.settings.comment !== "never") await updateIssues(job, results);
    return outcome;
  } catch (error2) {
    const { reason, message } = asRefusal(error2);
    return { ...outcome, failure: { reason, message: `Could not update the drift issues. ${message}` } };
  }
}
async function checkRoot(job, root) {
  const options = { ...job.settings.planOptions, mode: "normal", replace: [], refresh: true };
  const draft = await planRoot(job, root, options);
  const result = resultOfDraft(job, draft);
  if (draft.plan.errored || isEmpty(draft.plan)) return result;
  const blind = draft.plan.drift.length === 0 ? draft : await planRoot(job, root, { ...options, refresh: false });
  const unapplied = blind.plan.errored ? void 0 : blind.plan.changes.filter(isPending).map(changeKey);
  if (!hasBackend(draft.plan) || !isApplyRef(job, job.ref)) return { ...result, unapplied };
  const { fingerprint, expiresAt } = await storePlan(job, draft, "named", {});
  const nextStep = {
    text: "Change the configuration to match, or apply this plan:",
    command: dispatchCommand(job, fingerprint)
  };
  return { ...result, unapplied, fingerprint, expiresAt, nextStep };
}
async function updateIssues(job, results) {
  const { github } = job;
  const open = await github.openIssues(await github.viewer());
  for (const result of results) {
    if (result.failure !== void 0 || result.plan === void 0) continue;
    const preamble = `<!-- planseal drift v1 ${unitId(result.unit)} -->`;
    const issue = open.find(({ body }) => body.startsWith(preamble));
    const report2 = { ...reportOf(job, { results: [result], purpose: "drift" }), preamble };
    const content = {
      title: `Drift in ${unitTitle(result.unit)}`,
      body: renderComment(report2, { limit: COMMENT_LIMIT })
    };
    if (issue !== void 0)
      await github.updateIssue(issue.number, isEmpty(result.plan) ? { body: content.body, state: "closed" } : content);
    else if (!isEmpty(result.plan)) await github.createIssue(content);
  }
}

// src/bot/review/previous-plans.ts
var MAX_DOWNLOADS = 3;
var DIFFERS = { notices: [{ level: "note", text: "The changes differ from those of the previous plan." }] };
var PreviousPlans = class {
  #job;
  #pullRequest;
  #thread;
  #downloads = 0;
  constructor(job, pullRequest) {
    this.#job = job;
    this.#pullRequest = pullRequest;
  }
  /** A courtesy: whatever goes wrong here, the new plan is still posted. */
  async compare(draft) {
    try {
      return await this.#compare(draft);
    } catch (error2) {
      if (error2 instanceof UserError) return {};
      throw error2;
    }
  }
  async #compare({ root: { unit }, plan: plan2 }) {
    const job = this.#job;
    const { number } = this.#pullRequest;
    this.#thread ??= Thread.read(job, number);
    const shown = (await this.#thread).showing(unit)?.marker.plans.get(unitKey(unit));
    if (shown === void 0 || shown.digest === "") return {};
    if (shown.digest === digestOf(job, plan2)) return { sincePrevious: [] };
    if (this.#downloads++ >= MAX_DOWNLOADS) return DIFFERS;
    const artifacts = await job.github.artifactsNamed(pullRequestArtifactName(unit, number));
    const artifact = artifacts.find(
      ({ run, expired }) => !expired && run !== void 0 && isFromThisRepository(job, run)
    );
    const bytes = artifact && await downloadSeal(job, artifact);
    if (artifact === void 0 || bytes === void 0 || fingerprintOf(bytes) !== shown.fingerprint) return DIFFERS;
    return { sincePrevious: comparePlans(openPlan(job, bytes, artifact).plan, plan2) };
  }
};

// src/bot/commands/plan.ts
async function plan(job) {
  const { event } = job.context;
  if (event.kind !== "pull-request" || event.action === "closed") return planByName(job);
  try {
    return await planPullRequest(job, event.pullRequest);
  } catch (error2) {
    await new StatusBoard(job, event.pullRequest.headCommit).failOverall(asRefusal(error2).message);
    throw error2;
  }
}
async function planPullRequest(job, pullRequest) {
  checkNotForkWithSecrets(job, pullRequest);
  const base = testMergeBase(job, pullRequest);
  if (job.context.eventName === "pull_request_target" && base === void 0 && job.checkout.commit !== pullRequest.headCommit) {
    throw new Refusal(
      "invalid-input",
      `The checkout does not hold the pull request. Give \`actions/checkout\` the ref \`refs/pull/${pullRequest.number}/merge\`.`
    );
  }
  const notStored = whyNotStored(job, pullRequest);
  if (notStored === void 0) checkKey(job);
  else if (job.settings.gitState && job.settings.key === void 0) {
    const notices2 = [
      notStored,
      { level: "note", text: "Git state cannot be read without the key, so nothing was planned." }
    ];
    return { results: [], notices: notices2, message: "Not planned, since this run has no key." };
  }
  const selection = await selectRoots(job);
  const tip = selection.affected.length === 0 ? void 0 : await bestEffort(job, "check whether the base has moved", () => tipOf(job));
  const previous = new PreviousPlans(job, pullRequest);
  let late;
  const results = await planRoots(job, selection, {
    async withhold(root, draft) {
      if (tip === void 0) return void 0;
      const changed = await inputsChangedBetween(
        job.checkout,
        draft?.scope ?? root.scope,
        base ?? job.checkout.commit,
        tip
      );
      const moved = base === void 0 ? changed.filter((path) => selection.paths?.includes(path) === false) : changed;
      if (moved.length === 0 || (await job.github.pullRequest(pullRequest.number))?.state === "merged") return void 0;
      return {
        unit: root.unit,
        status: "outdated",
        failure: "stale-inputs",
        causes: [
          `\`${pullRequest.baseBranch}\` has since changed ${nameList(moved)}, so a plan of this commit would undo that.`
        ],
        nextStep: { text: "Update the branch to plan again." }
      };
    },
    async store(draft, upstream) {
      if (notStored !== void 0) return {};
      late ??= whyTooLate(job, pullRequest);
      if (await late !== void 0) return {};
      const comparison = await previous.compare(draft);
      const { fingerprint, expiresAt } = await storePlan(job, draft, "pull-request", {
        pullRequest: pullRequest.number,
        upstream
      });
      return { ...comparison, fingerprint, expiresAt };
    }
  });
  const storageNotices = notStored === void 0 ? results.length === 0 ? [] : keyNotices(job) : [notStored];
  const notices = [...await deletedRootNotices(job, selection), ...storageNotices];
  return publishPlans(job, pullRequest, { results, notices, commit: pullRequest.headCommit });
}
async function planByName(job) {
  const number = job.settings.pullRequestNumber;
  if (number !== void 0 && job.checkout.commit !== job.context.commit) {
    const pullRequest2 = await job.github.pullRequest(number);
    if (pullRequest2 !== void 0 && pullRequest2.state !== "merged") checkNotForkWithSecrets(job, pullRequest2);
  }
  checkKey(job);
  const mayApply = isApplyRef(job, job.ref) && job.context.event.kind !== "merge-group";
  const { event } = job.context;
  const pullRequest = event.kind === "pull-request" ? event.pullRequest.number : void 0;
  const results = await planRoots(job, await selectRoots(job), {
    async store(draft, upstream) {
      const { fingerprint, expiresAt } = await storePlan(job, draft, "named", { pullRequest, upstream });
      const nextStep = { text: "To apply this plan:", command: dispatchCommand(job, fingerprint) };
      return { fingerprint, expiresAt, nextStep: mayApply && !isEmpty(draft.plan) ? nextStep : void 0 };
    }
  });
  const offBranch = {
    level: "note",
    text: `This run is not on \`apply-branch\`, so its plans cannot be applied.`
  };
  const outcome = {
    results,
    notices: results.length === 0 ? [] : [...keyNotices(job), ...mayApply ? [] : [offBranch]]
  };
  return number === void 0 ? outcome : commentOnManualRun(job, number, outcome);
}
async function planRoots(job, { roots, affected }, treatment) {
  const order = new RootOrder(roots);
  const shared = new SharedResults(job);
  const isAffected2 = new Set(affected);
  const planOne = async (root, before) => {
    const allUpstream = await upstreamResults(job, root, before, shared, "plan");
    const upstream = withChangedOutputs(allUpstream);
    if (!isAffected2.has(root) && upstream.size === 0) return void 0;
    const early = await treatment.withhold?.(root);
    if (early !== void 0) return early;
    const draft = await planRoot(job, root, job.settings.planOptions, plannedOutputs(upstream));
    const result = resultOfDraft(job, draft);
    if (draft.plan.errored) return result;
    const withheld = await treatment.withhold?.(root, draft);
    if (withheld !== void 0) return withheld;
    const used = upstreamPlans(upstream);
    const { notices = [], ...stored } = await treatment.store(draft, used);
    const gates = await gatePreview(job, draft);
    return {
      ...result,
      ...gates,
      ...stored,
      notices: [...gates.notices, ...upstreamNotices([...allUpstream.values()], used), ...notices]
    };
  };
  const results = await order.each(async (root, before) => {
    const result = await planOne(root, before).catch((error2) => {
      const { reason, causes } = asRefusal(error2);
      return { unit: root.unit, status: "failed", failure: reason, causes };
    });
    return result && { ...result, wave: order.waveOf(root) };
  });
  const planned = results.filter((result) => result !== void 0);
  await shareResults(job, "plan", roots, planned);
  return planned;
}
async function gatePreview(job, { root, plan: plan2 }) {
  const objections = await contentObjections(job, root.unit, plan2);
  const notices = objections.map(
    ({ cause }) => ({ level: "caution", text: `This plan will be refused. ${cause}` })
  );
  if (!hasBackend(plan2) && !isEmpty(plan2))
    notices.push({ level: "warning", text: `This plan cannot be applied. ${NO_BACKEND}` });
  return {
    notices,
    blocked: objections.length > 0,
    protectedChanges: protectedChanges(plan2, job.settings.protect).map(changeKey)
  };
}
function upstreamNotices(upstream, used) {
  const names = (results) => nameList(results.map(({ unit }) => unitTitle(unit)));
  const failed = upstream.filter(({ failure }) => failure !== void 0);
  const notices = [];
  if (used.length > 0)
    notices.push({
      level: "note",
      text: `Planned against the planned outputs of ${names(used)}, and applied afterwards.`
    });
  if (failed.length > 0)
    notices.push({ level: "warning", text: `${names(failed)} has no plan, so its stored outputs were used.` });
  return notices;
}

// src/bot/commands/rekey.ts
async function rekey(job) {
  checkApplyBranch(job);
  if (job.settings.key === void 0) {
    throw new Refusal(
      "invalid-input",
      "`rekey` needs the new key in `encryption-key`, and the old one in `previous-encryption-keys`."
    );
  }
  refuseIfAny(await environmentObjections(job));
  const { rewritten, current } = await job.gitState.rekey(lockOwnerOf(job));
  const message = `Encrypted ${counted(rewritten, "git state")} with the new key; ${current} had it already. Keep the old key listed until open pull requests have been planned again.`;
  return { results: [], message };
}

// src/bot/commands/verify.ts
async function verify(job) {
  const { event } = job.context;
  if (event.kind !== "merge-group" && event.kind !== "pull-request") {
    throw new Refusal(
      "invalid-input",
      "`verify` checks a pull request before its merge. Run it on `merge_group` or `pull_request`."
    );
  }
  const statuses = new StatusBoard(job, event.kind === "merge-group" ? event.headCommit : event.pullRequest.headCommit);
  try {
    const number = job.settings.pullRequestNumber ?? (event.kind === "merge-group" ? event.pullRequestNumber : event.pullRequest.number);
    const selection = await selectRoots(job);
    const outcome = await verifyPullRequest(job, selection, number);
    if (event.kind === "merge-group") {
      const passed = selection.affected.filter((root) => !outcome.results.some(({ unit }) => unit === root.unit));
      const idle = passed.map(({ unit }) => ({ unit, status: "planned" }));
      await shareResults(job, "plan", selection.roots, [...outcome.results, ...idle]);
      for (const result of outcome.results) await statuses.publishPlan(result, false);
    }
    if (!await statuses.awaitsReport()) await statuses.publishOverall(outcome.results, verdictOf(outcome));
    return outcome;
  } catch (error2) {
    await statuses.failOverall(asRefusal(error2).message);
    throw error2;
  }
}
function verdictOf({ results, message }) {
  const failed = results.find(({ failure }) => failure !== void 0);
  return failed?.causes?.[0] ?? (results.length > 0 && failed === void 0 ? "The reviewed plans still hold." : message);
}
async function verifyPullRequest(job, { roots, affected }, number) {
  if (!isApplyRef(job, job.ref)) return { results: [], message: `Merging into ${shortRef(job.ref)} applies nothing.` };
  if (affected.length === 0) return { results: [] };
  const pullRequest = number === void 0 ? void 0 : await job.github.pullRequest(number);
  if (pullRequest === void 0) {
    throw new Refusal("invalid-input", "Cannot tell which pull request this commit is for. Give `pr-number`.");
  }
  if (pullRequest.isFork) return { results: [], message: "A fork's plan is never applied, so merging changes nothing." };
  const record = new ReviewRecord(job, pullRequest);
  const planned = [];
  for (const root of roots) {
    const isOwn = affected.includes(root) && isAffected(root, await record.changedPaths());
    if (isOwn || await record.hasPlan(root.unit)) planned.push(root);
  }
  const results = await new RootOrder(planned).each((root, before) => verifyUnit(job, root, record, before));
  return { results };
}
async function verifyUnit(job, root, record, before) {
  let result = { unit: root.unit, status: "planned" };
  try {
    const reviewed = await pullRequestPlan(job, record, root.unit);
    const { sealed } = reviewed;
    const { plan: plan2, fingerprint, expiresAt, secrets } = sealed;
    result = { ...result, plan: plan2, fingerprint, expiresAt, secrets };
    refuseIfAny([...await approvalObjections(job, reviewed), ...await contentObjections(job, root.unit, plan2)]);
    if (await holdsAsSealed(job, root, reviewed)) return result;
    const upstream = new Map([...before].map(([other, itsResult]) => [other.inspection.stateLocation ?? "", itsResult]));
    const fresh = await planLike(job, job.checkout, root.unit, sealed, plannedOutputs(withChangedOutputs(upstream)));
    if (fresh.plan.errored) {
      result = { ...result, findings: fresh.plan.findings };
      throw new Refusal("plan-failed", "Planning the queue's commit failed.");
    }
    result = { ...result, fresh: { plan: fresh.plan, differences: comparePlans(plan2, fresh.plan) } };
    await checkAllReviewed(job, reviewed, fresh.plan, () => aheadInQueue(job));
    return { ...result, fresh: void 0 };
  } catch (error2) {
    const { reason, causes } = asRefusal(error2);
    const isOutdated = isStale(reason) || reason === "unreviewed-changes";
    const text = isOutdated ? "Update the branch, review its new plan, and queue it again." : "Mend that, and queue the pull request again.";
    return { ...result, status: isOutdated ? "outdated" : "refused", failure: reason, causes, nextStep: { text } };
  }
}
async function holdsAsSealed(job, root, { sealed }) {
  if (job.settings.replan === "always") return false;
  try {
    checkInputs(job.checkout, sealed);
    if (hasBackend(sealed.plan) && (await root.engine.storedState())?.identity.digest !== sealed.plan.stateIdentity?.digest) {
      throw new Refusal("stale-state", "The state has changed since the plan was made.");
    }
    return true;
  } catch (error2) {
    if (job.settings.replan === "never" || !isStale(asRefusal(error2).reason)) throw error2;
    return false;
  }
}
async function aheadInQueue(job) {
  const queued = await job.checkout.branchesUnder(`gh-readonly-queue/${shortRef(job.ref)}/`);
  const numbers = new Set(queued.map((name) => Number(/\/pr-(\d+)-[0-9a-f]+$/.exec(name)?.[1])));
  return (await job.github.openPullRequests(shortRef(job.ref))).filter(({ number }) => numbers.has(number));
}

// src/bot/commands/report.ts
async function report(job) {
  const { event } = job.context;
  const { fingerprints, pullRequestNumber, key } = job.settings;
  const open = event.kind === "pull-request" && event.action !== "closed" ? event.pullRequest : void 0;
  const notStored = open && whyNotStored(job, open);
  if (open !== void 0 && notStored !== void 0 && key === void 0 && (!job.repository.isPrivate || job.settings.gitState)) {
    const message = "This run has no key, so each plan is only in its own job's summary.";
    await new StatusBoard(job, open.headCommit).publishOverall([], message);
    return { results: [], notices: [notStored], message };
  }
  const selection = await selectRoots(job);
  const order = new RootOrder(selection.roots);
  const shared = new SharedResults(job);
  const applied = await shared.all("apply");
  const found = new Map([...await shared.all("plan"), ...applied].map((result) => [unitId(result.unit), result]));
  const expected = new Set(
    fingerprints.length === 0 && (open !== void 0 || event.kind !== "dispatch") ? selection.affected : []
  );
  const pullRequest = applied.find((result) => result.pullRequest !== void 0)?.pullRequest;
  const results = order.roots.flatMap((root) => {
    const result = found.get(unitId(root.unit));
    if (result !== void 0) return [{ ...result, wave: order.waveOf(root) }];
    if (!expected.has(root)) return [];
    const causes = ["Its job did not report. It failed early or was skipped, or its step lacks `comment: never`."];
    return [
      { unit: root.unit, status: open === void 0 ? "skipped" : "failed", failure: "error", causes, pullRequest }
    ];
  });
  if (event.kind === "merge-group") {
    await new StatusBoard(job, event.headCommit).publishOverall(results, verdictOf({ results }));
    return { results };
  }
  const notices = [...await deletedRootNotices(job, selection), ...notStored === void 0 ? [] : [notStored]];
  if (open !== void 0) return publishPlans(job, open, { results, notices, commit: open.headCommit });
  if (applied.length > 0) return commentOnApplies(job, { results, notices });
  return pullRequestNumber === void 0 ? { results, notices } : commentOnManualRun(job, pullRequestNumber, { results, notices });
}

// src/bot/commands/unlock.ts
import { randomUUID } from "node:crypto";
async function unlock(job) {
  checkApplyBranch(job);
  refuseIfAny(await environmentObjections(job));
  const released = [];
  let kept;
  for (const { unit, engine } of await findRoots(job)) {
    const backend = await engine.backend();
    const locked = backend && await findLock(job, backend);
    if (backend === void 0 || locked === void 0) continue;
    const { holder } = locked;
    const id = holder?.ID ?? job.settings.lockId;
    const objection = await whyKept(job, holder);
    if (objection === void 0 && id !== void 0) {
      await backend.unlock(id);
      released.push(unitTitle(unit));
    } else {
      kept ??= {
        results: [],
        lock: holder,
        failure: { reason: "state-locked", message: `${locked.message} ${objection}` }
      };
    }
  }
  const done = released.length === 0 ? void 0 : `Unlocked ${nameList(released)}. Plan again before applying: an apply that was killed may have made something that the state lacks.`;
  if (kept !== void 0) return { ...kept, message: done };
  return { results: [], message: done ?? "No state is locked." };
}
async function findLock(job, backend) {
  const info2 = {
    ID: randomUUID(),
    Operation: "unlock",
    Info: "",
    Who: lockOwnerOf(job),
    Version: "",
    Created: new Date(job.now()).toISOString(),
    Path: backend.location
  };
  try {
    await backend.unlock(await backend.lock(info2));
    return void 0;
  } catch (error2) {
    if (error2 instanceof StateLockedError) return error2;
    throw error2;
  }
}
async function whyKept(job, holder) {
  const { lockId } = job.settings;
  const prefix = `${job.context.repositoryUrl}/actions/runs/`;
  const [runId, , attempt] = holder?.Who.startsWith(prefix) ? holder.Who.slice(prefix.length).split("/").map(Number) : [];
  const run = runId === void 0 || Number.isNaN(runId) ? void 0 : await job.github.run(runId);
  if (run !== void 0 && !run.isCompleted && run.attempt === attempt)
    return "That run is still going. Cancel it, or let it end.";
  if (lockId !== void 0)
    return holder === void 0 || holder.ID === lockId ? void 0 : "`lock-id` names another lock.";
  return run === void 0 ? "It is not a finished run of this repository. Once you are sure that it has ended, give `lock-id`." : void 0;
}

// src/bot/run.ts
var COMMANDS = {
  plan,
  apply,
  verify,
  drift,
  discover,
  report,
  unlock,
  rekey
};
async function runBot(services) {
  const { settings, context } = services;
  try {
    const command = chooseCommand(settings, context.event);
    if (command === void 0) {
      throw new Refusal(
        "invalid-input",
        `\`command: auto\` has no meaning on a \`${context.eventName}\` event. Name the command.`
      );
    }
    const idle = whyIdle(context.event);
    if (idle !== void 0 && command !== "unlock" && command !== "rekey") return { results: [], message: idle };
    return await COMMANDS[command](await startJob(services));
  } catch (error2) {
    const refusal = asRefusal(error2);
    return { results: [], failure: { reason: refusal.reason, message: refusal.message }, lock: lockHolderOf(refusal) };
  }
}
function whyIdle(event) {
  if (event.kind === "push" && event.deleted) return "The branch or tag was deleted, so there is nothing to do.";
  const isAbandoned = event.kind === "pull-request" && event.action === "closed" && event.pullRequest.state !== "merged";
  return isAbandoned ? "The pull request was closed without a merge, so there is nothing to do." : void 0;
}

// src/github/client.ts
import { setTimeout as sleep } from "node:timers/promises";

// src/github/artifacts.ts
import { createHash as createHash3 } from "node:crypto";
import { mkdtemp as mkdtemp3, rm as rm2, writeFile as writeFile3 } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join as join5 } from "node:path";
var MAXIMUM_ARTIFACT_BYTES = 1024 ** 3;
var DEFAULT_RETENTION_DAYS = 90;
var DAY_MILLISECONDS = 864e5;
function unpackArtifact(artifact, zip) {
  const damaged = (reason) => new DamagedArtifactError(`The artifact ${artifact.name} ${reason}.`);
  if (artifact.digest === void 0) throw damaged("has no digest on record, so it cannot be checked");
  if (artifact.digest !== `sha256:${createHash3("sha256").update(zip).digest("hex")}`) {
    throw damaged("does not match the digest that GitHub recorded when it was uploaded");
  }
  let size = 0;
  let files;
  try {
    files = unzipSync(zip, {
      filter: (entry) => {
        size += Math.max(entry.size, entry.originalSize);
        return size <= MAXIMUM_ARTIFACT_BYTES && !entry.name.endsWith("/");
      }
    });
  } catch (error2) {
    throw damaged(`is not a readable zip (${messageOf(error2)})`);
  }
  if (size > MAXIMUM_ARTIFACT_BYTES) throw damaged(`unpacks to more than ${MAXIMUM_ARTIFACT_BYTES} bytes`);
  return new Map(Object.entries(files));
}
async function uploadArtifact({ name, files, retentionDays }, context, environment) {
  const { DefaultArtifactClient } = await import("./actions-artifact-lib-artifact.js");
  const client = new DefaultArtifactClient();
  const directory = await mkdtemp3(join5(environment.RUNNER_TEMP ?? tmpdir(), "planseal-upload-"));
  try {
    for (const [file, bytes] of files) await writeFile3(join5(directory, file), bytes, { mode: 384 });
    const paths = [...files.keys()].map((file) => join5(directory, file));
    const upload = () => client.uploadArtifact(name, paths, directory, { retentionDays, compressionLevel: 0 });
    const { id } = await upload().catch(async (error2) => {
      if (!/\(409\)/.test(messageOf(error2))) throw error2;
      await client.deleteArtifact(name);
      return upload();
    });
    if (id === void 0) throw new Error("GitHub gave it no id");
    const longest = Number(environment.GITHUB_RETENTION_DAYS) || DEFAULT_RETENTION_DAYS;
    const expiresAt = Date.now() + Math.min(retentionDays || longest, longest) * DAY_MILLISECONDS;
    return { id, url: `${context.runUrl}/artifacts/${id}`, expiresAt };
  } catch (error2) {
    throw new GitHubError("unavailable", `Cannot upload the artifact ${name}: ${messageOf(error2)}`);
  } finally {
    await rm2(directory, { recursive: true, force: true });
  }
}

// node_modules/@octokit/plugin-throttling/dist-bundle/index.js
var import_light = __toESM(require_light(), 1);
var VERSION2 = "0.0.0-development";
var noop = () => Promise.resolve();
function wrapRequest(state, request, options) {
  return state.retryLimiter.schedule(doRequest, state, request, options);
}
async function doRequest(state, request, options) {
  const { pathname } = new URL(options.url, "http://github.test");
  const isAuth = isAuthRequest(options.method, pathname);
  const isWrite = !isAuth && options.method !== "GET" && options.method !== "HEAD";
  const isSearch = options.method === "GET" && pathname.startsWith("/search/");
  const isGraphQL = pathname.startsWith("/graphql");
  const retryCount = ~~request.retryCount;
  const jobOptions = retryCount > 0 ? { priority: 0, weight: 0 } : {};
  if (state.clustering) {
    jobOptions.expiration = 1e3 * 60;
  }
  if (isWrite || isGraphQL) {
    await state.write.key(state.id).schedule(jobOptions, noop);
  }
  if (isWrite && state.triggersNotification(pathname)) {
    await state.notifications.key(state.id).schedule(jobOptions, noop);
  }
  if (isSearch) {
    await state.search.key(state.id).schedule(jobOptions, noop);
  }
  const req = (isAuth ? state.auth : state.global).key(state.id).schedule(jobOptions, request, options);
  if (isGraphQL) {
    const res = await req;
    if (res.data.errors != null && res.data.errors.some((error2) => error2.type === "RATE_LIMITED")) {
      const error2 = Object.assign(new Error("GraphQL Rate Limit Exceeded"), {
        response: res,
        data: res.data
      });
      throw error2;
    }
  }
  return req;
}
function isAuthRequest(method, pathname) {
  return method === "PATCH" && // https://docs.github.com/en/rest/apps/apps?apiVersion=2022-11-28#create-a-scoped-access-token
  /^\/applications\/[^/]+\/token\/scoped$/.test(pathname) || method === "POST" && // https://docs.github.com/en/rest/apps/oauth-applications?apiVersion=2022-11-28#reset-a-token
  (/^\/applications\/[^/]+\/token$/.test(pathname) || // https://docs.github.com/en/rest/apps/apps?apiVersion=2022-11-28#create-an-installation-access-token-for-an-app
  /^\/app\/installations\/[^/]+\/access_tokens$/.test(pathname) || // https://docs.github.com/en/apps/oauth-apps/building-oauth-apps/authorizing-oauth-apps
  pathname === "/login/oauth/access_token");
}
var triggers_notification_paths_default = [
  "/orgs/{org}/invitations",
  "/orgs/{org}/invitations/{invitation_id}",
  "/orgs/{org}/teams/{team_slug}/discussions",
  "/orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comments",
  "/repos/{owner}/{repo}/collaborators/{username}",
  "/repos/{owner}/{repo}/commits/{commit_sha}/comments",
  "/repos/{owner}/{repo}/issues",
  "/repos/{owner}/{repo}/issues/{issue_number}/comments",
  "/repos/{owner}/{repo}/issues/{issue_number}/sub_issue",
  "/repos/{owner}/{repo}/issues/{issue_number}/sub_issues/priority",
  "/repos/{owner}/{repo}/pulls",
  "/repos/{owner}/{repo}/pulls/{pull_number}/comments",
  "/repos/{owner}/{repo}/pulls/{pull_number}/comments/{comment_id}/replies",
  "/repos/{owner}/{repo}/pulls/{pull_number}/merge",
  "/repos/{owner}/{repo}/pulls/{pull_number}/requested_reviewers",
  "/repos/{owner}/{repo}/pulls/{pull_number}/reviews",
  "/repos/{owner}/{repo}/releases",
  "/teams/{team_id}/discussions",
  "/teams/{team_id}/discussions/{discussion_number}/comments"
];
function routeMatcher(paths) {
  const regexes = paths.map(
    (path) => path.split("/").map((c) => c.startsWith("{") ? "(?:.+?)" : c).join("/")
  );
  const regex2 = `^(?:${regexes.map((r) => `(?:${r})`).join("|")})[^/]*$`;
  return new RegExp(regex2, "i");
}
var regex = routeMatcher(triggers_notification_paths_default);
var triggersNotification = regex.test.bind(regex);
var groups = {};
var createGroups = function(Bottleneck, common) {
  groups.global = new Bottleneck.Group({
    id: "octokit-global",
    maxConcurrent: 10,
    ...common
  });
  groups.auth = new Bottleneck.Group({
    id: "octokit-auth",
    maxConcurrent: 1,
    ...common
  });
  groups.search = new Bottleneck.Group({
    id: "octokit-search",
    maxConcurrent: 1,
    minTime: 2e3,
    ...common
  });
  groups.write = new Bottleneck.Group({
    id: "octokit-write",
    maxConcurrent: 1,
    minTime: 1e3,
    ...common
  });
  groups.notifications = new Bottleneck.Group({
    id: "octokit-notifications",
    maxConcurrent: 1,
    minTime: 3e3,
    ...common
  });
};
function throttling(octokit, octokitOptions) {
  const {
    enabled = true,
    Bottleneck = import_light.default,
    id = "no-id",
    timeout = 1e3 * 60 * 2,
    // Redis TTL: 2 minutes
    connection
  } = octokitOptions.throttle || {};
  if (!enabled) {
    return {};
  }
  const common = { timeout };
  if (typeof connection !== "undefined") {
    common.connection = connection;
  }
  const state = Object.assign(
    {
      clustering: connection != null,
      triggersNotification,
      fallbackSecondaryRateRetryAfter: 60,
      retryAfterBaseValue: 1e3,
      id
    },
    octokitOptions.throttle
  );
  if (typeof state.onSecondaryRateLimit !== "function" || typeof state.onRateLimit !== "function") {
    throw new Error(`octokit/plugin-throttling error:
        You must pass the onSecondaryRateLimit and onRateLimit error handlers.
        See https://octokit.github.io/rest.js/#throttling

        const octokit = new Octokit({
          throttle: {
            onSecondaryRateLimit: (retryAfter, options) => {/* ... */},
            onRateLimit: (retryAfter, options) => {/* ... */}
          }
        })
    `);
  }
  let initialized = false;
  const initializeBottleneck = () => {
    if (initialized) {
      return;
    }
    initialized = true;
    if (groups.global == null) {
      createGroups(Bottleneck, common);
    }
    state.global = state.global ?? groups.global;
    state.auth = state.auth ?? groups.auth;
    state.search = state.search ?? groups.search;
    state.write = state.write ?? groups.write;
    state.notifications = state.notifications ?? groups.notifications;
    state.retryLimiter = state.retryLimiter ?? new Bottleneck();
    const events = {};
    const emitter = new Bottleneck.Events(events);
    events.on("secondary-limit", state.onSecondaryRateLimit);
    events.on("rate-limit", state.onRateLimit);
    events.on(
      "error",
      (e) => octokit.log.warn("Error in throttling-plugin limit handler", e)
    );
    state.retryLimiter.on("failed", async function(error2, info2) {
      const [state2, request, options] = info2.args;
      const { pathname } = new URL(options.url, "http://github.test");
      const shouldRetryGraphQL = pathname.startsWith("/graphql") && error2.status !== 401;
      if (!(shouldRetryGraphQL || error2.status === 403 || error2.status === 429)) {
        return;
      }
      const retryCount = ~~request.retryCount;
      request.retryCount = retryCount;
      options.request.retryCount = retryCount;
      const { wantRetry, retryAfter = 0 } = await (async function() {
        if (/\bsecondary rate\b/i.test(error2.message)) {
          const retryAfter2 = Number(error2.response.headers["retry-after"]) || state2.fallbackSecondaryRateRetryAfter;
          const wantRetry2 = await emitter.trigger(
            "secondary-limit",
            retryAfter2,
            options,
            octokit,
            retryCount
          );
          return { wantRetry: wantRetry2, retryAfter: retryAfter2 };
        }
        if (error2.response.headers != null && error2.response.headers["x-ratelimit-remaining"] === "0" || (error2.response.data?.errors ?? []).some(
          (error22) => error22.type === "RATE_LIMITED"
        )) {
          const rateLimitReset = new Date(
            ~~error2.response.headers["x-ratelimit-reset"] * 1e3
          ).getTime();
          const retryAfter2 = Math.max(
            // Add one second so we retry _after_ the reset time
            // https://docs.github.com/en/rest/overview/resources-in-the-rest-api?apiVersion=2022-11-28#exceeding-the-rate-limit
            Math.ceil((rateLimitReset - Date.now()) / 1e3) + 1,
            0
          );
          const wantRetry2 = await emitter.trigger(
            "rate-limit",
            retryAfter2,
            options,
            octokit,
            retryCount
          );
          return { wantRetry: wantRetry2, retryAfter: retryAfter2 };
        }
        return {};
      })();
      if (wantRetry) {
        request.retryCount++;
        return retryAfter * state2.retryAfterBaseValue;
      }
    });
  };
  octokit.hook.wrap("request", (request, options) => {
    initializeBottleneck();
    return wrapRequest(state, request, options);
  });
  return {};
}
throttling.VERSION = VERSION2;
throttling.triggersNotification = triggersNotification;

// node_modules/@octokit/rest/dist-src/version.js
var VERSION3 = "22.0.1";

// node_modules/@octokit/rest/dist-src/index.js
var Octokit2 = Octokit.plugin(requestLog, legacyRestEndpointMethods, paginateRest).defaults(
  {
    userAgent: `octokit-rest.js/${VERSION3}`
  }
);

// src/github/connection.ts
var API_VERSION = "2022-11-28";
var LONGEST_RATE_LIMIT_WAIT_SECONDS = 300;
var API_TIMEOUT_MILLISECONDS = 6e4;
var DOWNLOAD_TIMEOUT_MILLISECONDS = 15 * 6e4;
var RETRIES = 3;
function connect({ apiUrl, token, warn, secondMilliseconds }) {
  const onLimit = (seconds, _request, _client, retries) => {
    const willWait = retries < RETRIES && seconds <= LONGEST_RATE_LIMIT_WAIT_SECONDS;
    if (willWait) warn(`GitHub's rate limit was reached. Waiting ${seconds} seconds.`);
    return willWait;
  };
  const quiet = () => {
  };
  const octokit = new (Octokit2.plugin(retry, throttling))({
    ...getOctokitOptions(token, { userAgent: "planseal" }),
    baseUrl: apiUrl,
    request: { fetch: fetchWhole },
    log: { debug: quiet, info: quiet, warn: quiet, error: quiet },
    // A 429 is left to the throttling plugin, which waits as long as GitHub asks.
    retry: {
      retries: RETRIES,
      retryAfterBaseValue: secondMilliseconds,
      doNotRetry: [400, 401, 403, 404, 409, 410, 422, 429, 451]
    },
    throttle: { onRateLimit: onLimit, onSecondaryRateLimit: onLimit, retryAfterBaseValue: secondMilliseconds }
  });
  octokit.hook.before("request", (options) => {
    options.headers["x-github-api-version"] = API_VERSION;
  });
  return octokit;
}
async function fetchWhole(url, init) {
  const throughProxy = defaults.request?.fetch ?? fetch;
  const isDownload = url.endsWith("/zip");
  const signal = AbortSignal.timeout(isDownload ? DOWNLOAD_TIMEOUT_MILLISECONDS : API_TIMEOUT_MILLISECONDS);
  const response = await throughProxy(url, { ...init, signal });
  const body = await response.arrayBuffer();
  const { ok, status, statusText } = response;
  const isEmpty2 = status === 204 || status === 205 || status === 304;
  if (ok && !isEmpty2 && !isDownload) JSON.parse(Buffer.from(body).toString());
  const whole = new Response(isEmpty2 ? null : body, { status, statusText, headers: [...response.headers] });
  return Object.defineProperty(whole, "url", { value: response.url });
}
async function explained({ doing, permission }, call) {
  try {
    return await call();
  } catch (error2) {
    if (!isRequestError(error2)) throw error2;
    const kind = failureOf2(error2);
    const reason = messageOf(error2).replace(/ - https:\/\/\S+$/, "").replace(/\s+/g, " ").slice(0, 200);
    const answer = error2.response === void 0 ? "GitHub did not answer" : `GitHub answered ${error2.status}`;
    throw new GitHubError(kind, `Cannot ${doing}: ${answer} (${reason}).${adviceOn(kind, error2.status, permission)}`);
  }
}
async function ifFound(call) {
  try {
    return await call;
  } catch (error2) {
    if (error2 instanceof GitHubError && error2.kind === "not-found") return void 0;
    throw error2;
  }
}
function isRequestError(error2) {
  return error2 instanceof Error && "status" in error2 && typeof error2.status === "number";
}
function failureOf2({ status, message, response }) {
  const isExhausted = response?.headers["x-ratelimit-remaining"] === "0" || /\brate limit/i.test(message);
  if (status === 429 || status === 403 && isExhausted) return "rate-limited";
  if (status === 401 || status === 403) return "forbidden";
  if (status === 404) return "not-found";
  if (status === 410) return "expired";
  return status >= 500 ? "unavailable" : "invalid";
}
function adviceOn(kind, status, permission) {
  if (status === 401) return " Check the `token` input: GitHub does not accept it.";
  if (kind === "forbidden") return ` Give the job the permission \`${permission}\`.`;
  return kind === "rate-limited" || kind === "unavailable" ? " Re-run the job later." : "";
}

// src/github/records.ts
function commentFrom(data) {
  return {
    id: Number(data.id),
    nodeId: data.node_id,
    author: data.user?.login,
    body: data.body ?? "",
    url: data.html_url,
    createdAt: Date.parse(data.created_at),
    updatedAt: Date.parse(data.updated_at)
  };
}
var REVIEW_STATES = /* @__PURE__ */ new Map([
  ["APPROVED", "approved"],
  ["CHANGES_REQUESTED", "changes-requested"],
  ["DISMISSED", "dismissed"],
  ["COMMENTED", "commented"]
]);
function reviewFrom(data) {
  const state = REVIEW_STATES.get(data.state);
  if (state === void 0 || !data.submitted_at) return void 0;
  return {
    author: data.user?.login,
    state,
    submittedAt: Date.parse(data.submitted_at),
    commit: data.commit_id ?? void 0
  };
}
function permissionFrom(name) {
  return name === "admin" || name === "write" || name === "read" ? name : "none";
}
function statusFrom(data) {
  const { state } = data;
  return {
    context: data.context,
    state: state === "pending" || state === "success" || state === "failure" ? state : "error",
    description: data.description ?? "",
    targetUrl: data.target_url ?? void 0,
    creator: data.creator?.login,
    createdAt: Date.parse(data.created_at)
  };
}
function runFrom(data) {
  return {
    id: Number(data.id),
    attempt: data.run_attempt ?? 1,
    event: data.event,
    // The path may end in the ref that the workflow was read from.
    workflowPath: data.path.replace(/(\.ya?ml)@.*$/, "$1"),
    repositoryId: Number(data.repository.id),
    // Null when the fork is gone, whatever the published type says.
    headRepositoryId: data.head_repository ? Number(data.head_repository.id) : void 0,
    headBranch: data.head_branch ?? void 0,
    headCommit: data.head_sha,
    isCompleted: data.status === "completed",
    conclusion: data.conclusion ?? void 0,
    actor: (data.triggering_actor ?? data.actor)?.login,
    url: data.html_url,
    createdAt: Date.parse(data.created_at)
  };
}
function artifactFrom(data) {
  const { id, repository_id, head_repository_id, head_branch, head_sha } = data.workflow_run ?? {};
  const hasOrigin = id !== void 0 && repository_id !== void 0 && head_sha !== void 0;
  return {
    id: data.id,
    name: data.name,
    size: data.size_in_bytes,
    expired: data.expired,
    digest: data.digest ?? void 0,
    createdAt: data.created_at ? Date.parse(data.created_at) : 0,
    expiresAt: data.expires_at ? Date.parse(data.expires_at) : void 0,
    run: hasOrigin ? {
      id,
      repositoryId: repository_id,
      headRepositoryId: head_repository_id ?? void 0,
      headBranch: head_branch ?? void 0,
      headCommit: head_sha
    } : void 0
  };
}
function issueFrom(data) {
  return { number: data.number, title: data.title, body: data.body ?? "", url: data.html_url };
}
function newestFirst(items) {
  return items.toSorted((a, b) => b.createdAt - a.createdAt || b.id - a.id);
}

// src/github/client.ts
function createGitHub(settings) {
  return new RestClient(settings);
}
var PAGE_SIZE = 100;
var LISTED_FILES_LIMIT = 3e3;
var WORKFLOW_BOT = "github-actions[bot]";
var NO_RETRY = { request: { retries: 0 } };
var EDITOR_QUERY = "query ($id: ID!) { node(id: $id) { ... on IssueComment { lastEditedAt editor { __typename login } } } }";
var RestClient = class {
  #settings;
  #secondMilliseconds;
  #octokit;
  #here;
  #paged;
  #viewer;
  constructor(settings) {
    const { context, token, warn, secondMilliseconds = 1e3 } = settings;
    this.#settings = settings;
    this.#secondMilliseconds = secondMilliseconds;
    this.#octokit = connect({ apiUrl: context.apiUrl, token, warn, secondMilliseconds });
    this.#here = { owner: context.owner, repo: context.name };
    this.#paged = { ...this.#here, per_page: PAGE_SIZE };
  }
  get #rest() {
    return this.#octokit.rest;
  }
  repository() {
    return explained({ doing: "read the repository", permission: "contents: read" }, async () => {
      const { data } = await this.#rest.repos.get(this.#here);
      return { id: Number(data.id), defaultBranch: data.default_branch, isPrivate: data.private };
    });
  }
  /** Asked through GraphQL, since the REST API will not tell an app's token who it is. */
  async viewer() {
    this.#viewer ??= await explained({ doing: "identify the token", permission: "contents: read" }, async () => {
      const data = await this.#query("query { viewer { login } }");
      return data?.viewer?.login ?? WORKFLOW_BOT;
    });
    return this.#viewer;
  }
  async permissionOf(login) {
    const response = await ifFound(
      explained(
        { doing: `read the permissions of ${login}`, permission: "contents: read" },
        () => this.#rest.repos.getCollaboratorPermissionLevel({ ...this.#here, username: login })
      )
    );
    return permissionFrom(response?.data.permission);
  }
  tipOf(ref) {
    return ifFound(
      explained({ doing: `read ${ref}`, permission: "contents: read" }, async () => {
        let { object } = (await this.#rest.git.getRef({ ...this.#here, ref: ref.replace(/^refs\//, "") })).data;
        while (object.type === "tag") {
          object = (await this.#rest.git.getTag({ ...this.#here, tag_sha: object.sha })).data.object;
        }
        return object.sha;
      })
    );
  }
  compare(base, head) {
    return explained({ doing: `compare ${base} with ${head}`, permission: "contents: read" }, async () => {
      const commits = [];
      for (let page = 1; ; page++) {
        const parameters = { ...this.#paged, page, basehead: `${base}...${head}` };
        const { data } = await this.#rest.repos.compareCommitsWithBasehead(parameters);
        commits.push(...data.commits.map(({ sha, parents }) => ({ id: sha, parents: parents.map((p) => p.sha) })));
        if (commits.length >= data.total_commits || data.commits.length === 0) {
          return { status: data.status, mergeBase: data.merge_base_commit.sha, commits };
        }
      }
    });
  }
  pullRequest(number) {
    return ifFound(
      explained(
        { doing: `read pull request ${number}`, permission: "pull-requests: read" },
        async () => pullRequestFrom((await this.#rest.pulls.get({ ...this.#here, pull_number: number })).data)
      )
    );
  }
  pullRequestsOfCommit(commit) {
    return explained({ doing: `find the pull requests of ${commit}`, permission: "pull-requests: read" }, async () => {
      const list = this.#rest.repos.listPullRequestsAssociatedWithCommit;
      return (await this.#octokit.paginate(list, { ...this.#paged, commit_sha: commit })).map(pullRequestFrom);
    });
  }
  openPullRequests(base) {
    return explained({ doing: "list open pull requests", permission: "pull-requests: read" }, async () => {
      const parameters = { ...this.#paged, state: "open", ...base === void 0 ? {} : { base } };
      return (await this.#octokit.paginate(this.#rest.pulls.list, parameters)).map(pullRequestFrom);
    });
  }
  recentlyClosedPullRequests(base) {
    return explained({ doing: "list closed pull requests", permission: "pull-requests: read" }, async () => {
      const order = { sort: "updated", direction: "desc" };
      const { data } = await this.#rest.pulls.list({ ...this.#paged, ...order, state: "closed", base });
      return data.map(pullRequestFrom);
    });
  }
  pullRequestPaths(number) {
    const doing = `list the files of pull request ${number}`;
    return explained({ doing, permission: "pull-requests: read" }, async () => {
      const files = await this.#octokit.paginate(this.#rest.pulls.listFiles, { ...this.#paged, pull_number: number });
      if (files.length >= LISTED_FILES_LIMIT) return void 0;
      return files.flatMap((file) => [file.filename, ...file.previous_filename ? [file.previous_filename] : []]);
    });
  }
  reviews(number) {
    const doing = `read the reviews of pull request ${number}`;
    return explained({ doing, permission: "pull-requests: read" }, async () => {
      const list = this.#rest.pulls.listReviews;
      const reviews = await this.#octokit.paginate(list, { ...this.#paged, pull_number: number });
      return reviews.flatMap((review) => reviewFrom(review) ?? []).sort((a, b) => a.submittedAt - b.submittedAt);
    });
  }
  comments(number) {
    return explained(
      { doing: `read the comments on number ${number}`, permission: "pull-requests: read" },
      async () => {
        const list = this.#rest.issues.listComments;
        return (await this.#octokit.paginate(list, { ...this.#paged, issue_number: number })).map(commentFrom);
      }
    );
  }
  createComment(number, body) {
    const parameters = { ...this.#here, ...NO_RETRY, issue_number: number, body };
    return this.#createOnce(
      () => explained(
        { doing: `comment on number ${number}`, permission: "pull-requests: write" },
        async () => commentFrom((await this.#rest.issues.createComment(parameters)).data)
      ),
      async (viewer) => (await this.comments(number)).findLast((c) => c.author === viewer && c.body.trim() === body.trim())
    );
  }
  updateComment(id, body) {
    return explained(
      { doing: "update the comment", permission: "pull-requests: write" },
      async () => commentFrom((await this.#rest.issues.updateComment({ ...this.#here, comment_id: id, body })).data)
    );
  }
  async deleteComment(id) {
    await ifFound(
      explained(
        { doing: "delete the earlier comment", permission: "pull-requests: write" },
        () => this.#rest.issues.deleteComment({ ...this.#here, comment_id: id })
      )
    );
  }
  async lastEditorOf({ nodeId }) {
    const doing = "find out who edited the comment";
    const data = await explained(
      { doing, permission: "pull-requests: read" },
      () => this.#query(EDITOR_QUERY, { id: nodeId })
    );
    if (!data?.node) throw new GitHubError("unavailable", `Cannot ${doing}: GitHub gave no record of it.`);
    const { lastEditedAt, editor } = data.node;
    if (editor === null) return lastEditedAt === null ? void 0 : "ghost";
    return editor.__typename === "Bot" ? editor.login.replace(/(\[bot\])?$/, "[bot]") : editor.login;
  }
  statuses(commit) {
    return explained({ doing: `read the statuses of ${commit}`, permission: "statuses: read" }, async () => {
      const list = this.#rest.repos.listCommitStatusesForRef;
      return (await this.#octokit.paginate(list, { ...this.#paged, ref: commit })).map(statusFrom);
    });
  }
  async createStatus(commit, { context, state, description, targetUrl }) {
    const parameters = { ...this.#here, sha: commit, context, state, description, target_url: targetUrl };
    await explained(
      { doing: `set a status on ${commit}`, permission: "statuses: write" },
      () => this.#rest.repos.createCommitStatus(parameters)
    );
  }
  run(id) {
    return ifFound(
      explained(
        { doing: `read run ${id}`, permission: "actions: read" },
        async () => runFrom((await this.#rest.actions.getWorkflowRun({ ...this.#here, run_id: id })).data)
      )
    );
  }
  runsOfCommit(headCommit) {
    return explained({ doing: `list the runs of ${headCommit}`, permission: "actions: read" }, async () => {
      const list = this.#rest.actions.listWorkflowRunsForRepo;
      return newestFirst((await this.#octokit.paginate(list, { ...this.#paged, head_sha: headCommit })).map(runFrom));
    });
  }
  environmentReviews(runId) {
    return explained({ doing: `read the approvals of run ${runId}`, permission: "actions: read" }, async () => {
      const { data } = await this.#rest.actions.getReviewsForRun({ ...this.#here, run_id: runId });
      return data.map(({ user, state, environments }) => ({
        reviewer: user.login,
        state,
        environments: environments.flatMap(({ name }) => name ?? [])
      }));
    });
  }
  artifactsNamed(name) {
    return explained({ doing: `look for the artifact ${name}`, permission: "actions: read" }, async () => {
      const list = this.#rest.actions.listArtifactsForRepo;
      return newestFirst((await this.#octokit.paginate(list, { ...this.#paged, name })).map(artifactFrom));
    });
  }
  artifactsOfRun(runId) {
    return explained({ doing: `list the artifacts of run ${runId}`, permission: "actions: read" }, async () => {
      const list = this.#rest.actions.listWorkflowRunArtifacts;
      return newestFirst((await this.#octokit.paginate(list, { ...this.#paged, run_id: runId })).map(artifactFrom));
    });
  }
  /** Not through `@actions/artifact`, which unpacks to disk first and does not fail on a wrong digest. */
  async downloadArtifact(artifact) {
    if (artifact.size > MAXIMUM_ARTIFACT_BYTES) {
      throw new DamagedArtifactError(`The artifact ${artifact.name} is larger than ${MAXIMUM_ARTIFACT_BYTES} bytes.`);
    }
    const { data } = await explained(
      { doing: `download the artifact ${artifact.name}`, permission: "actions: read" },
      () => this.#rest.actions.downloadArtifact({ ...this.#here, artifact_id: artifact.id, archive_format: "zip" })
    );
    return unpackArtifact(artifact, data instanceof ArrayBuffer ? new Uint8Array(data) : new Uint8Array());
  }
  uploadArtifact(name, files, retentionDays) {
    return uploadArtifact({ name, files, retentionDays }, this.#settings.context, this.#settings.environment);
  }
  openIssues(creator) {
    return explained({ doing: "list open issues", permission: "issues: read" }, async () => {
      const list = this.#rest.issues.listForRepo;
      const issues = await this.#octokit.paginate(list, { ...this.#paged, state: "open", creator });
      return issues.filter((issue) => issue.pull_request === void 0).map(issueFrom);
    });
  }
  createIssue({ title, body }) {
    return this.#createOnce(
      () => explained(
        { doing: "open an issue", permission: "issues: write" },
        async () => issueFrom((await this.#rest.issues.create({ ...this.#here, ...NO_RETRY, title, body })).data)
      ),
      async (viewer) => (await this.openIssues(viewer)).find((issue) => issue.body.trim() === body.trim())
    );
  }
  async updateIssue(number, change) {
    await explained(
      { doing: `update issue ${number}`, permission: "issues: write" },
      () => this.#rest.issues.update({ ...this.#here, ...change, issue_number: number })
    );
  }
  async #query(query, variables = {}) {
    const response = await this.#octokit.request(`POST ${this.#settings.context.graphqlUrl}`, { query, variables });
    return response.data.data ?? void 0;
  }
  /** A 5xx or a lost reply may hide a success, so each retry first looks for what it is about to create. */
  async #createOnce(create, find) {
    for (let attempt = 1; ; attempt++) {
      try {
        return await create();
      } catch (error2) {
        if (!(error2 instanceof GitHubError) || error2.kind !== "unavailable" || attempt > RETRIES) throw error2;
      }
      await sleep(attempt ** 2 * this.#secondMilliseconds);
      const existing = await find(await this.viewer());
      if (existing !== void 0) return existing;
    }
  }
};

// src/action/annotations.ts
import { posix as posix4 } from "node:path";
var ANNOTATIONS_PER_LEVEL = 10;
function annotate(log, { results, notices = [], failure }) {
  if (failure !== void 0) log.annotate("error", failure.message);
  for (const result of results) explain(log, result);
  for (const severity of ["error", "warning"]) {
    const findings = results.flatMap(
      (result) => findingsOf(result).filter((finding) => finding.severity === severity).map((finding) => ({ result, finding }))
    );
    for (const { result, finding } of findings.slice(0, ANNOTATIONS_PER_LEVEL)) annotateFinding(log, result, finding);
  }
  for (const { level, text } of notices) log.annotate(level === "note" ? "notice" : "warning", text);
}
function explain(log, { unit, failure, causes = [], nextStep, notices = [] }) {
  const title = unit.directory === "." && unitTitle(unit) === "." ? void 0 : unitTitle(unit);
  const lines = [...causes, nextStep?.text, nextStep?.command].filter((line) => line !== void 0);
  if (lines.length > 0) log.annotate(failure === void 0 ? "notice" : "error", lines.join("\n"), { title });
  for (const { level, text } of notices) {
    if (level === "note") log.info(title === void 0 ? text : `[${title}] ${text}`);
    else log.annotate("warning", text, { title });
  }
}
function findingsOf({ status, plan: plan2, findings = [], rounds = [] }) {
  const planned = status === "planned" || status === "failed" ? plan2?.findings ?? [] : [];
  return [...planned, ...findings, ...rounds.flatMap((round) => round.plan?.errored ? round.plan.findings : [])];
}
function annotateFinding(log, { unit }, { severity, summary, detail, location }) {
  const isOneLine = location?.start.line === location?.end.line;
  log.annotate(severity, detail || summary, {
    title: summary,
    file: location && posix4.join(unit.directory, location.file),
    startLine: location?.start.line,
    endLine: location?.end.line,
    // GitHub takes columns only within one line.
    startColumn: isOneLine ? location?.start.column : void 0,
    endColumn: isOneLine ? location?.end.column : void 0
  });
}

// src/action/credentials.ts
var WITHHELD = /^(INPUT_.*|STATE_worker|PLANSEAL_(PREVIOUS_)?KEYS?|ACTIONS_(RUNTIME|RESULTS|CACHE)_.*|GITHUB_(OUTPUT|ENV|PATH|STATE|STEP_SUMMARY))$/;
var MIN_CONTAINED_LENGTH = 16;
function childEnvironment(environment, { credentials }) {
  const ours = [...credentials, environment.ACTIONS_RUNTIME_TOKEN ?? ""].filter((text) => text !== "");
  const holdsOurs = (value) => ours.some((text) => text.length < MIN_CONTAINED_LENGTH ? value === text : value.includes(text));
  const entries = Object.entries(environment).filter(([name]) => !WITHHELD.test(name));
  const dropped = entries.filter(([, value = ""]) => holdsOurs(value)).map(([name]) => name);
  return { environment: Object.fromEntries(entries.filter(([name]) => !dropped.includes(name))), dropped };
}
function declaredSecrets({ settings, credentials }) {
  const values = settings.variables.flatMap((given) => given.kind === "value" && given.secret ? [given.text] : []);
  return [...credentials, ...values, ...settings.mask].filter((text) => text !== "");
}
function likelySecrets(environment, { settings }) {
  const backend = settings.backendConfig.flatMap((line) => {
    const [, name, value] = /^([^=]+)=(.*)$/.exec(line) ?? [];
    return name === void 0 ? [] : [[name.trim(), value?.trim()]];
  });
  const variables = settings.variables.flatMap((given) => given.kind === "value" ? [[given.name, given.text]] : []);
  const job = Object.entries(environment).filter(([name]) => !name.startsWith("INPUT_"));
  return [job, backend, variables].flatMap((entries) => credentialsIn(Object.fromEntries(entries)));
}

// src/action/outputs.ts
import { writeFileSync } from "node:fs";
import { join as join6 } from "node:path";
function outputsOf(outcome, { summary, markdown }, directory) {
  const { results } = outcome;
  const plans = results.flatMap((result) => currentPlan(result) ?? []);
  const counts = sumCounts(plans.map(countChanges));
  const write = (name, text) => {
    writeFileSync(join6(directory, name), text, { mode: 384 });
    return join6(directory, name);
  };
  const lines = (lineOf) => results.flatMap((result) => lineOf(result) ?? []).join("\n");
  const matrix = outcome.matrix ?? matrixOf(results.map((result) => ({ ...result, fingerprint: currentFingerprint(result) })));
  const lock = outcome.lock ?? results.find((result) => result.lock !== void 0)?.lock;
  return {
    changes: String(outcome.matrix === void 0 ? plans.some((plan2) => !isEmpty(plan2)) : matrix.length > 0),
    "to-add": String(counts.add),
    "to-change": String(counts.change),
    "to-replace": String(counts.replace),
    "to-destroy": String(counts.destroy),
    "to-move": String(counts.move),
    "to-import": String(counts.import),
    "to-forget": String(counts.forget),
    deferred: String(counts.deferred),
    complete: String(failureOf(outcome) === void 0 && results.every(isComplete)),
    summary,
    fingerprint: lines(currentFingerprint),
    "json-plan-path": lines((result) => {
      const plan2 = currentPlan(result);
      return plan2 && write(`${unitId(result.unit)}.plan.json`, jsonPlan(plan2));
    }),
    "markdown-path": write("report.md", markdown),
    "json-output-path": lines(
      ({ unit, outputs }) => outputs && write(`${unitId(unit)}.outputs.json`, outputsJson(outputs))
    ),
    "comment-id": String(outcome.commentId ?? ""),
    "failure-reason": failureOf(outcome) ?? "",
    "lock-info": lock === void 0 ? "" : JSON.stringify(lock),
    matrix: JSON.stringify({ include: matrix }),
    waves: JSON.stringify(wavesOf(matrix))
  };
}
function currentPlan({ fresh, plan: plan2 }) {
  const current = fresh?.plan ?? plan2;
  return current?.errored ? void 0 : current;
}
function isComplete({ status, plan: plan2, rounds }) {
  if (status === "applied" && rounds !== void 0) return rounds.every((round) => round.status === "applied");
  return plan2 === void 0 || !defersWork(plan2);
}
function wavesOf(matrix) {
  const waves = [...new Set(matrix.map(({ wave }) => wave))].sort((a, b) => a - b);
  return waves.map((wave) => ({ include: matrix.filter((entry) => entry.wave === wave) }));
}

// src/action/provider-cache.ts
import { createHash as createHash4 } from "node:crypto";
import { readdir as readdir2, stat } from "node:fs/promises";
import { join as join7, posix as posix5 } from "node:path";

// src/github/cache.ts
async function restoreCache(directory, key, fallbackPrefixes, warn) {
  try {
    const cache = await import("./actions-cache-lib-cache.js");
    return cache.isFeatureAvailable() ? await cache.restoreCache([directory], key, [...fallbackPrefixes]) : void 0;
  } catch (error2) {
    warn(`Cannot restore the cache: ${messageOf(error2)}`);
    return void 0;
  }
}
async function saveCache(directory, key, warn) {
  try {
    const cache = await import("./actions-cache-lib-cache.js");
    if (cache.isFeatureAvailable()) await cache.saveCache([directory], key);
  } catch (error2) {
    warn(`Cannot save the cache: ${messageOf(error2)}`);
  }
}

// src/action/provider-cache.ts
var LOCK_FILE = ".terraform.lock.hcl";
var LARGE_FILE_BYTES = 256 * 1024;
var ProviderCache = class {
  directory;
  #prefix;
  #warn;
  #restored;
  constructor(directory, checkout, patterns, warn) {
    const { named, globbed } = matchDirectories(patterns, checkout.files);
    const locks = [...named, ...globbed].flatMap((root) => checkout.tree.ids.get(posix5.join(root, LOCK_FILE)) ?? []);
    this.directory = directory;
    this.#prefix = `planseal-1-${process.platform}-${process.arch}-${hashOf(locks)}-`;
    this.#warn = warn;
  }
  async restore() {
    this.#restored ??= restoreCache(this.directory, this.#prefix, [this.#prefix], this.#warn);
    await this.#restored;
  }
  async save() {
    if (this.#restored === void 0) return;
    const large = [];
    for (const name of await readdir2(this.directory, { recursive: true }).catch(() => [])) {
      const size = (await stat(join7(this.directory, name)).catch(() => void 0))?.size ?? 0;
      if (size >= LARGE_FILE_BYTES) large.push(name);
    }
    const key = this.#prefix + hashOf(large);
    if (large.length > 0 && key !== await this.#restored) await saveCache(this.directory, key, this.#warn);
  }
};
function hashOf(items) {
  return createHash4("sha256").update([...new Set(items)].sort().join("\n")).digest("hex").slice(0, 16);
}

// src/action/runner-log.ts
var COLOUR = /(\x1b\[[0-9;]*m)/;
function inert(text) {
  const inertLine = (line) => line.split(COLOUR).map((piece, index) => index % 2 === 1 ? piece : printable(piece)).join("").replace(/^(\s*):(?=:)/, "$1: ").replaceAll("##[", "## [");
  return text.split(/\r?\n/).map(inertLine).join("\n");
}
var RunnerLog = class {
  #secrets;
  constructor(secrets) {
    this.#secrets = secrets;
  }
  info(text) {
    info(this.#safe(text));
  }
  warning(text) {
    this.annotate("warning", text);
  }
  group(title, text) {
    startGroup(this.#safe(title).replaceAll("\n", " "));
    this.info(text);
    endGroup();
  }
  annotate(level, text, properties = {}) {
    const send = { error, warning, notice }[level];
    send(this.#safe(text), { ...properties, title: properties.title && this.#safe(properties.title) });
  }
  #safe(text) {
    return inert(this.#secrets.scrub(text));
  }
};

// src/action/step.ts
async function runStep(signal) {
  const environment = { ...process.env };
  const inputs = readInputs(environment);
  const withInputs = Object.keys(environment).filter((name) => name.startsWith("INPUT_"));
  for (const name of [...withInputs, ...childEnvironment(environment, inputs).dropped]) delete process.env[name];
  for (const secret of declaredSecrets(inputs)) setSecret(secret);
  const secrets = new JobSecrets([...declaredSecrets(inputs), ...likelySecrets(environment, inputs)]);
  const log = new RunnerLog(secrets);
  const step = { environment, inputs, secrets, log, signal, scratchDirectory: newTemporaryDirectory(environment) };
  for (const warning2 of inputs.warnings) log.warning(warning2);
  let context;
  let outcome;
  try {
    if (inputs.problems.length > 0) throw new UserError(inputs.problems.join("\n"));
    context = readContext(environment);
    outcome = await runCommand(step, context);
  } catch (error2) {
    outcome = { results: [], failure: failureFrom(error2) };
  }
  const rendered = render(step, context, outcome);
  annotate(log, outcome);
  if (outcome.failure === void 0) log.info(rendered.summary);
  for (const [name, value] of Object.entries(outputsOf(outcome, rendered, step.scratchDirectory)))
    setOutput(name, value);
  if (environment.GITHUB_STEP_SUMMARY) await appendFile(environment.GITHUB_STEP_SUMMARY, rendered.markdown);
  return failureOf(outcome) === void 0 ? 0 : 1;
}
async function runCommand(step, context) {
  const { log, secrets, scratchDirectory, signal } = step;
  const { directory, settings } = locateRepository(context.workspace, step.inputs.settings);
  const { environment, dropped } = childEnvironment(step.environment, step.inputs);
  if (dropped.length > 0)
    log.info(`Kept from providers, since they hold this step's token or key: ${dropped.join(", ")}.`);
  const warn = (message) => log.warning(message);
  const remote = { url: context.repositoryUrl, token: settings.token };
  const checkout = await openCheckout({
    directory,
    remote,
    scratchDirectory,
    environment,
    rootDirectories: settings.workingDirectories
  });
  const cache = new ProviderCache(
    join8(temporaryRoot(environment), "planseal-cache"),
    checkout,
    settings.workingDirectories,
    warn
  );
  const gitSettings = { remote: remote.url, token: remote.token, keys: settings.keys, scratchDirectory, environment };
  const gitState = {
    open: (stateId, workspace, newestBackup) => gitBackend({ ...gitSettings, stateId, workspace, newestBackup }),
    rekey: (lockOwner) => rekeyGitState({ ...gitSettings, lockOwner })
  };
  const services = {
    settings,
    context,
    github: createGitHub({ context, token: settings.token, environment: step.environment, warn }),
    checkout,
    gitState,
    log,
    secrets,
    environment,
    scratchDirectory,
    cacheDirectory: cache.directory,
    signal,
    identityToken: (audience) => identityToken(step, audience),
    createEngine: (name, root) => engineFor(name, root, settings),
    prepareProviders: () => cache.restore(),
    now: Date.now,
    sleep: (milliseconds) => sleep2(milliseconds, void 0, { signal }).catch(() => {
    })
  };
  try {
    const outcome = await runBot(services);
    if (!signal.aborted) await cache.save();
    return { commit: checkout.commit, ...outcome };
  } finally {
    await bestEffort(services, "remove a temporary checkout", () => checkout.close());
  }
}
function locateRepository(workspace, settings) {
  const [first = "."] = settings.workingDirectories.filter((pattern) => !pattern.startsWith("!"));
  const segments = first.split("/");
  const depth = [0, ...segments.map((_, index) => index + 1)].find(
    (count) => existsSync(join8(workspace, ...segments.slice(0, count), ".git"))
  );
  if (!depth) return { directory: workspace, settings };
  const prefix = segments.slice(0, depth).join("/");
  const workingDirectories = settings.workingDirectories.map((pattern) => {
    const sign = pattern.startsWith("!") ? "!" : "";
    const path = `${pattern.slice(sign.length)}/`;
    if (!path.startsWith(`${prefix}/`))
      throw new UserError(`\`working-directory\` names \`${pattern}\`, outside the checkout in \`${prefix}\`.`);
    return sign + (path.slice(prefix.length + 1, -1) || ".");
  });
  return { directory: join8(workspace, prefix), settings: { ...settings, workingDirectories } };
}
async function engineFor(name, root, { crossCheck }) {
  const engine = await createEngine(name, root);
  if (crossCheck === void 0) return engine;
  const { crossChecked } = await import("./engines-cross-check.js");
  return crossChecked(engine, await createEngine(crossCheck, root), crossCheck);
}
async function identityToken({ environment, secrets }, audience) {
  if (!environment.ACTIONS_ID_TOKEN_REQUEST_URL) {
    throw new UserError("This job cannot get an identity token. Grant it `id-token: write`.");
  }
  const token = await getIDToken(audience).catch((error2) => {
    throw new UserError(`Cannot get an identity token for ${audience}: ${error2.message}`);
  });
  secrets.add([token]);
  return token;
}
function failureFrom(error2) {
  if (error2 instanceof UserError)
    return { reason: error2 instanceof Refusal ? error2.reason : "invalid-input", message: error2.message };
  const detail = error2 instanceof Error ? error2.stack ?? error2.message : String(error2);
  return { reason: "error", message: `Planseal has met a bug of its own. Please report it with this trace.
${detail}` };
}
function render({ secrets }, context, outcome) {
  const { results, failure, message, notices = [] } = outcome;
  const news = [
    ...failure === void 0 ? [] : [{ level: "caution", text: failure.message }],
    ...message === void 0 ? [] : [{ level: "note", text: message }]
  ];
  const [first] = news;
  const oneLine = (text) => secrets.scrub(text).replace(/\s+/g, " ");
  if (context === void 0 || results.length === 0 && first !== void 0) {
    const parts = [...news, ...notices].map((notice2) => noticeMarkdown({ ...notice2, text: secrets.scrub(notice2.text) }));
    return { summary: oneLine(first?.text ?? ""), markdown: `${parts.join("\n\n")}
` };
  }
  const report2 = reportOf({ context, secrets }, { ...outcome, notices: [...news, ...notices] });
  return { summary: oneLine(first?.text ?? headline(report2)), markdown: renderSummary(report2) };
}
export {
  runStep
};
