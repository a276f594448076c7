import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  CallError
} from "./planner-providers-wire-channel.js";
import {
  addressOf
} from "./planner-providers-reattach.js";
import {
  UserError,
  messageOf
} from "./system-errors.js";
import "./runtime.js";

// src/planner/providers/launch.ts
import { spawn as spawn2 } from "node:child_process";
import { totalmem } from "node:os";

// src/planner/providers/watchdog.ts
import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
var SCRIPT = 'while read -r line; do live=$line; done; for id in $live; do kill -s KILL -- "-$id"; done; rm -rf "$1"';
var LONGEST_TEMPORARY_PATH = 50;
var current;
function startWatched(start) {
  current ??= startWatch();
  const watch = current;
  const child = start(watch.directory);
  const { pid } = child;
  if (pid === void 0) return { child, kill: () => {
  }, gone: update(watch) };
  watch.groups.add(pid);
  void update(watch);
  const gone = new Promise((resolve) => {
    child.once("exit", () => {
      watch.groups.delete(pid);
      resolve(update(watch));
    });
  });
  return { child, kill: () => watch.groups.has(pid) && killGroup(pid), gone };
}
function runningCount() {
  return current?.groups.size ?? 0;
}
function startWatch() {
  const parent = Buffer.byteLength(tmpdir()) <= LONGEST_TEMPORARY_PATH ? tmpdir() : "/tmp";
  const directory = mkdtempSync(join(parent, "planseal-"));
  const shell = spawn("/bin/sh", ["-c", SCRIPT, "planseal-watchdog", directory], {
    stdio: ["pipe", "ignore", "ignore"],
    cwd: "/",
    env: { PATH: "/usr/bin:/bin" },
    detached: true
  });
  const ended = new Promise((resolve) => shell.once("error", resolve).once("exit", resolve));
  const input = shell.stdin;
  input?.on("error", () => {
  }).unref();
  shell.unref();
  process.once("exit", killEverything);
  return { shell, ended, directory, groups: /* @__PURE__ */ new Set() };
}
async function update(watch) {
  watch.shell.stdin?.write(`${[...watch.groups].join(" ")}
`);
  if (watch.groups.size > 0) return;
  current = void 0;
  process.off("exit", killEverything);
  rmSync(watch.directory, { recursive: true, force: true });
  watch.shell.ref();
  watch.shell.kill("SIGKILL");
  await watch.ended;
}
function killEverything() {
  for (const group of current?.groups ?? []) killGroup(group);
}
function killGroup(group) {
  try {
    process.kill(-group, "SIGKILL");
  } catch {
  }
}

// src/planner/providers/wire/grpc.ts
import {
  connect,
  constants
} from "node:http2";
import { connect as connectSocket } from "node:net";
var MAXIMUM_MESSAGE_BYTES = 512 * 1024 ** 2;
var WINDOW_BYTES = 16 * 1024 ** 2;
var PREFIX_BYTES = 5;
var UNIMPLEMENTED = "12";
var HEALTH_CHECK = "/grpc.health.v1.Health/Check";
var NO_BYTES = new Uint8Array();
function frame(message) {
  const framed = Buffer.allocUnsafe(PREFIX_BYTES + message.length);
  framed[0] = 0;
  framed.writeUInt32BE(message.length, 1);
  framed.set(message, PREFIX_BYTES);
  return framed;
}
function unframe(framed) {
  const isWhole = framed.length >= PREFIX_BYTES && framed.readUInt32BE(1) === framed.length - PREFIX_BYTES;
  return isWhole && framed[0] === 0 ? framed.subarray(PREFIX_BYTES) : void 0;
}
var GrpcConnection = class {
  #session;
  #patience;
  #pending = /* @__PURE__ */ new Set();
  #clock;
  #silentSeconds = 0;
  #isProbing = false;
  #failure;
  constructor(address, patience) {
    this.#patience = patience;
    this.#session = connect("http://localhost", {
      createConnection: () => connectSocket(address),
      settings: { initialWindowSize: WINDOW_BYTES, enablePush: false },
      maxSessionMemory: 2 * MAXIMUM_MESSAGE_BYTES / 1024 ** 2
    });
    this.#session.on("connect", () => this.#failure ?? this.#session.setLocalWindowSize(WINDOW_BYTES));
    this.#session.on("error", () => this.close());
    this.#session.on("close", () => this.close());
    const tick = Math.min(1, patience.callSeconds / 4);
    this.#clock = setInterval(() => this.#tick(tick), tick * 1e3).unref();
  }
  call(path, request, unhurried = false) {
    return new Promise((resolve, reject) => {
      const stream = this.#open(path);
      const chunks = [];
      let size = 0;
      let verdict;
      const pending = {
        limit: unhurried ? this.#patience.unhurriedSeconds : this.#patience.callSeconds,
        waited: 0,
        fail: (error) => {
          this.#pending.delete(pending);
          reject(error);
          stream.close(constants.NGHTTP2_CANCEL);
        }
      };
      const noteStatus = (headers) => {
        if (headers["grpc-status"] !== void 0) verdict = headers;
      };
      this.#pending.add(pending);
      stream.on("response", noteStatus);
      stream.on("trailers", noteStatus);
      stream.on("data", (chunk) => {
        size += chunk.length;
        if (size <= MAXIMUM_MESSAGE_BYTES) chunks.push(chunk);
        else pending.fail(new CallError("refused", `answered with more than ${MAXIMUM_MESSAGE_BYTES} bytes`));
      });
      stream.on("close", () => {
        if (!this.#pending.delete(pending)) return;
        this.#silentSeconds = 0;
        const result = resultOf(verdict, chunks);
        if (result instanceof CallError) reject(result);
        else resolve(result);
      });
      stream.end(frame(request));
    });
  }
  /** Starts a streaming call and throws its answers away. */
  drain(path) {
    this.#open(path).resume().end(frame(NO_BYTES));
  }
  /** Fails the calls in progress, and every later one. */
  close(failure = new CallError("ended", "closed its connection")) {
    if (this.#failure !== void 0) return;
    this.#failure = failure;
    clearInterval(this.#clock);
    for (const pending of this.#pending) pending.fail(failure);
    this.#session.destroy();
  }
  #open(path) {
    if (this.#session.closed || this.#session.destroyed) {
      throw this.#failure ?? new CallError("ended", "closed its connection");
    }
    const headers = { ":method": "POST", ":path": path, "content-type": "application/grpc", te: "trailers" };
    return this.#session.request(headers).on("error", ignore);
  }
  #tick(seconds) {
    for (const pending of this.#pending) {
      pending.waited += seconds;
      if (pending.waited > pending.limit) {
        pending.fail(new CallError("silent", `gave no answer in ${pending.limit} seconds`));
      }
    }
    this.#silentSeconds = this.#pending.size === 0 ? 0 : this.#silentSeconds + seconds;
    const { frozenSeconds } = this.#patience;
    if (this.#silentSeconds > frozenSeconds) {
      this.close(new CallError("silent", `has been frozen for ${frozenSeconds} seconds`));
    } else if (this.#silentSeconds > frozenSeconds / 4 && !this.#isProbing) {
      this.#isProbing = true;
      void this.call(HEALTH_CHECK, NO_BYTES, true).catch(ignore).then(() => {
        this.#isProbing = false;
      });
    }
  }
};
function ignore() {
}
function resultOf(verdict, chunks) {
  if (verdict === void 0) return new CallError("ended", "broke off its answer");
  const status = verdict["grpc-status"];
  if (status === UNIMPLEMENTED) return new CallError("unimplemented", "does not implement this call");
  if (status !== "0") {
    const reason = String(verdict["grpc-message"] ?? "").replace(
      /(%[0-9a-f]{2})+/gi,
      (escaped) => Buffer.from(escaped.replaceAll("%", ""), "hex").toString()
    );
    return new CallError("refused", `failed with gRPC status ${status}: ${reason}`);
  }
  const whole = chunks.length === 1 && chunks[0] !== void 0 ? chunks[0] : Buffer.concat(chunks);
  return unframe(whole) ?? new CallError("refused", "answered with something other than one gRPC message");
}

// src/planner/providers/launch.ts
var MAGIC_COOKIE = "d602bf8f470bc67ca7faa0386276bbdd4330efaf76d1a219cb4d6991ca9872b2";
var DEFAULT_PATIENCE = { callSeconds: 3600, unhurriedSeconds: Infinity, frozenSeconds: 120 };
var SHUTDOWN_GRACE_MILLISECONDS = 2e3;
var LAST_WORDS_MILLISECONDS = 2e3;
var KEPT_OUTPUT_BYTES = 256 * 1024;
var SHOWN_OUTPUT_LINES = 30;
var ROOMY_PROCESSES = 4;
var LONGEST_HANDSHAKE = 64 * 1024;
function patienceOf(environment) {
  const given = environment.PLANSEAL_PROVIDER_TIMEOUT;
  if (!given) return DEFAULT_PATIENCE;
  const seconds = Number(given);
  if (!(seconds > 0)) throw new UserError("PLANSEAL_PROVIDER_TIMEOUT must be a positive number of seconds.");
  return { ...DEFAULT_PATIENCE, callSeconds: seconds, unhurriedSeconds: seconds };
}
async function launch(options, signal) {
  const patience = patienceOf(options.environment);
  const plugin = new PluginProcess(options);
  const abandon = () => plugin.watched.kill();
  signal.addEventListener("abort", abandon);
  try {
    const { protocol, address } = parseHandshake(await plugin.firstLine(patience.frozenSeconds));
    return channelTo(plugin, protocol, new GrpcConnection(address, patience));
  } catch (error) {
    abandon();
    await plugin.watched.gone;
    const output = error instanceof CallError && error.output !== "" ? ` It printed:

${error.output}` : "";
    throw new UserError(`The provider ${options.source} did not start: it ${messageOf(error)}.${output}`);
  } finally {
    signal.removeEventListener("abort", abandon);
  }
}
function attach(source, { protocol, network, location }, environment) {
  const address = addressOf(network, location);
  if (address === void 0) {
    throw new UserError(`TF_REATTACH_PROVIDERS must name a Unix socket or a loopback port for ${source}.`);
  }
  const connection = new GrpcConnection(address, patienceOf(environment));
  return {
    protocol,
    call: (path, request, unhurried) => connection.call(path, request, unhurried),
    close: async () => connection.close()
  };
}
function channelTo(plugin, protocol, connection) {
  connection.drain("/plugin.GRPCStdio/StreamStdio");
  void plugin.ended.then((failure) => connection.close(failure));
  const explain = async (error) => {
    if (!(error instanceof CallError) || error.kind !== "ended") throw error;
    throw await within(LAST_WORDS_MILLISECONDS, plugin.ended) ?? error;
  };
  const shutDown = async () => {
    connection.call("/plugin.GRPCController/Shutdown", new Uint8Array()).catch(() => connection.close());
    await within(SHUTDOWN_GRACE_MILLISECONDS, plugin.watched.gone);
    plugin.watched.kill();
    connection.close();
    await plugin.watched.gone;
  };
  let closing;
  return {
    protocol,
    call: (path, request, unhurried) => connection.call(path, request, unhurried).catch(explain),
    close: () => closing ??= shutDown()
  };
}
var PluginProcess = class {
  watched;
  /** How it ended, once its last output has been read. */
  ended;
  constructor({ source, executable, directory, environment }) {
    this.watched = startWatched(
      (socketDirectory) => spawn2(executable, [], {
        cwd: directory,
        env: {
          ...collectorSettings(),
          ...environment,
          ...pluginVariables(source),
          PWD: directory,
          PLUGIN_UNIX_SOCKET_DIR: socketDirectory
        },
        stdio: ["ignore", "pipe", "pipe"],
        // Its own process group: a signal meant for us must not cut an operation short.
        detached: true
      })
    );
    const { child } = this.watched;
    const output = keepTail(child.stderr);
    const closed = new Promise((resolve) => child.once("close", resolve));
    this.ended = new Promise((resolve) => {
      child.on("error", (error) => resolve(new CallError("ended", `could not be run (${error.message})`)));
      child.once("exit", async (status, signal) => {
        await within(LAST_WORDS_MILLISECONDS / 2, closed);
        child.stdout?.destroy();
        child.stderr?.destroy();
        const how = signal === null ? `exited with status ${status}` : `was ended by ${signal}`;
        resolve(new CallError("ended", how, lastWords(output())));
      });
    });
  }
  async firstLine(seconds) {
    const line = new Promise((resolve) => {
      let text = "";
      this.watched.child.stdout?.on("data", (chunk) => {
        if (text.includes("\n") || text.length > LONGEST_HANDSHAKE) return;
        text += chunk.toString();
        if (text.includes("\n") || text.length > LONGEST_HANDSHAKE) resolve(text.split("\n", 1).join("").trim());
      });
    });
    const result = await within(seconds * 1e3, Promise.race([line, this.ended]));
    if (typeof result === "string") return result;
    throw result ?? new CallError("silent", `gave no handshake in ${seconds} seconds`);
  }
};
function collectorSettings() {
  if (runningCount() >= ROOMY_PROCESSES) return {};
  return { GOGC: "300", GOMEMLIMIT: String(Math.max(2 * 1024 ** 3, Math.floor(totalmem() / 4))) };
}
function pluginVariables(source) {
  const type = source.slice(source.lastIndexOf("/") + 1);
  return {
    TF_PLUGIN_MAGIC_COOKIE: MAGIC_COOKIE,
    PLUGIN_PROTOCOL_VERSIONS: "5,6",
    PLUGIN_CLIENT_CERT: void 0,
    // Providers trace every call unless told not to, which costs as much as the call, and nobody would read it.
    TF_LOG_SDK: "off",
    [`TF_LOG_PROVIDER_${type.toUpperCase().replaceAll("-", "_")}`]: "off"
  };
}
function parseHandshake(line) {
  const [core, version, network = "", location = "", transport] = line.split("|");
  const address = addressOf(network, location);
  if (core !== "1" || version === void 0 || address === void 0) {
    throw new CallError("refused", "printed something other than a plugin handshake", line.slice(0, 500));
  }
  if (version !== "5" && version !== "6" || transport !== "grpc") {
    throw new CallError("refused", `speaks plugin protocol ${version}, and only 5 and 6, over gRPC, are supported`);
  }
  return { protocol: version === "5" ? 5 : 6, address };
}
function keepTail(stream) {
  let chunks = [];
  let size = 0;
  stream?.on("data", (chunk) => {
    chunks.push(chunk);
    size += chunk.length;
    if (size < 2 * KEPT_OUTPUT_BYTES) return;
    chunks = [Buffer.concat(chunks).subarray(-KEPT_OUTPUT_BYTES)];
    size = KEPT_OUTPUT_BYTES;
  });
  return () => Buffer.concat(chunks).toString();
}
function lastWords(output) {
  const lines = output.split("\n");
  const panic = lines.findIndex((line) => /^(panic|fatal error): /.test(line));
  if (panic >= 0)
    return lines.slice(panic, panic + SHOWN_OUTPUT_LINES).join("\n").trim();
  const isLog = (line) => /"@level"|\[(TRACE|DEBUG|INFO|WARN)\]/.test(line);
  return lines.some(isLog) ? "" : lines.slice(-SHOWN_OUTPUT_LINES).join("\n").trim().slice(-4e3);
}
async function within(milliseconds, promise) {
  let timer;
  const timeout = new Promise((resolve) => {
    timer = setTimeout(() => setImmediate(resolve, void 0), milliseconds);
  });
  return Promise.race([promise, timeout]).finally(() => clearTimeout(timer));
}
export {
  MAGIC_COOKIE,
  attach,
  launch
};
