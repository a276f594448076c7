import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  ByteReader,
  ByteWriter,
  CallError,
  WireError
} from "./planner-providers-wire-bytes.js";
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
import { connect } from "node:net";

// src/planner/providers/wire/hpack.ts
var STATIC_ENTRIES = 61;
var STATIC_HEADER = ["", ""];
var DYNAMIC_ENTRIES = 128;
var CHARACTERS_BY_CODE_LENGTH = {
  5: "012aceiost",
  6: " %-./3456789=A_bdfghlmnpru",
  7: ":BCDEFGHIJKLMNOPQRSTUVWYjkqvwxyz",
  8: "&*,;XZ",
  10: '!"()?',
  11: "'+|",
  12: "#>",
  13: "\0$@[]~",
  14: "^}",
  15: "<`{",
  19: "\\"
};
var LONGEST_CODE = 19;
function encodeHeaders(headers) {
  const writer = new ByteWriter();
  for (const header of headers) {
    writer.byte(0);
    for (const text of header) {
      writer.byte(text.length);
      writer.text(text, text.length);
    }
  }
  return writer.finish();
}
var HeaderDecoder = class {
  #recent = [];
  /** Throws `WireError`. */
  decode(block) {
    const reader = new ByteReader(block);
    const headers = [];
    while (reader.remaining > 0) {
      const first = reader.byte();
      if (first & 128) headers.push(this.#at(readInteger(reader, first, 127)));
      else if ((first & 224) === 32) readInteger(reader, first, 31);
      else {
        const isKept = (first & 64) !== 0;
        const index = readInteger(reader, first, isKept ? 63 : 15);
        const header = [index === 0 ? readText(reader) : this.#at(index)[0], readText(reader)];
        if (isKept && this.#recent.unshift(header) > DYNAMIC_ENTRIES) this.#recent.pop();
        headers.push(header);
      }
    }
    return headers;
  }
  #at(index) {
    const header = index <= STATIC_ENTRIES ? STATIC_HEADER : this.#recent[index - STATIC_ENTRIES - 1];
    if (header === void 0) throw new WireError("a header refers to one that was never sent");
    return header;
  }
};
function readInteger(reader, first, mask) {
  let value = first & mask;
  if (value < mask) return value;
  for (let shift = 0; shift < 28; shift += 7) {
    const byte = reader.byte();
    value += (byte & 127) << shift;
    if (byte < 128) return value;
  }
  throw new WireError("a header has an oversized number");
}
function readText(reader) {
  const first = reader.byte();
  const size = readInteger(reader, first, 127);
  return first & 128 ? decodeHuffman(reader.bytes(size)) : reader.text(size);
}
function decodeHuffman(bytes) {
  let text = "";
  let length = 0;
  let rank = 0;
  for (const byte of bytes) {
    for (let bit = 7; bit >= 0; bit--) {
      if (++length > LONGEST_CODE) return text;
      const characters = CHARACTERS_BY_CODE_LENGTH[length] ?? "";
      rank = rank * 2 + (byte >> bit & 1);
      if (rank >= characters.length) {
        rank -= characters.length;
        continue;
      }
      text += characters[rank];
      length = 0;
      rank = 0;
    }
  }
  return text;
}

// src/planner/providers/wire/http2.ts
var PREFACE = Buffer.from("PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n");
var FRAME = { data: 0, headers: 1, reset: 3, settings: 4, ping: 6, goAway: 7, windowUpdate: 8, continuation: 9 };
var FLAG = { endStream: 1, acknowledge: 1, endHeaders: 4, padded: 8, priority: 32 };
var SETTING = { enablePush: 2, concurrentStreams: 3, initialWindow: 4 };
var CANCEL = 8;
var FRAME_HEADER_BYTES = 9;
var MAXIMUM_FRAME_BYTES = 16384;
var MAXIMUM_HEADER_BYTES = 16 * 1024 ** 2;
var DEFAULT_WINDOW = 65535;
var LARGEST_WINDOW = 2 ** 31 - 1;
var NO_BYTES = Buffer.alloc(0);
var Http2Client = class {
  #write;
  #decoder = new HeaderDecoder();
  #open = /* @__PURE__ */ new Map();
  /** Requests that are not wholly sent, in order. */
  #unsent = /* @__PURE__ */ new Set();
  #output;
  #partialFrame = NO_BYTES;
  #headerBlock;
  #nextId = 1;
  #concurrentStreams = Infinity;
  #initialWindow = DEFAULT_WINDOW;
  #sendWindow = DEFAULT_WINDOW;
  #received = 0;
  constructor(write) {
    this.#write = write;
    this.#writer().bytes(PREFACE);
    const settings = Buffer.alloc(12);
    settings.writeUInt16BE(SETTING.enablePush, 0);
    settings.writeUInt16BE(SETTING.initialWindow, 6);
    settings.writeUInt32BE(LARGEST_WINDOW, 8);
    this.#send(FRAME.settings, 0, 0, settings);
    this.#send(FRAME.windowUpdate, 0, 0, word(LARGEST_WINDOW - DEFAULT_WINDOW));
  }
  /** `headers` are encoded, and `body` is not empty. Gives the function that cancels the request. */
  request(headers, body, exchange) {
    const stream = { id: 0, headers, body, exchange, sent: 0, granted: 0 };
    if (this.#unsent.size > 0 || !this.#advance(stream)) {
      this.#unsent.add(stream);
      this.#resume();
    }
    return () => {
      if (this.#open.has(stream.id)) this.#send(FRAME.reset, 0, stream.id, word(CANCEL));
      this.#forget(stream);
    };
  }
  /** Takes what the server sent; `chunk` may be reused afterwards. After a `WireError` the connection is useless. */
  receive(chunk) {
    const input = this.#partialFrame.length === 0 ? chunk : Buffer.concat([this.#partialFrame, chunk]);
    let start = 0;
    while (input.length - start >= FRAME_HEADER_BYTES) {
      const size = input.readUIntBE(start, 3);
      if (size > MAXIMUM_FRAME_BYTES) throw new WireError("a frame is too large");
      const end = start + FRAME_HEADER_BYTES + size;
      if (end > input.length) break;
      const id = input.readUInt32BE(start + 5) & LARGEST_WINDOW;
      this.#handle(input.readUInt8(start + 3), input.readUInt8(start + 4), id, input.subarray(end - size, end));
      start = end;
    }
    this.#partialFrame = start === input.length ? NO_BYTES : Buffer.from(input.subarray(start));
  }
  #handle(type, flags, id, payload) {
    if (this.#headerBlock !== void 0 !== (type === FRAME.continuation)) {
      throw new WireError("a header block is out of order");
    }
    const stream = this.#open.get(id);
    switch (type) {
      case FRAME.data:
        this.#consumed(payload.length);
        stream?.exchange.onData(unpadded(payload, flags));
        if (flags & FLAG.endStream) this.#end(stream);
        break;
      case FRAME.headers:
      case FRAME.continuation:
        this.#takeHeaders(flags, stream, payload);
        break;
      case FRAME.reset:
        this.#end(stream);
        break;
      case FRAME.settings:
        if (!(flags & FLAG.acknowledge)) this.#takeSettings(payload);
        break;
      case FRAME.ping:
        if (!(flags & FLAG.acknowledge)) this.#send(FRAME.ping, FLAG.acknowledge, 0, payload);
        break;
      case FRAME.goAway:
        for (const each of [...this.#open.values()]) if (each.id > wordAt(payload, 0)) this.#end(each);
        break;
      case FRAME.windowUpdate:
        if (id === 0) this.#sendWindow += wordAt(payload, 0);
        else if (stream !== void 0) stream.granted += wordAt(payload, 0);
        this.#resume();
        break;
    }
  }
  #takeHeaders(flags, stream, payload) {
    const begun = this.#headerBlock;
    const endsStream = begun?.endsStream ?? (flags & FLAG.endStream) !== 0;
    let bytes = begun === void 0 ? unpadded(payload, flags) : Buffer.concat([begun.bytes, payload]);
    if (begun === void 0 && flags & FLAG.priority) bytes = bytes.subarray(5);
    if (bytes.length > MAXIMUM_HEADER_BYTES) throw new WireError("a header block is too large");
    this.#headerBlock = flags & FLAG.endHeaders ? void 0 : { bytes: Buffer.from(bytes), endsStream };
    if (this.#headerBlock !== void 0) return;
    const headers = this.#decoder.decode(bytes);
    stream?.exchange.onHeaders(headers);
    if (endsStream) this.#end(stream);
  }
  #takeSettings(payload) {
    for (let start = 0; start + 6 <= payload.length; start += 6) {
      const setting = payload.readUInt16BE(start);
      if (setting === SETTING.initialWindow) this.#initialWindow = wordAt(payload, start + 2);
      if (setting === SETTING.concurrentStreams) this.#concurrentStreams = payload.readUInt32BE(start + 2);
    }
    this.#send(FRAME.settings, FLAG.acknowledge, 0, NO_BYTES);
    this.#resume();
  }
  /** A stream's own window is larger than any message, so only the connection's is ever topped up. */
  #consumed(size) {
    this.#received += size;
    if (this.#received < 1024 ** 2) return;
    this.#send(FRAME.windowUpdate, 0, 0, word(this.#received));
    this.#received = 0;
  }
  #end(stream) {
    if (stream === void 0 || !this.#open.has(stream.id)) return;
    if (stream.sent < stream.body.length) this.#send(FRAME.reset, 0, stream.id, word(CANCEL));
    this.#forget(stream);
    stream.exchange.onEnd();
  }
  #forget(stream) {
    this.#open.delete(stream.id);
    this.#unsent.delete(stream);
    this.#resume();
  }
  #resume() {
    if (this.#unsent.size === 0) return;
    for (const stream of this.#unsent) {
      if (this.#advance(stream)) this.#unsent.delete(stream);
      else if (stream.id === 0 || this.#sendWindow <= 0) break;
    }
  }
  /** Sends as much of a request as the server allows, and tells whether that was all. */
  #advance(stream) {
    if (stream.id === 0) {
      if (this.#open.size >= this.#concurrentStreams) return false;
      stream.id = this.#nextId;
      this.#nextId += 2;
      this.#open.set(stream.id, stream);
      this.#send(FRAME.headers, FLAG.endHeaders, stream.id, stream.headers);
    }
    const { id, body } = stream;
    while (stream.sent < body.length) {
      const window = Math.min(this.#sendWindow, this.#initialWindow + stream.granted - stream.sent);
      const size = Math.min(body.length - stream.sent, MAXIMUM_FRAME_BYTES, window);
      if (size <= 0) return false;
      const part = size === body.length ? body : body.subarray(stream.sent, stream.sent + size);
      stream.sent += size;
      this.#sendWindow -= size;
      this.#send(FRAME.data, stream.sent === body.length ? FLAG.endStream : 0, id, part);
    }
    return true;
  }
  #send(type, flags, id, payload) {
    const writer = this.#writer();
    const start = writer.claim(FRAME_HEADER_BYTES);
    writer.buffer.writeUInt32BE(payload.length * 256 + type, start);
    writer.buffer[start + 4] = flags;
    writer.buffer.writeUInt32BE(id, start + 5);
    writer.bytes(payload);
  }
  /** Everything that is sent before the program next waits goes out in one write. */
  #writer() {
    if (this.#output !== void 0) return this.#output;
    const output = new ByteWriter();
    this.#output = output;
    process.nextTick(() => {
      this.#output = void 0;
      this.#write(output.finish());
    });
    return output;
  }
};
function word(value) {
  const bytes = Buffer.allocUnsafe(4);
  bytes.writeUInt32BE(value);
  return bytes;
}
function wordAt(payload, offset) {
  if (payload.length < offset + 4) throw new WireError("a frame is too short");
  return payload.readUInt32BE(offset) & LARGEST_WINDOW;
}
function unpadded(payload, flags) {
  if (!(flags & FLAG.padded)) return payload;
  const padding = payload[0] ?? 0;
  if (padding >= payload.length) throw new WireError("a frame has more padding than content");
  return payload.subarray(1, payload.length - padding);
}

// src/planner/providers/wire/grpc.ts
var MAXIMUM_MESSAGE_BYTES = 512 * 1024 ** 2;
var READ_BYTES = 256 * 1024;
var PREFIX_BYTES = 5;
var UNIMPLEMENTED = "12";
var HEALTH_CHECK = "/grpc.health.v1.Health/Check";
var NO_BYTES2 = new Uint8Array();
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
var encodedHeaders = /* @__PURE__ */ new Map();
function headersFor(path) {
  let encoded = encodedHeaders.get(path);
  if (encoded === void 0) {
    const route = { ":method": "POST", ":scheme": "http", ":authority": "localhost", ":path": path };
    encoded = encodeHeaders(Object.entries({ ...route, "content-type": "application/grpc", te: "trailers" }));
    encodedHeaders.set(path, encoded);
  }
  return encoded;
}
var PendingCall = class {
  limit;
  waited = 0;
  cancel = ignore;
  #settle;
  #chunks = [];
  #size = 0;
  #status;
  #reason = "";
  constructor(limit, settle) {
    this.limit = limit;
    this.#settle = settle;
  }
  /** The status comes in the trailers, or in the headers when a call fails at once. */
  onHeaders(headers) {
    for (const [name, value] of headers) {
      if (name === "grpc-status") this.#status = value;
      else if (name === "grpc-message") this.#reason = value;
    }
  }
  onData(chunk) {
    this.#size += chunk.length;
    if (this.#size <= MAXIMUM_MESSAGE_BYTES) this.#chunks.push(Buffer.from(chunk));
    else this.fail(new CallError("refused", `answered with more than ${MAXIMUM_MESSAGE_BYTES} bytes`));
  }
  onEnd() {
    this.#settle(resultOf(this.#status, this.#reason, this.#chunks));
  }
  fail(error) {
    this.cancel();
    this.#settle(error);
  }
};
var GrpcConnection = class {
  #socket;
  #client;
  #patience;
  #pending = /* @__PURE__ */ new Set();
  #clock;
  #silentSeconds = 0;
  #isProbing = false;
  #failure;
  constructor(address, patience) {
    const buffer = Buffer.allocUnsafe(READ_BYTES);
    const callback = (size) => this.#receive(buffer.subarray(0, size));
    this.#patience = patience;
    this.#socket = connect({ ...address, onread: { buffer, callback } }).setNoDelay();
    this.#socket.on("error", () => this.close()).on("end", () => this.close()).on("close", () => this.close());
    this.#client = new Http2Client((bytes) => this.#failure ?? this.#socket.write(bytes));
    const tick = Math.min(1, patience.callSeconds / 4);
    this.#clock = setInterval(() => this.#tick(tick), tick * 1e3).unref();
  }
  call(path, request, unhurried = false) {
    if (this.#failure !== void 0) return Promise.reject(this.#failure);
    return new Promise((resolve, reject) => {
      const limit = unhurried ? this.#patience.unhurriedSeconds : this.#patience.callSeconds;
      const pending = new PendingCall(limit, (result) => {
        this.#pending.delete(pending);
        if (result instanceof CallError) reject(result);
        else resolve(result);
      });
      this.#pending.add(pending);
      pending.cancel = this.#client.request(headersFor(path), frame(request), pending);
    });
  }
  /** Starts a streaming call and throws its answers away. */
  drain(path) {
    this.#client.request(headersFor(path), frame(NO_BYTES2), { onHeaders: ignore, onData: ignore, onEnd: ignore });
  }
  /** Fails the calls in progress, and every later one. */
  close(failure = new CallError("ended", "closed its connection")) {
    if (this.#failure !== void 0) return;
    this.#failure = failure;
    clearInterval(this.#clock);
    for (const pending of this.#pending) pending.fail(failure);
    this.#socket.destroy();
  }
  #receive(chunk) {
    this.#silentSeconds = 0;
    try {
      this.#client.receive(chunk);
    } catch (error) {
      if (!(error instanceof WireError)) throw error;
      this.close(new CallError("refused", `broke the rules of HTTP/2: ${error.message}`));
    }
    return true;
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
      void this.call(HEALTH_CHECK, NO_BYTES2, true).catch(ignore).then(() => {
        this.#isProbing = false;
      });
    }
  }
};
function ignore() {
}
function resultOf(status, escapedReason, chunks) {
  if (status === void 0) return new CallError("ended", "broke off its answer");
  if (status === UNIMPLEMENTED) return new CallError("unimplemented", "does not implement this call");
  if (status !== "0") {
    const reason = escapedReason.replace(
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
