import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  UserError,
  codeOf,
  messageOf
} from "./system-errors.js";

// src/system/http.ts
import { createHash } from "node:crypto";
import { createWriteStream } from "node:fs";
import { rm } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";

// src/system/proxy.ts
import { BlockList, isIP } from "node:net";
var LOOPBACK = ["127.0.0.0/8", "::1"];
function proxyFor(url, environment) {
  const setting = (name) => environment[name.toUpperCase()] || environment[name] || "";
  const isSecure = url.protocol === "https:";
  const proxy = setting(isSecure ? "https_proxy" : "http_proxy").trim();
  const host = url.hostname.replace(/^\[|\]$/g, "");
  const port = url.port || (isSecure ? "443" : "80");
  const exceptions = [
    ...LOOPBACK,
    ...setting("no_proxy").toLowerCase().split(/[\s,]+/)
  ];
  if (proxy === "" || host === "localhost" || exceptions.some((entry) => covers(entry, host, port))) return void 0;
  return proxy.includes("://") ? proxy : `http://${proxy}`;
}
function covers(entry, host, port) {
  if (entry === "*" || entry === host) return true;
  const [, network = "", bits] = /^(.+)\/(\d+)$/.exec(entry) ?? [];
  if (bits !== void 0) return isInBlock(host, network, Number(bits));
  const [, domain, wantedPort = port] = /^\*?\.?([^:]+)(?::(\d+))?$/.exec(entry) ?? [];
  return domain !== void 0 && wantedPort === port && (host === domain || host.endsWith(`.${domain}`));
}
function isInBlock(address, network, bits) {
  const version = isIP(network);
  if (version === 0 || version !== isIP(address) || bits > (version === 4 ? 32 : 128)) return false;
  const family = version === 4 ? "ipv4" : "ipv6";
  const block = new BlockList();
  block.addSubnet(network, bits, family);
  return block.check(address, family);
}

// src/system/http.ts
var HttpError = class extends UserError {
  /** Present when a download was answered with a failing status. */
  status;
  constructor(message, status) {
    super(message);
    this.status = status;
  }
};
var MAXIMUM_RESPONSE_BYTES = 1024 ** 3;
var MAXIMUM_DOWNLOAD_BYTES = 4 * 1024 ** 3;
var MAXIMUM_REDIRECTS = 10;
var MAXIMUM_RETRY_WAIT_MILLISECONDS = 6e4;
var DEFAULT_TIMEOUT_SECONDS = 60;
var HEADERS_FOR_ANY_ORIGIN = /* @__PURE__ */ new Set(["accept", "user-agent", "content-type", "range"]);
function request(url, options) {
  return exchange(url, options, MAXIMUM_RESPONSE_BYTES, async ({ chunks, ...reply }) => {
    const parts = [];
    for await (const chunk of chunks) parts.push(chunk);
    return { ...reply, body: Buffer.concat(parts) };
  });
}
async function download(url, path, options) {
  try {
    return await exchange(url, options, MAXIMUM_DOWNLOAD_BYTES, async ({ status, headers, chunks }) => {
      if (status < 200 || status > 299) throw new HttpError(`${printableUrl(url)} answered HTTP ${status}.`, status);
      const hash = createHash("sha256");
      const total = Number(headers.get("content-length")) || void 0;
      let size = 0;
      async function* measured() {
        for await (const chunk of chunks) {
          hash.update(chunk);
          size += chunk.length;
          options.onProgress?.(size, total);
          yield chunk;
        }
      }
      await pipeline(measured, createWriteStream(path));
      return { sha256: hash.digest("hex"), size, headers };
    });
  } catch (error) {
    await rm(path, { force: true });
    throw error;
  }
}
function printableUrl(url) {
  if (!URL.canParse(String(url))) return "an invalid URL";
  const { protocol, host, pathname } = new URL(url);
  return `${protocol}//${host}${pathname}`;
}
async function exchange(url, options, defaultLimit, consume) {
  const method = options.method ?? "GET";
  const retries = options.retries ?? (method === "GET" || method === "HEAD" ? 3 : 0);
  const failure = (reason) => new HttpError(`${method} ${printableUrl(url)} failed: ${reason}.`);
  if (!/^https?:$/.test(URL.canParse(String(url)) ? new URL(url).protocol : "")) throw failure("it is not an HTTP URL");
  for (let attempt = 0; ; attempt++) {
    let wait = (options.retryDelayMilliseconds ?? 500) * 2 ** attempt;
    try {
      const { response, finalUrl } = await sendFollowingRedirects(new URL(url), method, options, failure);
      const headers = new Map(
        Object.entries(response.headers).map(([name, value]) => [name, [value].flat().join(", ")])
      );
      try {
        if (attempt >= retries || !isPassingFailure(response.statusCode)) {
          const chunks = limited(response.body, options.maximumBytes ?? defaultLimit, failure);
          return await consume({ status: response.statusCode, headers, chunks, url: finalUrl.href });
        }
      } finally {
        await response.body.dump().catch(() => {
        });
      }
      wait = Math.max(wait, Number(headers.get("retry-after")) * 1e3 || 0);
    } catch (error) {
      if (error instanceof HttpError) throw error;
      if (options.signal?.aborted) throw failure("it was cancelled");
      if (attempt >= retries) throw failure(messageOf(error) || (codeOf(error) ?? "no answer"));
    }
    await sleep(Math.min(wait, options.maximumRetryDelayMilliseconds ?? MAXIMUM_RETRY_WAIT_MILLISECONDS), void 0, {
      signal: options.signal
    }).catch(() => {
    });
  }
}
function isPassingFailure(status) {
  return status === 429 || status >= 500 && status !== 501;
}
async function* limited(body, limit, failure) {
  let size = 0;
  for await (const chunk of body) {
    size += chunk.length;
    if (size > limit) throw failure(`the answer is larger than the limit of ${limit} bytes`);
    yield chunk;
  }
}
async function sendFollowingRedirects(start, startMethod, options, failure) {
  const timeout = (options.timeoutSeconds ?? DEFAULT_TIMEOUT_SECONDS) * 1e3;
  const given = Object.entries(options.headers ?? {}).map(([name, value]) => [name.toLowerCase(), value]);
  let headers = new Map([["user-agent", "planseal"], ...basicAuthentication(start), ...given]);
  let url = start;
  let method = startMethod;
  let body = options.body;
  for (let redirects = 0; redirects <= MAXIMUM_REDIRECTS; redirects++) {
    const dispatcher = await dispatcherFor(url, options);
    const response = await dispatcher.request({
      origin: url.origin,
      path: url.pathname + url.search,
      // The HTTP backend's LOCK and UNLOCK are sent as any other method, though the type does not list them.
      method,
      headers: Object.fromEntries(headers),
      body,
      headersTimeout: timeout,
      bodyTimeout: timeout,
      signal: options.signal
    });
    const { location } = response.headers;
    const isRedirect = [301, 302, 303, 307, 308].includes(response.statusCode) && typeof location === "string";
    if (!isRedirect || options.followRedirects === false) return { response, finalUrl: url };
    await response.body.dump();
    const next = new URL(location, url);
    if (next.protocol !== "https:" && next.protocol !== url.protocol) throw failure("it redirects away from HTTPS");
    if (next.origin !== url.origin) headers = new Map([...headers].filter(([name]) => HEADERS_FOR_ANY_ORIGIN.has(name)));
    if (response.statusCode === 303 && method !== "HEAD") {
      method = "GET";
      body = void 0;
    }
    url = next;
  }
  throw failure(`it redirects more than ${MAXIMUM_REDIRECTS} times`);
}
function basicAuthentication({ username, password }) {
  if (username === "" && password === "") return [];
  const pair = `${decodeURIComponent(username)}:${decodeURIComponent(password)}`;
  return [["authorization", `Basic ${Buffer.from(pair).toString("base64")}`]];
}
var dispatchers = /* @__PURE__ */ new Map();
async function dispatcherFor(url, { environment, tls }) {
  const { Agent, ProxyAgent } = (await import("./undici-index.js").then((chunk) => ({ ...chunk.default, ...chunk }))).default;
  const uri = proxyFor(url, environment);
  const identity = JSON.stringify([uri, tls]);
  const dispatcher = dispatchers.get(identity) ?? (uri === void 0 ? new Agent({ connect: { ...tls } }) : new ProxyAgent({ uri, requestTls: { ...tls } }));
  dispatchers.set(identity, dispatcher);
  return dispatcher;
}

export {
  HttpError,
  request,
  download,
  printableUrl
};
