import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  gitStateId,
  packGitState,
  packHeaderOf,
  unpackGitState
} from "./state-backends-git-format.js";
import {
  Semaphore
} from "./system-semaphore.js";
import {
  notLocked,
  otherLock,
  parseLockInfo
} from "./state-backends-replies.js";
import {
  StateLockedError
} from "./state-backends-backend.js";
import {
  WrongKeyError
} from "./system-encryption.js";
import {
  Git,
  GitError
} from "./system-git.js";
import {
  UserError
} from "./system-errors.js";

// src/state/backends/git-rekey.ts
import { randomUUID as randomUUID2 } from "node:crypto";

// src/state/backends/git-lock.ts
import { randomUUID } from "node:crypto";
var LOCK_FILE = "lock.json";
var UNKNOWN_HOLDER = { Operation: "unknown", Info: "", Who: "someone", Version: "", Created: "some time", Path: "" };
var GitLock = class {
  #refs;
  #name;
  #location;
  #held;
  #wasTaken = false;
  constructor(refs, id, location) {
    this.#refs = refs;
    this.#name = `${id}-lock`;
    this.#location = location;
  }
  async acquire(info) {
    const standing = this.#wasTaken ? await this.#current() : void 0;
    if (standing !== void 0) throw new StateLockedError(this.#location, standing.holder);
    const commit = await this.#refs.commit(LOCK_FILE, JSON.stringify(info), `Lock state

Nonce: ${randomUUID()}`);
    this.#wasTaken = !await this.#refs.push([{ name: this.#name, from: void 0, to: commit }]);
    if (this.#wasTaken) throw new StateLockedError(this.#location, (await this.#current())?.holder);
    this.#held = { id: info.ID, commit };
    return info.ID;
  }
  async release(id) {
    const commit = this.#held?.id === id ? this.#held.commit : await this.#commitOfLock(id);
    await this.#refs.push([{ name: this.#name, from: commit, to: void 0 }]);
    this.#held = void 0;
  }
  async #commitOfLock(id) {
    const current = await this.#current();
    if (current === void 0) throw notLocked(this.#location);
    if (current.holder.ID !== id) throw otherLock(this.#location, current.holder, id);
    return current.commit;
  }
  async #current() {
    const commit = (await this.#refs.fetch(this.#name)).get(this.#name);
    if (commit === void 0) return void 0;
    const holder = parseLockInfo(await this.#refs.fileOf(commit, LOCK_FILE).catch(() => void 0));
    return { commit, holder: holder ?? { ...UNKNOWN_HOLDER, ID: commit } };
  }
};

// src/state/backends/git-refs.ts
import { mkdir, mkdtemp } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
var NAMESPACE = "refs/planseal/";
var RETRIES = 3;
var AUTHOR = {
  GIT_AUTHOR_NAME: "Planseal",
  GIT_AUTHOR_EMAIL: "planseal@users.noreply.invalid",
  GIT_COMMITTER_NAME: "Planseal",
  GIT_COMMITTER_EMAIL: "planseal@users.noreply.invalid"
};
var REFUSED = /error: 40[134]|Authentication failed|could not read Username|Permission .*denied|not found|not granted/i;
var RACED = /stale info|cannot lock ref|failed to update ref|already exists/;
var RemoteRefs = class _RemoteRefs {
  #git;
  #remote;
  #retryDelay;
  constructor(git, settings) {
    this.#git = git;
    this.#remote = { url: settings.remote, token: settings.token };
    this.#retryDelay = settings.retryDelayMilliseconds ?? 1e3;
  }
  static async open(settings) {
    await mkdir(settings.scratchDirectory, { recursive: true });
    const directory = await mkdtemp(join(settings.scratchDirectory, "git-state-"));
    const git = new Git(directory, { ...settings.environment, ...AUTHOR });
    await git.run(["init", "--quiet", "--bare", "--template="]);
    return new _RemoteRefs(git, settings);
  }
  /** What the remote has now, without fetching it. */
  list(prefix) {
    return this.#retrying(() => this.#listOnce(prefix));
  }
  /** Fetches the refs that start with `prefix`. An empty result is the remote's own word that there are none. */
  fetch(prefix, history = "tip") {
    const pattern = `${NAMESPACE}${prefix}*`;
    const depth = history === "tip" ? "--depth=1" : "--depth=2147483647";
    const args = ["fetch", "--quiet", "--no-tags", "--prune", depth, "--", this.#remote.url, `+${pattern}:${pattern}`];
    return this.#retrying(async () => {
      const { status, stderr } = await this.#git.attempt(args, { remote: this.#remote });
      if (status === 0)
        return refsIn(await this.#git.text(["for-each-ref", "--format=%(objectname) %(refname)", pattern]));
      const present = await this.#listOnce(prefix);
      if (present.size > 0) throw new GitError(`git fetch failed: ${stderr.trim()}`);
      return present;
    });
  }
  /** Moves all of the refs or none. It gives false when one of them is no longer at `from`. */
  push(updates) {
    const needed = updates.filter(({ from, to }) => from !== void 0 || to !== void 0);
    const args = [
      ...["push", "--porcelain", "--atomic", "--no-verify", "--no-signed"],
      ...needed.map(({ name, from }) => `--force-with-lease=${NAMESPACE}${name}:${from ?? ""}`),
      ...["--", this.#remote.url],
      ...needed.map(({ name, to }) => `${to ?? ""}:${NAMESPACE}${name}`)
    ];
    return this.#retrying(async () => {
      const { status, stdout, stderr } = await this.#git.attempt(args, { remote: this.#remote });
      if (status === 0) return true;
      const now = await this.#listOnce("");
      if (needed.every(({ name, to }) => now.get(name) === to)) return true;
      const report = `${stderr}${stdout}`.trim();
      if (needed.some(({ name, from }) => now.get(name) !== from)) return false;
      if (needed.every(({ from }) => from === void 0) && RACED.test(report)) return false;
      throw new GitError(`git push failed: ${report}${REFUSED.test(report) ? `
${this.#writeAdvice()}` : ""}`);
    });
  }
  async commit(file, content, message, parent) {
    const blob = await this.#git.text(["hash-object", "-w", "--stdin"], { input: content });
    const tree = await this.#git.text(["mktree"], { input: `100644 blob ${blob}	${file}
` });
    const parents = parent === void 0 ? [] : ["-p", parent];
    return this.#git.text(["commit-tree", "--no-gpg-sign", ...parents, "-m", message, tree]);
  }
  fileOf(commit, file) {
    return this.#git.run(["cat-file", "blob", `${commit}:${file}`]);
  }
  async messageOf(commit) {
    const text = await this.#git.text(["cat-file", "commit", commit]);
    return text.slice(text.indexOf("\n\n") + 2);
  }
  /** Oldest first, as far as it has been fetched. */
  async historyOf(commit) {
    return (await this.#git.text(["rev-list", "--reverse", commit])).split("\n");
  }
  #writeAdvice() {
    return this.#remote.token === void 0 ? "State in git needs write access to the repository." : "State in git needs the permission `contents: write` to apply.";
  }
  async #listOnce(prefix) {
    const args = ["ls-remote", "--refs", "--", this.#remote.url, `${NAMESPACE}${prefix}*`];
    return refsIn(await this.#git.text(args, { remote: this.#remote }));
  }
  async #retrying(operation) {
    for (let attempt = 0; ; attempt++) {
      try {
        return await operation();
      } catch (error) {
        if (!(error instanceof GitError) || attempt === RETRIES || REFUSED.test(error.message)) throw error;
      }
      await sleep(this.#retryDelay * 2 ** attempt);
    }
  }
};
function refsIn(listing) {
  const refs = /* @__PURE__ */ new Map();
  for (const line of listing.split("\n")) {
    const [commit = "", ref = ""] = line.split(/\s/);
    if (ref.startsWith(NAMESPACE)) refs.set(ref.slice(NAMESPACE.length), commit);
  }
  return refs;
}

// src/state/backends/git-rekey.ts
async function rekeyGitState(settings) {
  const [key] = settings.keys;
  if (key === void 0) throw new UserError("Rekeying needs the new key as `encryption-key`.");
  const refs = await RemoteRefs.open(settings);
  const names = [...(await refs.list("")).keys()];
  const ids = new Set(names.flatMap((name) => /^([0-9a-f]{32})-(?:state|checkpoint)$/.exec(name)?.[1] ?? []));
  let rewritten = 0;
  for (const id of ids) {
    const location = `${NAMESPACE}${id}-state`;
    const lock = new GitLock(refs, id, location);
    const lockId = await lock.acquire({
      ID: randomUUID2(),
      Operation: "rekey",
      Info: "",
      Who: settings.lockOwner ?? "planseal",
      Version: "",
      Created: (/* @__PURE__ */ new Date()).toISOString(),
      Path: location
    });
    try {
      if (await rekeyOne(refs, id, key, settings.keys)) rewritten++;
    } catch (error) {
      if (error instanceof UserError) error.message = `Cannot rekey ${location}. ${error.message}`;
      throw error;
    } finally {
      await lock.release(lockId);
    }
  }
  return { rewritten, current: ids.size - rewritten };
}
async function rekeyOne(refs, id, key, keys) {
  const tips = new Map([...await refs.fetch(`${id}-`, "all"), ...await refs.fetch(`older-${id}`, "all")]);
  const updates = [];
  for (const name of [`${id}-state`, `${id}-checkpoint`, `older-${id}`]) {
    const from = tips.get(name);
    if (from === void 0) continue;
    let to;
    let isRewriting = false;
    for (const commit of await refs.historyOf(from)) {
      const packed = await refs.fileOf(commit, "state");
      isRewriting ||= ifOpens(packed, [key]) === void 0;
      if (!isRewriting) {
        to = commit;
        continue;
      }
      const isCurrent = commit === from && !name.startsWith("older-");
      const state = isCurrent ? unpackGitState(packed, keys) : ifOpens(packed, keys);
      if (state === void 0) continue;
      to = await refs.commit("state", packGitState(packHeaderOf(packed), state, key), await refs.messageOf(commit), to);
    }
    if (to !== from) updates.push({ name, from, to });
  }
  if (updates.length === 0) return false;
  if (!await refs.push(updates)) throw new UserError("It was written meanwhile, in spite of the lock. Rekey again.");
  return true;
}
function ifOpens(packed, keys) {
  try {
    return unpackGitState(packed, keys);
  } catch (error) {
    if (error instanceof WrongKeyError) return void 0;
    throw error;
  }
}

// src/state/backends/git.ts
var VanishedStateError = class extends UserError {
};
function gitBackend(settings) {
  return new GitState(settings);
}
var HISTORY_LENGTH = 50;
var GitState = class {
  id;
  location;
  // GitHub advises at most six pushes a minute.
  checkpointSeconds = 20;
  #settings;
  #turns = new Semaphore(1);
  /** Generations that this process wrote, or tried to: a push that seemed to fail may have landed. */
  #written = /* @__PURE__ */ new Set();
  #opened;
  #seen;
  #backup;
  constructor(settings) {
    const { stateId, workspace } = settings;
    this.#settings = settings;
    this.id = gitStateId(stateId, workspace);
    this.location = `planseal-git:${stateId}${workspace === "default" ? "" : ` (${workspace})`}`;
  }
  read() {
    return this.#inTurn("read", async ({ refs }) => {
      this.#backup ??= { found: await this.#settings.newestBackup?.() };
      const snapshot = await this.#load(refs);
      if (this.#backup.found !== void 0) this.#checkAgainst(this.#backup.found, snapshot.newest);
      const state = snapshot.newest && unpackGitState(snapshot.newest.packed, this.#settings.keys);
      this.#seen = snapshot;
      return state;
    });
  }
  write(bytes, kind) {
    return this.#inTurn("write", async ({ refs }) => {
      const seen = this.#seen ?? await this.#load(refs);
      if (await this.#store(refs, seen, bytes, kind)) return;
      const now = await this.#load(refs);
      const found = now.newest?.generation;
      const isOwn = found === void 0 || found === seen.newest?.generation || this.#written.has(found);
      if (isOwn && await this.#store(refs, now, bytes, kind)) return;
      throw new UserError("Another run has written it since this one read it, and that state was left in place.");
    });
  }
  lock(info) {
    return this.#inTurn("lock", ({ lock }) => {
      this.#writingKey();
      return lock.acquire(info);
    });
  }
  unlock(id) {
    return this.#inTurn("unlock", ({ lock }) => lock.release(id));
  }
  backup() {
    return this.#inTurn("back up", async ({ refs }) => (this.#seen ?? await this.#load(refs)).newest?.packed);
  }
  #inTurn(verb, operation) {
    return this.#turns.run(async () => {
      try {
        if (this.#opened === void 0) {
          const refs = await RemoteRefs.open(this.#settings);
          this.#opened = { refs, lock: new GitLock(refs, this.id, this.location) };
        }
        return await operation(this.#opened);
      } catch (error) {
        if (error instanceof UserError && !error.message.includes(this.location)) {
          error.message = `Cannot ${verb} the state at ${this.location}. ${error.message}`;
        }
        throw error;
      }
    });
  }
  #writingKey() {
    const [key] = this.#settings.keys;
    if (key !== void 0) return key;
    throw new UserError(
      "State in git is always encrypted, and no key was given. Make one with `openssl rand -base64 32`, keep a copy, and pass it as `encryption-key` (or PLANSEAL_KEY on the command line)."
    );
  }
  async #load(refs) {
    const tips = await refs.fetch(`${this.id}-`);
    const stateCommit = tips.get(`${this.id}-state`);
    const checkpointCommit = tips.get(`${this.id}-checkpoint`);
    let newest;
    for (const commit of [stateCommit, checkpointCommit]) {
      if (commit === void 0) continue;
      const packed = await refs.fileOf(commit, "state");
      const { id, generation } = packHeaderOf(packed);
      if (id !== this.id) throw new UserError("Its ref points to the state of another root or workspace.");
      if (newest === void 0 || generation > newest.generation) newest = { packed, generation };
    }
    return { stateCommit, checkpointCommit, newest };
  }
  /** False when the refs are no longer as in `base`. */
  async #store(refs, base, bytes, kind) {
    const generation = Math.max(Date.now(), (base.newest?.generation ?? 0) + 1);
    const packed = packGitState({ id: this.id, generation }, bytes, this.#writingKey());
    this.#written.add(generation);
    let { stateCommit } = base;
    let checkpointCommit;
    const updates = [];
    if (kind === "checkpoint") {
      checkpointCommit = await refs.commit("state", packed, "Checkpoint state");
    } else {
      const length = stateCommit ? Number(/^Depth: (\d+)$/m.exec(await refs.messageOf(stateCommit))?.[1] ?? 1) : 0;
      const isFull = length >= HISTORY_LENGTH;
      if (isFull) {
        const name = `older-${this.id}`;
        updates.push({ name, from: (await refs.list(name)).get(name), to: stateCommit });
      }
      const message = `Store state

Depth: ${isFull ? 1 : length + 1}`;
      stateCommit = await refs.commit("state", packed, message, isFull ? void 0 : stateCommit);
    }
    updates.push(
      { name: `${this.id}-state`, from: base.stateCommit, to: stateCommit },
      { name: `${this.id}-checkpoint`, from: base.checkpointCommit, to: checkpointCommit }
    );
    if (!await refs.push(updates)) return false;
    this.#seen = { stateCommit, checkpointCommit, newest: { packed, generation } };
    return true;
  }
  /** Goes by the header alone, so that a backup made before a change of key still counts. */
  #checkAgainst(backup, newest) {
    const { id, generation } = packHeaderOf(backup.bytes);
    if (id !== this.id || newest !== void 0 && newest.generation >= generation) return;
    throw new VanishedStateError(
      `The state at ${this.location} ${newest === void 0 ? "has vanished" : "is older than its newest backup"}: something, such as a mirror push, has ${newest === void 0 ? "deleted" : "rewound"} the refs under ${NAMESPACE}. Download the backup (${backup.description}), and restore it in the root's directory with \`planseal state push -git-state FILE\`, adding \`-state-id\` if the workflow sets \`label\` or \`state-id\`. To go on without it, delete the backups of this state.`
    );
  }
};

export {
  rekeyGitState,
  VanishedStateError,
  gitBackend
};
