import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  REGISTRY_HOSTS
} from "./language-dialect.js";
import {
  UserError
} from "./system-errors.js";

// src/planner/install/module-source.ts
import { isAbsolute, posix } from "node:path";
import { fileURLToPath } from "node:url";
var REGISTRY_ADDRESS = /^(?:([\p{L}\p{N}][\p{L}\p{N}.:-]*)\/)?(\w[\w-]*\/\w[\w-]*\/[a-zA-Z\d]+)$/u;
var GIT_HOSTS = /^(github\.com|bitbucket\.org)\//;
var GIT_SCHEMES = /* @__PURE__ */ new Set(["https:", "http:", "ssh:", "git:", "file:"]);
var BUCKET_HOSTS = /^[^/]*\.(amazonaws|googleapis)\.com\//;
function parseModuleSource(text, dialect) {
  const [, forced, rest = ""] = /^(?:([a-z\d]+)::)?(.*)$/s.exec(text) ?? [];
  const [, path = "", query = ""] = /^([^?]*)(.*)$/s.exec(rest) ?? [];
  const split = path.indexOf("//", path.includes("://") ? path.indexOf("://") + 3 : 0);
  const location = split < 0 ? path : path.slice(0, split);
  const within = (found, folder = "") => ({
    package: found,
    subdirectory: joinSubdirectories(folder, split < 0 ? "" : path.slice(split + 2))
  });
  if (forced !== void 0 && !["git", "http", "https", "file"].includes(forced)) throw unsupported(`${forced}::`);
  if (GIT_HOSTS.test(location)) {
    const [host2, owner, repository2, ...folders] = location.split("/");
    if (!owner || !repository2) throw new UserError(`A source on ${host2} must name an owner and a repository.`);
    return within(git(`https://${host2}/${owner}/${repository2.replace(/\.git$/, "")}.git${query}`), folders.join("/"));
  }
  const [, user, host, repository] = /^([\w.-]+)@([^:/]+):\/?(.+)$/.exec(location) ?? [];
  if (repository !== void 0 && (forced === "git" || user === "git")) {
    return within(git(`ssh://${user}@${host}/${repository}${query}`));
  }
  if (forced === "git") return within(git(`${isAbsolute(location) ? "file://" : ""}${location}${query}`));
  if (isAbsolute(location)) return within({ kind: "path", address: location });
  if (BUCKET_HOSTS.test(location)) throw unsupported("S3 and GCS");
  const [, registry = REGISTRY_HOSTS[dialect], name] = REGISTRY_ADDRESS.exec(location) ?? [];
  if (name !== void 0 && query === "" && forced === void 0 && /[.:]/.test(registry)) {
    const lowered = registry.toLowerCase();
    return within({ kind: "registry", host: lowered, name, address: `${lowered}/${name}` });
  }
  const url = urlOf(location + query);
  if (url.protocol === "file:" && url.host === "") return within({ kind: "path", address: fileURLToPath(url) });
  if (url.protocol === "git:" || url.protocol === "ssh:") return within(git(url.href));
  if (url.protocol !== "https:" && url.protocol !== "http:") throw unsupported(url.protocol);
  return within({ kind: "http", url, address: location + query });
}
function moduleSourceText({ package: { address }, subdirectory }) {
  return subdirectory === "" ? address : address.replace(/\?|$/, (end) => `//${subdirectory}${end}`);
}
function joinSubdirectories(outer, inner) {
  const joined = posix.join(".", outer, inner).replace(/\/$/, "");
  if (joined === ".." || joined.startsWith("../")) throw new UserError("Its subdirectory lies outside its package.");
  return joined === "." ? "" : joined;
}
function git(address) {
  const url = urlOf(address);
  if (!GIT_SCHEMES.has(url.protocol)) throw unsupported(`git::${url.protocol}`);
  return { kind: "git", url, address: `git::${address}` };
}
function urlOf(text) {
  if (URL.canParse(text)) return new URL(text);
  throw new UserError('Its source is not a registry address or a URL. A local path must start with "./" or "../".');
}
function unsupported(kind) {
  return new UserError(`The built-in engine does not fetch ${kind} sources. Use the engine "tofu" or "terraform".`);
}

export {
  parseModuleSource,
  moduleSourceText,
  joinSubdirectories
};
