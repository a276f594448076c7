import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  codeOf
} from "./system-errors.js";

// src/action/cancellation.ts
function onCancel(cancel) {
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, cancel);
}

// src/action/worker-link.ts
import { spawn } from "node:child_process";
import {
  appendFileSync,
  closeSync,
  existsSync,
  openSync,
  readFileSync,
  readSync,
  renameSync,
  rmSync,
  writeFileSync
} from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
var POLL_MILLISECONDS = 25;
var CHUNK_BYTES = 1024 * 1024;
var NEWLINE = 10;
var RUNNER_FILES = ["GITHUB_OUTPUT", "GITHUB_STEP_SUMMARY"];
var KILLED = "The apply was killed before it could end. The state is whole, but may be locked and a few seconds behind. Run the `unlock` command, then plan again.";
var WorkerLink = class {
  #directory;
  constructor(directory) {
    this.#directory = directory;
  }
  /** Starts the worker in a session of its own, with a log, outputs and a summary that outlive this step. */
  start(script, environment) {
    for (const name of RUNNER_FILES) writeFileSync(this.#path(name), "");
    const log = openSync(this.#path("log"), "a", 384);
    const env = { ...environment, ...Object.fromEntries(RUNNER_FILES.map((name) => [name, this.#path(name)])) };
    const child = spawn(process.execPath, [script, this.#directory], {
      env,
      detached: true,
      stdio: ["ignore", log, log]
    });
    closeSync(log);
    child.unref();
    if (child.pid !== void 0) this.announce(child.pid);
  }
  /**
   * The worker does this too, before it looks for a cancel, and the post step cancels before it looks for the worker.
   * So a worker that nobody waits for never begins.
   */
  announce(pid) {
    this.#write("pid", String(pid));
  }
  get hasWorker() {
    return existsSync(this.#path("pid"));
  }
  cancel() {
    if (existsSync(this.#directory)) writeFileSync(this.#path("cancel"), "");
  }
  get isCancelled() {
    return existsSync(this.#path("cancel"));
  }
  finish(status) {
    this.#write("status", String(status));
  }
  /** Prints the log from where the last follower left off, and hands the worker's results to the runner. */
  async follow(environment) {
    const pid = Number(this.#read("pid"));
    let offset = Number(this.#read("offset") ?? 0);
    for (let isOver = false; !isOver; ) {
      isOver = this.#read("status") !== void 0 || !isRunning(pid);
      offset = await this.#printFrom(offset);
      if (!isOver) await sleep(POLL_MILLISECONDS);
    }
    const status = this.#read("status");
    if (status === void 0) {
      process.stdout.write(`::error::${KILLED}
`);
      appendFileSync(this.#path("GITHUB_OUTPUT"), "failure-reason=apply-failed\n");
    }
    for (const name of RUNNER_FILES) {
      const target = environment[name];
      if (target) appendFileSync(target, readFileSync(this.#path(name)));
    }
    renameSync(this.#directory, `${this.#directory}.done`);
    rmSync(`${this.#directory}.done`, { recursive: true, force: true });
    return Number(status ?? 1);
  }
  /** Only whole lines, so that a follower which takes over never starts in the middle of one. */
  async #printFrom(start) {
    const log = openSync(this.#path("log"), "r");
    let offset = start;
    try {
      for (let size = CHUNK_BYTES; ; ) {
        const buffer = Buffer.allocUnsafe(size);
        const count = readSync(log, buffer, 0, size, offset);
        const end = buffer.subarray(0, count).lastIndexOf(NEWLINE) + 1;
        if (end === 0 && count < size) return offset;
        if (end === 0) size *= 2;
        else await new Promise((resolve) => process.stdout.write(buffer.subarray(0, end), resolve));
        offset += end;
        this.#write("offset", String(offset));
      }
    } finally {
      closeSync(log);
    }
  }
  #write(name, text) {
    const draft = this.#path(`${name}.${process.pid}`);
    writeFileSync(draft, text);
    renameSync(draft, this.#path(name));
  }
  #read(name) {
    return existsSync(this.#path(name)) ? readFileSync(this.#path(name), "utf8") : void 0;
  }
  #path(name) {
    return join(this.#directory, name);
  }
};
function isRunning(pid) {
  if (!(pid > 0)) return false;
  try {
    process.kill(pid, 0);
    return !existsSync("/proc/self/stat") || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}

export {
  onCancel,
  WorkerLink
};
