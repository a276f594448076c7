import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  namesIn
} from "./planner-install-cli-configuration.js";
import {
  readOptionalFile
} from "./language-expressions-calls.js";
import {
  download,
  printableUrl,
  request
} from "./system-http.js";
import {
  runProcess
} from "./system-process.js";
import {
  UserError
} from "./system-errors.js";

// src/planner/install/hosts.ts
import { join } from "node:path";
import { rootCertificates } from "node:tls";
import { domainToASCII } from "node:url";
var MAXIMUM_DOCUMENT_BYTES = 64 * 1024 ** 2;
var PROGRESS_MILLISECONDS = 2e3;
function isDocument(json) {
  return typeof json === "object" && json !== null && !Array.isArray(json);
}
function documentsIn(json) {
  return Array.isArray(json) ? json.filter(isDocument) : [];
}
function textsIn(json) {
  return Array.isArray(json) ? json.filter((item) => typeof item === "string") : [];
}
function documentOf({ body, url }) {
  try {
    const json = JSON.parse(body.toString());
    if (isDocument(json)) return json;
  } catch {
  }
  throw new UserError(`${printableUrl(url)} did not answer with a JSON object.`);
}
function linkIn(base, link, field) {
  const url = typeof link === "string" && link !== "" && URL.canParse(link, String(base)) ? new URL(link, base) : void 0;
  if (url?.protocol === "https:" || url?.protocol === "http:" && new URL(base).protocol === "http:") return url;
  throw new UserError(`${printableUrl(base)} gave no usable HTTPS address for "${field}".`);
}
var Hosts = class {
  #configuration;
  #surroundings;
  #options;
  #discovered = /* @__PURE__ */ new Map();
  #tokens = /* @__PURE__ */ new Map();
  constructor(configuration, surroundings) {
    this.#configuration = configuration;
    this.#surroundings = surroundings;
    this.#options = requestOptions(surroundings.environment);
  }
  /** The base address of a service such as `providers.v1`, with a final slash. */
  async service(host, id) {
    const forced = this.#configuration.services.get(host);
    const discovery = this.#discovered.get(host) ?? (forced === void 0 ? this.#discover(host) : void 0);
    if (discovery !== void 0) this.#discovered.set(host, discovery);
    const found = await discovery;
    const link = found === void 0 ? forced?.get(id) : found.services[id];
    if (link === void 0) throw new UserError(`The host ${host} offers no ${id.replace(/s\.v1$/, "")} registry.`);
    const url = linkIn(found?.base ?? (String(link).startsWith("http:") ? String(link) : `https://${host}/`), link, id);
    if (!url.pathname.endsWith("/")) url.pathname += "/";
    return url;
  }
  async #discover(host) {
    const response = await this.get(`https://${host}/.well-known/terraform.json`, host);
    return response === void 0 ? { base: "", services: {} } : { base: response.url, services: documentOf(response) };
  }
  /** Absent on a 404. The request carries the credentials of `host`, if one is given. */
  async get(url, host) {
    const headers = await this.#headers(host);
    const response = await request(url, { ...this.#options, headers, maximumBytes: MAXIMUM_DOCUMENT_BYTES });
    const { status } = response;
    if (status === 404) return void 0;
    if (status >= 200 && status <= 299) return response;
    const isRefusal = host !== void 0 && (status === 401 || status === 403);
    const variable = `TF_TOKEN_${host?.replaceAll("-", "__").replaceAll(".", "_")}`;
    const remedy = headers.authorization ? "Check its token" : `Set ${variable}, or add a credentials block`;
    throw new UserError(`${printableUrl(url)} answered HTTP ${status}.${isRefusal ? ` ${remedy} for ${host}.` : ""}`);
  }
  /** Streams a package to `path`, and gives its SHA-256 in hex. A slow one reports its progress. */
  async download(url, path, progress, host) {
    let reported = Date.now();
    const onProgress = (received, total) => {
      if (Date.now() - reported < PROGRESS_MILLISECONDS) return;
      reported = Date.now();
      const megabytes = (bytes) => (bytes / 1e6).toFixed(1);
      progress(`${megabytes(received)}${total === void 0 ? "" : ` of ${megabytes(total)}`} MB`);
    };
    return (await download(url, path, { ...this.#options, headers: await this.#headers(host), onProgress })).sha256;
  }
  async #headers(host) {
    if (host === void 0) return {};
    const finding = this.#tokens.get(host) ?? this.#findToken(host);
    this.#tokens.set(host, finding);
    const token = await finding;
    return token ? { authorization: `Bearer ${token.trim()}` } : {};
  }
  async #findToken(host) {
    const wanted = host.replace(/^[^:]+/, domainToASCII);
    for (const [name, token] of Object.entries(this.#surroundings.environment)) {
      const named = /^TF_TOKEN_(.+)$/.exec(name)?.[1]?.replaceAll("__", "-").replaceAll("_", ".").toLowerCase();
      if (token && (named === wanted || named === host)) return token;
    }
    return this.#configuration.tokens.get(host) ?? this.#askHelper(host);
  }
  async #askHelper(host) {
    const { credentialsHelper: helper, impliedMirrors } = this.#configuration;
    if (helper === void 0) return void 0;
    const name = `terraform-credentials-${helper.name}`;
    const [program] = impliedMirrors.slice(1).flatMap(
      (folder) => namesIn(folder).filter((file) => file === name || file.startsWith(`${name}_v`)).map((file) => join(folder, file))
    );
    if (program === void 0) throw new UserError(`The credentials helper ${name} is not in ~/.terraform.d/plugins.`);
    const { status, stdout, stderr } = await runProcess(program, [...helper.args, "get", host], this.#surroundings);
    if (status !== 0) throw new UserError(`The credentials helper ${name} failed for ${host}: ${stderr.trim()}`);
    const { token } = documentOf({ status, headers: /* @__PURE__ */ new Map(), body: stdout, url: `file://${program}` });
    return typeof token === "string" ? token : void 0;
  }
};
function requestOptions(environment) {
  const count = (name) => /^\d+$/.test(environment[name] ?? "") ? Number(environment[name]) : void 0;
  const extraRoots = environment.SSL_CERT_FILE ? readOptionalFile(environment.SSL_CERT_FILE) : void 0;
  return {
    environment,
    retries: count("TF_REGISTRY_DISCOVERY_RETRY"),
    timeoutSeconds: count("TF_REGISTRY_CLIENT_TIMEOUT"),
    tls: extraRoots === void 0 ? void 0 : { ca: [...rootCertificates, extraRoots].join("\n") }
  };
}

export {
  isDocument,
  documentsIn,
  textsIn,
  documentOf,
  linkIn,
  Hosts
};
