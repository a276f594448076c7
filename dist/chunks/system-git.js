import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  MissingProgramError,
  runProcess
} from "./system-process.js";
import {
  UserError
} from "./system-errors.js";

// src/system/git.ts
var GitError = class extends UserError {
};
var LOCATING_VARIABLES = /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|NAMESPACE|PREFIX)$/;
var STALLED_TRANSFER_SECONDS = 60;
var Git = class _Git {
  directory;
  #environment;
  constructor(directory, environment) {
    this.directory = directory;
    this.#environment = Object.fromEntries(
      Object.entries(environment).filter(([name]) => !LOCATING_VARIABLES.test(name))
    );
  }
  /** The repository that holds `directory`; absent outside any, or without git. */
  static async containing(directory, environment) {
    try {
      const { status, stdout } = await new _Git(directory, environment).attempt(["rev-parse", "--show-toplevel"]);
      return status === 0 ? new _Git(stdout.toString().replace(/\n$/, ""), environment) : void 0;
    } catch (error) {
      if (error instanceof MissingProgramError) return void 0;
      throw error;
    }
  }
  /** Runs git, whatever its status. */
  attempt(args, options = {}) {
    const environment = {
      ...this.#environment,
      ...configurationVariables(this.#environment, [
        // In a container job the checkout belongs to another user.
        ["safe.directory", this.directory],
        ["gc.auto", "0"],
        ["maintenance.auto", "false"],
        ...options.remote === void 0 ? [] : remoteConfiguration(options.remote)
      ]),
      GIT_TERMINAL_PROMPT: "0",
      LC_ALL: "C",
      ...options.environment
    };
    const detached = options.remote?.token !== void 0;
    return runProcess("git", args, { directory: this.directory, environment, input: options.input, detached });
  }
  /** Gives standard output, or throws `GitError`. */
  async run(args, options = {}) {
    const { status, stdout, stderr } = await this.attempt(args, options);
    if (status !== 0) throw new GitError(`git ${args[0]} failed: ${stderr.trim() || `exit status ${status}`}`);
    return stdout;
  }
  async text(args, options = {}) {
    return (await this.run(args, options)).toString().trim();
  }
  /** The id of the commit that `revision` names, if this repository has it. */
  async commitOf(revision) {
    const args = ["rev-parse", "--verify", "--quiet", "--end-of-options", `${revision}^{commit}`];
    const { status, stdout } = await this.attempt(args);
    return status === 0 ? stdout.toString().trim() : void 0;
  }
  /** Read from the commit itself, so a shallow checkout knows them too. */
  async parentsOf(commit) {
    const [header = ""] = (await this.text(["cat-file", "commit", commit])).split("\n\n", 1);
    return header.split("\n").flatMap((line) => line.startsWith("parent ") ? [line.slice("parent ".length)] : []);
  }
  /** Every file of a revision, by path. */
  async listTree(revision) {
    const entries = /* @__PURE__ */ new Map();
    for (const record of await this.#records(["ls-tree", "-r", "-z", "--full-tree", "--end-of-options", revision])) {
      const tab = record.indexOf("	");
      const [mode = "", , id = ""] = record.slice(0, tab).split(" ");
      entries.set(record.slice(tab + 1), { mode, id });
    }
    return entries;
  }
  /** Both the old and the new path of a renamed file are listed. */
  changedPaths(from, to) {
    return this.#records(["diff-tree", "-r", "-z", "--name-only", "--no-renames", "--end-of-options", from, to]);
  }
  /** Makes these commits available, without their history, and moves no ref. It does nothing when all are here. */
  async fetchCommits(remote, commits) {
    const wanted = [...new Set(commits)];
    const present = await Promise.all(wanted.map((commit) => this.commitOf(commit)));
    const missing = wanted.filter((_, index) => present[index] === void 0);
    if (missing.length === 0) return;
    const isShallow = await this.text(["rev-parse", "--is-shallow-repository"]) === "true";
    const flags = ["--quiet", "--no-tags", "--no-recurse-submodules", ...isShallow ? ["--depth=1"] : []];
    await this.run(["fetch", ...flags, "--end-of-options", remote.url, ...missing], { remote });
  }
  /** Checks a commit out into a new directory, and leaves this checkout as it is. */
  async addWorktree(commit, directory, remote) {
    await this.run(["worktree", "add", "--quiet", "--detach", "--end-of-options", directory, commit], { remote });
    return new _Git(directory, this.#environment);
  }
  async removeWorktree(directory) {
    await this.run(["worktree", "remove", "--force", "--end-of-options", directory]);
  }
  async #records(args) {
    return (await this.run(args)).toString().split("\0").slice(0, -1);
  }
};
function remoteConfiguration({ url, token }) {
  const settings = [
    ["http.lowSpeedLimit", "1"],
    ["http.lowSpeedTime", String(STALLED_TRANSFER_SECONDS)]
  ];
  if (token === void 0 || !/^https?:/.test(url)) return settings;
  const header = `http.${new URL(url).origin}/.extraheader`;
  const credentials = Buffer.from(`x-access-token:${token}`).toString("base64");
  return [...settings, [header, ""], [header, `Authorization: Basic ${credentials}`], ["credential.helper", ""]];
}
function configurationVariables(inherited, settings) {
  const first = Number(inherited.GIT_CONFIG_COUNT) || 0;
  return Object.fromEntries([
    ["GIT_CONFIG_COUNT", String(first + settings.length)],
    ...settings.flatMap(([name, value], index) => [
      [`GIT_CONFIG_KEY_${first + index}`, name],
      [`GIT_CONFIG_VALUE_${first + index}`, value]
    ])
  ]);
}

export {
  GitError,
  Git
};
