import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  joinSubdirectories,
  parseModuleSource
} from "./planner-install-module-source.js";
import {
  compareVersions,
  parseVersion,
  satisfies
} from "./language-versions.js";
import {
  Hosts,
  documentOf,
  documentsIn,
  textsIn
} from "./planner-install-hosts-2.js";
import {
  readCliConfiguration
} from "./planner-install-cli-configuration.js";
import {
  readOptionalFile
} from "./language-expressions-calls.js";
import "./language-findings.js";
import "./language-diagnostics.js";
import "./language-hcl-expression-parser.js";
import "./language-values-convert.js";
import "./language-dialect.js";
import "./language-values-marks.js";
import "./language-functions-definition.js";
import {
  printableUrl
} from "./system-http.js";
import "./language-values-construct.js";
import {
  Git
} from "./system-git.js";
import "./system-process.js";
import "./language-values-ordering.js";
import "./language-suggestion.js";
import {
  MODULE_LIMITS,
  unpack
} from "./planner-install-archives-2.js";
import {
  hashFile
} from "./system-files.js";
import "./language-quote.js";
import {
  UserError
} from "./system-errors.js";
import "./runtime.js";

// src/planner/install/module-download.ts
import { join as join2 } from "node:path";

// src/planner/install/module-git.ts
import { existsSync } from "node:fs";
import { mkdir, readdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
async function checkOut(source, destination, scratch, environment) {
  const url = new URL(source);
  const reference = url.searchParams.get("ref") || "HEAD";
  const sshKey = url.searchParams.get("sshkey")?.replaceAll(" ", "+");
  for (const name of ["ref", "sshkey", "depth"]) url.searchParams.delete(name);
  if (/^[-+]|[\s:*]/.test(reference)) throw new UserError('Its "ref" is not a branch, a tag or a commit.');
  await mkdir(destination);
  const git = new Git(destination, { ...environment, ...sshKey && await sshCommand(sshKey, scratch, environment) });
  const run = async (...args) => {
    const { status, stderr } = await git.attempt(args);
    if (status !== 0) throw new UserError(`git ${args[0]} failed: ${stderr.trim().replace(/\/\/[^/@\s]*@/g, "//")}`);
  };
  await run("init", "--quiet", "--template=");
  await run("remote", "add", "--", "origin", url.href);
  const shallow = await git.attempt(["fetch", "--quiet", "--depth=1", "--no-tags", "origin", reference]);
  let commit = "FETCH_HEAD";
  if (shallow.status !== 0) {
    await run("fetch", "--quiet", "--tags", "origin", ...reference === "HEAD" ? ["HEAD"] : []);
    if (reference !== "HEAD") commit = await resolveReference(git, reference);
  }
  await run("checkout", "--quiet", "--detach", commit);
  if (existsSync(join(destination, ".gitmodules"))) await run("submodule", "update", "--quiet", "--init", "--recursive");
  await removeRepositories(destination);
}
async function resolveReference(git, reference) {
  for (const name of [reference, `origin/${reference}`]) {
    const { status, stdout } = await git.attempt(["rev-parse", "--verify", "--quiet", `${name}^{commit}`]);
    if (status === 0) return stdout.toString().trim();
  }
  throw new UserError(`The repository has no branch, tag or commit "${reference}".`);
}
async function sshCommand(key, scratch, environment) {
  const path = join(scratch, "ssh-key");
  await writeFile(path, Buffer.from(key, "base64"), { mode: 384 });
  return { PLANSEAL_SSH_KEY: path, GIT_SSH_COMMAND: `${environment.GIT_SSH_COMMAND || "ssh"} -i "$PLANSEAL_SSH_KEY"` };
}
async function removeRepositories(directory) {
  for (const entry of await readdir(directory, { withFileTypes: true })) {
    if (entry.name === ".git") await rm(join(directory, entry.name), { recursive: true, force: true });
    else if (entry.isDirectory()) await removeRepositories(join(directory, entry.name));
  }
}

// src/planner/install/module-download.ts
var MAXIMUM_FORWARDS = 10;
var ARCHIVE_EXTENSION = /\.(zip|tar\.gz|tgz|tar|tar\.bz2|tbz2|tar\.xz|txz)$/;
var ARCHIVE_FORMATS = /* @__PURE__ */ new Map([
  ["zip", "zip"],
  ["tar", "tar"],
  ["tar.gz", "tar.gz"],
  ["tgz", "tar.gz"]
]);
var CHECKSUM_ALGORITHMS = /* @__PURE__ */ new Map([
  [32, "md5"],
  [40, "sha1"],
  [64, "sha256"],
  [128, "sha512"]
]);
var ModuleDownloader = class {
  #surroundings;
  #hosts;
  #answers = /* @__PURE__ */ new Map();
  constructor(surroundings) {
    this.#surroundings = surroundings;
    this.#hosts = new Hosts(readCliConfiguration(surroundings), surroundings);
  }
  /** The newest version that the constraints allow, and where its package is. */
  async resolve(module, constraints) {
    const listing = await this.#askRegistry(module, "versions");
    if (listing === void 0) throw new UserError(`The registry ${module.host} has no module ${module.name}.`);
    const [described] = documentsIn(documentOf(listing).modules);
    const releases = textsIn(documentsIn(described?.versions).map(({ version: version2 }) => version2)).flatMap((text) => [parseVersion(text)].flatMap((version2) => version2 ? [{ text, version: version2 }] : [])).sort((a, b) => compareVersions(a.version, b.version));
    const isExact = constraints.some(({ operator }) => operator === "=");
    const version = releases.findLast(
      (each) => (isExact || each.version.prerelease === "") && satisfies(each.version, constraints)
    )?.text;
    if (version === void 0) {
      const newest = releases.slice(-5).map(({ text }) => text);
      throw new UserError(
        `No release of ${module.address} matches its "version". The newest are: ${newest.join(", ") || "none"}.`
      );
    }
    const answer = await this.#askRegistry(module, `${version}/download`);
    const location = answer && (answer.headers.get("x-terraform-get") ?? documentOf(answer).location);
    if (answer === void 0 || typeof location !== "string") {
      throw new UserError(`The registry does not say where ${module.address} ${version} is.`);
    }
    return { ...this.#forwardedTo(location, answer.url), version };
  }
  /** Fetches into `destination`, and gives the subdirectory that a forwarding server named, if any. */
  async download(found, destination, scratch, forwards = 0) {
    if (found.kind === "git") {
      await checkOut(found.url, destination, scratch, this.#surroundings.environment);
      return "";
    }
    const url = this.#withNetrc(found.url);
    const archive = url.searchParams.get("archive") ?? ARCHIVE_EXTENSION.exec(url.pathname)?.[1];
    if (archive !== void 0 && archive !== "false") {
      await this.#downloadArchive(url, archive, destination, scratch);
      return "";
    }
    if (forwards >= MAXIMUM_FORWARDS) throw new UserError(`It is forwarded more than ${MAXIMUM_FORWARDS} times.`);
    url.searchParams.set("terraform-get", "1");
    const answer = await this.#hosts.get(url);
    const location = answer && (answer.headers.get("x-terraform-get") ?? metaLocation(answer.body.toString()));
    if (answer === void 0 || !location) {
      throw new UserError(`${printableUrl(url)} is not an archive, and names no other source in X-Terraform-Get.`);
    }
    const next = this.#forwardedTo(location, answer.url);
    return joinSubdirectories(await this.download(next.package, destination, scratch, forwards + 1), next.subdirectory);
  }
  #askRegistry({ host, name, address }, path) {
    const key = `${address}/${path}`;
    const answer = this.#answers.get(key) ?? this.#hosts.service(host, "modules.v1").then((base) => this.#hosts.get(new URL(`${name}/${path}`, base), host));
    this.#answers.set(key, answer);
    return answer;
  }
  #forwardedTo(location, base) {
    const isRelative = /^\.{0,2}\//.test(location);
    const text = isRelative ? new URL(location, base).href : location;
    const { package: found, subdirectory } = parseModuleSource(text, this.#surroundings.dialect);
    if ("url" in found && found.url.protocol !== "file:") return { package: found, subdirectory };
    throw new UserError("The server points to something other than a remote package.");
  }
  async #downloadArchive(source, archive, destination, scratch) {
    const format = ARCHIVE_FORMATS.get(archive);
    if (format === void 0) {
      throw new UserError(
        `The built-in engine unpacks zip, tar and tar.gz, not ${archive}. Use the engine "tofu" or "terraform".`
      );
    }
    const checksum = source.searchParams.get("checksum")?.replace(/^(md5|sha\d+):/, "").toLowerCase();
    const algorithm = CHECKSUM_ALGORITHMS.get(checksum?.length ?? 0);
    if (checksum !== void 0 && algorithm === void 0) throw new UserError('Its "checksum" is not a digest in hex.');
    const url = new URL(source);
    url.search = url.search.slice(1).split("&").filter((pair) => !/^(archive|checksum)=/.test(pair)).join("&");
    const file = join2(scratch, "archive");
    const progress = (text) => this.#surroundings.log?.(`Downloading ${printableUrl(url)}: ${text}`);
    await this.#hosts.download(url, file, progress);
    if (algorithm !== void 0 && await hashFile(file, algorithm) !== checksum) {
      throw new UserError('The download does not match the "checksum" in its source.');
    }
    await unpack(file, format, destination, MODULE_LIMITS);
  }
  /** Adds the login that `.netrc` has for the URL's host. */
  #withNetrc(source) {
    const { NETRC: named, HOME: home } = this.#surroundings.environment;
    const path = named || home && join2(home, ".netrc");
    const url = new URL(source);
    const entries = (path && url.username === "" ? readOptionalFile(path) ?? "" : "").split(
      /(?:^|\s)(?:machine\s+|default\b)/
    );
    const entry = entries.find((text) => [url.host, url.hostname].includes(text.split(/\s/, 1)[0] ?? ""));
    if (entry === void 0) return url;
    url.username = encodeURIComponent(/\slogin\s+(\S+)/.exec(entry)?.[1] ?? "");
    url.password = encodeURIComponent(/\spassword\s+(\S+)/.exec(entry)?.[1] ?? "");
    return url;
  }
};
function metaLocation(page) {
  const tag = page.match(/<meta\s[^<>]*>/gi)?.find((each) => /name=["']terraform-get["']/i.test(each));
  return /content=(["'])(.*?)\1/i.exec(tag ?? "")?.[2]?.replaceAll("&amp;", "&");
}
export {
  ModuleDownloader
};
