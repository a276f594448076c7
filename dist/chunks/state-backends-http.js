import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  DEFAULT_WORKSPACE
} from "./state-backends-kind.js";
import {
  Settings,
  parseAddress,
  schemaOf
} from "./state-backends-settings.js";
import {
  parseLockInfo,
  refusal,
  stateIn
} from "./state-backends-replies.js";
import {
  StateLockedError
} from "./state-backends-backend.js";
import {
  printableUrl,
  request
} from "./system-http.js";
import "./language-values-construct.js";
import "./language-values-ordering.js";
import {
  UserError
} from "./system-errors.js";
import "./runtime.js";

// src/state/backends/http.ts
import { createHash } from "node:crypto";
var HTTP_BACKEND = {
  schema: schemaOf({
    texts: [
      ...["address", "update_method", "lock_address", "lock_method", "unlock_address", "unlock_method"],
      ...["username", "client_ca_certificate_pem", "client_certificate_pem"]
    ],
    secrets: ["password", "client_private_key_pem"],
    flags: ["skip_cert_verification"],
    counts: ["retry_max", "retry_wait_min", "retry_wait_max"],
    maps: ["headers"]
  }),
  open: (config, context) => new HttpBackend(new Settings(config, context))
};
var variableFor = (name) => `TF_HTTP_${name.toUpperCase()}`;
var md5 = (bytes) => createHash("md5").update(bytes).digest("base64");
function requestOptions(settings) {
  const text = (name) => settings.text(name, variableFor(name));
  const count = (name) => settings.count(name, variableFor(name));
  const headers = new Map(settings.pairs("headers").map(([name, value]) => [name.toLowerCase(), value]));
  const [username, cert, key] = ["username", "client_certificate_pem", "client_private_key_pem"].map(text);
  const reserved = ["content-type", "content-md5", ...username === void 0 ? [] : ["authorization"]];
  const clash = reserved.find((name) => headers.has(name));
  if (clash !== void 0)
    throw new UserError(`The backend sets the header "${clash}" itself: take it out of "headers".`);
  if (username !== void 0) {
    headers.set("authorization", `Basic ${Buffer.from(`${username}:${text("password") ?? ""}`).toString("base64")}`);
  }
  if (cert === void 0 !== (key === void 0)) {
    throw new UserError('The backend needs both "client_certificate_pem" and "client_private_key_pem", or neither.');
  }
  return {
    environment: settings.context.environment,
    headers: Object.fromEntries(headers),
    retries: count("retry_max") ?? 2,
    retryDelayMilliseconds: (count("retry_wait_min") ?? 1) * 1e3,
    maximumRetryDelayMilliseconds: (count("retry_wait_max") ?? 30) * 1e3,
    tls: {
      ca: text("client_ca_certificate_pem"),
      cert,
      key,
      rejectUnauthorized: !settings.flag("skip_cert_verification")
    }
  };
}
var HttpBackend = class {
  location;
  checkpointSeconds = 3;
  #options;
  #update;
  #lock;
  #unlock;
  #held;
  constructor(settings) {
    if (settings.context.workspace !== DEFAULT_WORKSPACE) {
      throw new UserError('The "http" backend has no workspaces. Give each state its own "address".');
    }
    const method = (name, usual) => settings.text(name, variableFor(name)) ?? usual;
    const operation = (verb) => {
      const name = `${verb}_address`;
      const address = settings.text(name, variableFor(name));
      return address ? { url: parseAddress(address, name), method: method(`${verb}_method`, verb.toUpperCase()) } : void 0;
    };
    const url = parseAddress(settings.required("address", variableFor("address")), "address");
    const query = url.search && `?${createHash("sha256").update(url.search).digest("hex").slice(0, 12)}`;
    this.location = printableUrl(url) + query;
    this.#options = requestOptions(settings);
    this.#update = { url, method: method("update_method", "POST") };
    this.#lock = operation("lock");
    this.#unlock = operation("unlock");
  }
  async read() {
    const response = await request(this.#update.url, this.#options);
    const wasRedirected = new URL(response.url).origin !== this.#update.url.origin;
    if (response.status === 204 || response.status === 404 && !wasRedirected) return void 0;
    if (response.status !== 200) throw refusal(`read the state at ${this.location}`, response);
    const promised = response.headers.get("content-md5");
    if (promised !== void 0 && promised !== md5(response.body)) {
      throw new UserError(`The state from ${this.location} does not match its Content-MD5 header.`);
    }
    return stateIn(response);
  }
  async write(bytes) {
    const url = new URL(this.#update.url);
    if (this.#held !== void 0) url.searchParams.set("ID", this.#held.ID);
    const response = await this.#send({ ...this.#update, url }, bytes);
    if (![200, 201, 204].includes(response.status)) throw refusal(`write the state at ${this.location}`, response);
  }
  async lock(info) {
    if (this.#lock === void 0) return info.ID;
    const response = await this.#send(this.#lock, JSON.stringify(info));
    if (response.status === 409 || response.status === 423) {
      const holder = parseLockInfo(response.body);
      if (holder?.ID !== info.ID) throw new StateLockedError(this.location, holder);
    } else if (response.status !== 200) {
      throw refusal(`lock the state at ${this.location}`, response);
    }
    this.#held = info;
    return info.ID;
  }
  async unlock(id) {
    if (this.#unlock === void 0) return;
    const response = await this.#send(this.#unlock, JSON.stringify(this.#held?.ID === id ? this.#held : { ID: id }));
    if (response.status !== 200) throw refusal(`release the lock ${id} on the state at ${this.location}`, response);
    this.#held = void 0;
  }
  /** Follows only a redirect that repeats the request: any other could pass a sign-in page off as success. */
  async #send({ method, url }, body) {
    const headers = { ...this.#options.headers, "content-type": "application/json", "content-md5": md5(body) };
    const options = { ...this.#options, method, headers, body, followRedirects: false };
    const response = await request(url, options);
    const target = response.headers.get("location");
    if (response.status !== 307 && response.status !== 308 || target === void 0) return response;
    const next = new URL(target, url);
    return next.origin === url.origin ? request(next, options) : response;
  }
};
export {
  HTTP_BACKEND
};
