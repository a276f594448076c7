import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  reattachedProvider
} from "./planner-providers-reattach.js";
import {
  LOCK_FILE_NAME,
  isProviderSource,
  lockFileBlocks,
  modulesOf,
  readLockFile,
  writeLockFile
} from "./engines-builtin-remote-state.js";
import {
  dataDirectory
} from "./engines-root-paths.js";
import {
  Semaphore
} from "./system-semaphore.js";
import {
  joinSubdirectories,
  moduleSourceText,
  parseModuleSource
} from "./planner-install-module-source.js";
import {
  compareVersions,
  constraintsText,
  parseConstraints,
  parseVersion,
  satisfies,
  satisfiesAsProvider,
  versionText
} from "./language-versions.js";
import {
  methodServes,
  namesIn,
  readCliConfiguration
} from "./planner-install-cli-configuration.js";
import {
  readOptionalFile
} from "./language-expressions-calls.js";
import {
  positionAt
} from "./language-diagnostics.js";
import {
  REGISTRY_HOSTS
} from "./language-dialect.js";
import {
  BUILTIN_PROVIDER,
  providerText
} from "./language-addresses.js";
import {
  compareStrings
} from "./language-values-ordering.js";
import {
  hashFile,
  isInside,
  writeAtomically
} from "./system-files.js";
import {
  UserError,
  codeOf,
  messageOf
} from "./system-errors.js";

// src/engines/builtin/install.ts
import { existsSync } from "node:fs";
import { join as join8, resolve as resolve3 } from "node:path";

// src/planner/install/modules.ts
import { realpathSync, statSync } from "node:fs";
import { cp, mkdir, mkdtemp, rename, rm } from "node:fs/promises";
import { join, relative, resolve } from "node:path";
var PARALLEL_DOWNLOADS = 6;
var downloads = new Semaphore(PARALLEL_DOWNLOADS);
function moduleFetcher(options) {
  let installer;
  return async (request) => {
    try {
      installer ??= new ModuleInstaller(options);
      return await installer.install(request);
    } catch (error) {
      if (!(error instanceof UserError) && codeOf(error) === void 0) throw error;
      const { key, range } = request;
      const place = range === void 0 ? "" : ` (${range.file.name}, line ${positionAt(range.file, range.start).line})`;
      throw new UserError(`Cannot install the module "${key}"${place}. ${messageOf(error)}`);
    }
  };
}
var ModuleInstaller = class {
  #options;
  #directory;
  #manifest;
  /** By address: many calls of one package download it once. */
  #packages = /* @__PURE__ */ new Map();
  #downloader;
  #saved = Promise.resolve();
  constructor(options) {
    this.#options = options;
    this.#directory = resolve(options.directory, options.environment.TF_DATA_DIR || ".terraform", "modules");
    this.#manifest = readManifest(join(this.#directory, "modules.json"));
  }
  async install({ key, source: text, version: constraintText }) {
    const { directory: root, dialect, upgrade, offline, log } = this.#options;
    if (!/^[^./\\][^/\\]*$/.test(key)) throw new UserError("Its name is not a valid identifier.");
    const source = parseModuleSource(text, dialect);
    const { package: named } = source;
    if (named.kind === "path") return relative(root, moduleDirectory(named.address, source.subdirectory));
    const constraints = constraintText?.trim() ? parseConstraints(constraintText) : [];
    if (constraints === void 0) throw new UserError(`"${constraintText}" is not a valid version constraint.`);
    const installed = upgrade ? void 0 : this.#installed(key, source, constraints);
    if (installed !== void 0) return installed;
    if (offline) throw new UserError("The plan does not carry it.");
    this.#downloader ??= import("./planner-install-module-download.js").then(
      ({ ModuleDownloader }) => new ModuleDownloader(this.#options)
    );
    const downloader = await this.#downloader;
    const release = named.kind === "registry" ? await downloader.resolve(named, constraints) : { package: named, subdirectory: "", version: void 0 };
    log?.(`Downloading ${[printable(named), release.version ?? []].flat().join(" ")} for module "${key}"`);
    if (this.#manifest.delete(key)) await this.#save();
    const destination = join(this.#directory, key);
    const forwarded = await this.#place(release.package, destination, downloader);
    const inner = joinSubdirectories(release.subdirectory, source.subdirectory);
    const found = relative(root, moduleDirectory(destination, joinSubdirectories(forwarded, inner)));
    this.#manifest.set(key, { Key: key, Source: moduleSourceText(source), Version: release.version, Dir: found });
    await this.#save();
    return found;
  }
  #installed(key, source, constraints) {
    const entry = this.#manifest.get(key);
    if (entry?.Source !== moduleSourceText(source)) return void 0;
    const version = parseVersion(entry.Version ?? "");
    if (source.package.kind === "registry" && (version === void 0 || !satisfies(version, constraints)))
      return void 0;
    const directory = resolve(this.#options.directory, entry.Dir);
    return isInside(join(this.#directory, key), directory) && namesIn(directory).length > 0 ? entry.Dir : void 0;
  }
  async #place(wanted, destination, downloader) {
    const earlier = this.#packages.get(wanted.address);
    if (earlier === void 0) {
      const fetching = downloads.run(
        () => this.#replace(destination, (files, scratch) => downloader.download(wanted, files, scratch))
      );
      const fetched = fetching.then((subdirectory2) => ({ directory: destination, subdirectory: subdirectory2 }));
      this.#packages.set(wanted.address, fetched);
      return (await fetched).subdirectory;
    }
    const { directory, subdirectory } = await earlier;
    await this.#replace(destination, (files) => cp(directory, files, { recursive: true, verbatimSymlinks: true }));
    return subdirectory;
  }
  /** `destination` never holds a part of a package. */
  async #replace(destination, fill) {
    await mkdir(this.#directory, { recursive: true });
    const scratch = await mkdtemp(join(this.#directory, ".partial-"));
    try {
      const result = await fill(join(scratch, "files"), scratch);
      await rm(destination, { recursive: true, force: true });
      await rename(join(scratch, "files"), destination);
      return result;
    } finally {
      await rm(scratch, { recursive: true, force: true });
    }
  }
  #save() {
    const write = () => {
      const entries = [...this.#manifest.values()].sort((a, b) => compareStrings(a.Key, b.Key));
      return writeAtomically(join(this.#directory, "modules.json"), JSON.stringify({ Modules: entries }));
    };
    this.#saved = this.#saved.then(write, write);
    return this.#saved;
  }
};
function readManifest(path) {
  const manifest = /* @__PURE__ */ new Map([["", { Key: "", Source: "", Dir: "." }]]);
  try {
    for (const { Key, Source, Version, Dir } of JSON.parse(readOptionalFile(path) ?? "").Modules) {
      if ([Key, Source, Version ?? "", Dir].every((field) => typeof field === "string")) {
        manifest.set(Key, { Key, Source, Version, Dir });
      }
    }
  } catch {
  }
  return manifest;
}
function moduleDirectory(top, subdirectory) {
  let directory = top;
  for (const part of subdirectory.split("/").filter(Boolean)) {
    const [before = "", after] = part.split("*");
    const names = after === void 0 ? [part] : namesIn(directory).filter((name) => name.startsWith(before) && name.endsWith(after));
    if (names.length !== 1) throw new UserError(`"${subdirectory}" must match exactly one directory of its package.`);
    directory = join(directory, ...names);
  }
  if (!statSync(directory, { throwIfNoEntry: false })?.isDirectory()) {
    throw new UserError(
      subdirectory === "" ? "Its directory does not exist." : `Its package has no directory "${subdirectory}".`
    );
  }
  if (!isInside(realpathSync(top), realpathSync(directory)))
    throw new UserError("Its subdirectory lies outside its package.");
  return directory;
}
function printable(found) {
  return "url" in found ? `${found.url.protocol}//${found.url.host}${found.url.pathname}` : found.address;
}

// src/planner/install/providers.ts
import { mkdir as mkdir3, realpath, rm as rm3, symlink } from "node:fs/promises";
import { dirname as dirname2, join as join7, resolve as resolve2 } from "node:path";

// src/planner/providers/cache.ts
import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join as join2 } from "node:path";
var FORMAT = "planseal-provider-cache-1";
var CHECKSUM_BYTES = 32;
var ProviderCache = class {
  #directory;
  /** Without a directory, nothing is kept. */
  constructor(directory) {
    this.#directory = directory;
  }
  async read(kind, key) {
    const path = this.#pathOf(kind, key);
    const entry = path === void 0 ? void 0 : await readFile(path).catch(() => void 0);
    if (entry === void 0) return void 0;
    const content = entry.subarray(CHECKSUM_BYTES);
    return checksum(kind, key, content).equals(entry.subarray(0, CHECKSUM_BYTES)) ? content : void 0;
  }
  /** A cache that cannot be written only makes the next run slower, so this never fails. */
  async write(kind, key, content) {
    const path = this.#pathOf(kind, key);
    if (path === void 0) return;
    await writeAtomically(path, Buffer.concat([checksum(kind, key, content), content])).catch(() => {
    });
  }
  #pathOf(kind, key) {
    return this.#directory && join2(this.#directory, kind, createHash("sha256").update(key).digest("hex"));
  }
};
function checksum(kind, key, content) {
  return createHash("sha256").update(JSON.stringify([FORMAT, kind, key])).update(content).digest();
}

// src/planner/install/installation-methods.ts
import { join as join4 } from "node:path";

// src/planner/install/filesystem-mirror.ts
import { join as join3 } from "node:path";
function filesystemMirror(directory, ownPlatform) {
  const packages = (source, platform) => {
    const folder = join3(directory, source);
    const prefix = `terraform-provider-${source.split("/").at(-1)}_`;
    const suffix = `_${platform}.zip`;
    const found = /* @__PURE__ */ new Map();
    for (const name of namesIn(folder)) {
      if (name.startsWith(prefix) && name.endsWith(suffix)) {
        const version = name.slice(prefix.length, -suffix.length);
        if (!found.has(version)) found.set(version, { kind: "zip", path: join3(folder, name) });
      } else if (namesIn(join3(folder, name, platform)).length > 0) {
        found.set(name, { kind: "directory", path: join3(folder, name, platform) });
      }
    }
    return found;
  };
  return {
    name: directory,
    versions: async (source) => [...packages(source, ownPlatform).keys()],
    locate: async (source, version, platform) => packages(source, platform).get(version)
  };
}

// src/planner/install/installation-methods.ts
function packageSources(configuration, surroundings, platform, log) {
  let hosts;
  const connect = () => hosts ??= import("./planner-install-hosts.js").then(({ Hosts }) => new Hosts(configuration, surroundings));
  const open = async ({ kind, location }) => {
    switch (kind) {
      case "filesystem_mirror":
        return filesystemMirror(location, platform);
      case "network_mirror":
        return (await import("./planner-install-network-mirror.js")).networkMirror(location, await connect());
      case "direct":
        return (await import("./planner-install-provider-registry.js")).providerRegistry(await connect(), surroundings.environment, log);
      case "oci_mirror":
        throw new UserError('The built-in engine does not support oci_mirror. Use the engine "tofu".');
      case "dev_overrides":
        throw new UserError("The built-in engine does not support dev_overrides. Use TF_REATTACH_PROVIDERS.");
    }
  };
  return (source) => {
    const { methods, impliedMirrors } = configuration;
    if (methods !== void 0) return Promise.all(methods.filter((method) => methodServes(method, source)).map(open));
    const local = impliedMirrors.filter((folder) => namesIn(join4(folder, source)).length > 0);
    if (local.length === 0) return Promise.all([open({ kind: "direct", location: "" })]);
    return Promise.all(local.map((location) => open({ kind: "filesystem_mirror", location })));
  };
}

// src/planner/install/package-hash.ts
import { createHash as createHash2 } from "node:crypto";
import { readdirSync, realpathSync as realpathSync2, statSync as statSync2 } from "node:fs";
import { join as join5 } from "node:path";
var REMEMBERED_BYTES = 1024 ** 2;
var THREADED_BYTES = 64 * 1024 ** 2;
var MAXIMUM_DEPTH = 40;
var HASHING_THREAD = `
const { parentPort, workerData } = require('node:worker_threads')
const { openSync, readSync, closeSync } = require('node:fs')
const hash = require('node:crypto').createHash('sha256')
const buffer = Buffer.allocUnsafe(1 << 18)
const file = openSync(workerData, 'r')
for (let size; (size = readSync(file, buffer)) > 0; ) hash.update(buffer.subarray(0, size))
closeSync(file)
parentPort.postMessage(hash.digest('hex'))
`;
var known = /* @__PURE__ */ new Map();
function hashOfDigests(digests) {
  const lines = [...digests].sort(([a], [b]) => compareStrings(a, b)).map(([name, digest]) => `${digest}  ${name}
`);
  return `h1:${createHash2("sha256").update(lines.join("")).digest("base64")}`;
}
async function hashPackage(directory, cache) {
  const files = filesIn(directory);
  if (files.reduce((sum, [, { size }]) => sum + Number(size), 0) < REMEMBERED_BYTES) return hashFiles(directory, files);
  const key = identityOf(directory, files);
  const hashing = known.get(key) ?? cache.read("hashes", key).then(async (stored) => {
    if (stored !== void 0) return stored.toString();
    const hash = await hashFiles(directory, files);
    if (identityOf(directory, filesIn(directory)) !== key)
      throw new UserError(`${directory} changed while it was read.`);
    await cache.write("hashes", key, Buffer.from(hash));
    return hash;
  });
  known.set(key, hashing);
  hashing.catch(() => known.delete(key));
  return hashing;
}
async function rememberHash(directory, hash, cache) {
  const key = identityOf(directory, filesIn(directory));
  known.set(key, Promise.resolve(hash));
  await cache.write("hashes", key, Buffer.from(hash));
}
function filesIn(directory, prefix = "", depth = 0) {
  if (depth > MAXIMUM_DEPTH) throw new UserError(`${directory} is nested more than ${MAXIMUM_DEPTH} deep.`);
  return readdirSync(directory).sort().flatMap((name) => {
    const stats = statSync2(join5(directory, name), { bigint: true });
    if (stats.isDirectory()) return filesIn(join5(directory, name), `${prefix}${name}/`, depth + 1);
    if (!stats.isFile()) throw new UserError(`${join5(directory, name)} is not a regular file.`);
    return [[prefix + name, stats]];
  });
}
function identityOf(directory, files) {
  const facts = files.map(
    ([name, { dev, ino, size, mtimeNs, ctimeNs }]) => [name, dev, ino, size, mtimeNs, ctimeNs].join()
  );
  return JSON.stringify([realpathSync2(directory), facts]);
}
async function hashFiles(directory, files) {
  const digests = /* @__PURE__ */ new Map();
  for (const [name, { size }] of files) {
    digests.set(name, await (size < THREADED_BYTES ? hashFile : hashInThread)(join5(directory, name)));
  }
  return hashOfDigests(digests);
}
async function hashInThread(path) {
  const { Worker } = await import("node:worker_threads");
  return new Promise((resolve4, reject) => {
    new Worker(HASHING_THREAD, { eval: true, workerData: path, execArgv: [] }).once("message", resolve4).once("error", reject);
  });
}

// src/planner/install/package-store.ts
import { chmod, mkdir as mkdir2, mkdtemp as mkdtemp2, rename as rename2, rm as rm2 } from "node:fs/promises";
import { dirname, join as join6 } from "node:path";
var PARALLEL_DOWNLOADS2 = 6;
var downloads2 = new Semaphore(PARALLEL_DOWNLOADS2);
function matchesAny({ hash, zipHash }, hashes) {
  return hashes.includes(hash) || zipHash !== void 0 && hashes.includes(zipHash);
}
function executableIn(directory, source) {
  const stem = `terraform-provider-${source.split("/").at(-1)}`;
  const name = namesIn(directory).find(
    (file) => file === stem || file.startsWith(`${stem}_`) || file.startsWith(`${stem}.`)
  );
  if (name === void 0) throw new UserError(`Its package has no file whose name starts with ${stem}.`);
  return join6(directory, name);
}
async function storedPackage(directory, name, cache) {
  const hash = namesIn(directory).length === 0 ? void 0 : await hashPackage(directory, cache).catch(() => void 0);
  if (hash === void 0) return void 0;
  const [zipHash, ...signed] = (await cache.read("origins", `${name} ${hash}`))?.toString().split("\n") ?? [];
  return { directory, hash, zipHash, signed };
}
async function storePackage(request) {
  const { source, name, location, directory, cache } = request;
  await mkdir2(dirname(directory), { recursive: true });
  const scratch = await mkdtemp2(`${directory}.partial-`);
  try {
    const zip = location.kind === "zip" ? location.path : join6(scratch, "package.zip");
    const digest = await downloads2.run(
      () => location.kind === "zip" ? hashFile(zip) : location.download(zip, request.progress)
    );
    const zipHash = `zh:${digest}`;
    const { expected = [], signed = [] } = location.kind === "download" ? location : {};
    const corrupt = new UserError("The download does not match the checksum that was published for it.");
    const mustUnpackToTell = expected.length === 0 || expected.some((hash2) => hash2.startsWith("h1:"));
    if (!expected.includes(zipHash) && !mustUnpackToTell) throw corrupt;
    const { PROVIDER_LIMITS, unpack } = await import("./planner-install-archives.js");
    const unpacked = join6(scratch, "files");
    const digests = await unpack(zip, "zip", unpacked, PROVIDER_LIMITS);
    const hash = hashOfDigests(digests);
    if (expected.length > 0 && !matchesAny({ hash, zipHash }, expected)) throw corrupt;
    request.verify({ hash, zipHash });
    await chmod(executableIn(unpacked, source), 493);
    if ((await storedPackage(directory, name, cache))?.hash !== hash) {
      await rename2(directory, join6(scratch, "replaced")).catch(() => {
      });
      await rename2(unpacked, directory).then(
        () => rememberHash(directory, hash, cache),
        async (error) => {
          if ((await storedPackage(directory, name, cache))?.hash !== hash) throw error;
        }
      );
    }
    await cache.write("origins", `${name} ${hash}`, Buffer.from([zipHash, ...signed].join("\n")));
    return { directory, hash, zipHash, signed };
  } finally {
    await rm2(scratch, { recursive: true, force: true });
  }
}

// src/planner/install/platform.ts
var ARCHITECTURES = { x64: "amd64", arm64: "arm64" };
function providerPlatform(system = process.platform, processor = process.arch) {
  const architecture = ARCHITECTURES[processor];
  if (architecture !== void 0 && (system === "linux" || system === "darwin")) return `${system}_${architecture}`;
  throw new UserError(
    `The built-in engine runs providers on Linux and macOS, on x64 and arm64, and this is ${system} on ${processor}. Use another runner, or the engine "tofu" or "terraform".`
  );
}

// src/planner/install/providers.ts
async function installProviders(options) {
  const { directory, requirements, environment, pinned } = options;
  const isReattached = (source) => reattachedProvider(environment, source) !== void 0;
  const wanted = [...requirements.keys()].filter((source) => source !== BUILTIN_PROVIDER && !isReattached(source)).sort();
  const locks = pinned === void 0 ? readLockFile(directory) : /* @__PURE__ */ new Map();
  const outcomes = wanted.length === 0 ? [] : await new Installer(options, locks).installEach(wanted);
  const failures = outcomes.flatMap((outcome) => outcome.status === "rejected" ? [outcome.reason] : []);
  if (failures.length > 0) {
    throw failures.find((error) => !(error instanceof UserError)) ?? new UserError(failures.map(messageOf).join("\n\n"));
  }
  const results = outcomes.flatMap((outcome) => outcome.status === "fulfilled" ? [outcome.value] : []);
  const updated = new Map([
    ...[...locks].filter(([source]) => isReattached(source)),
    ...results.map(({ provider, lock }) => [provider.source, lock])
  ]);
  if (options.lockFile === "write" && pinned === void 0 && lockFileBlocks(updated) !== lockFileBlocks(locks)) {
    await writeLockFile(directory, updated);
    options.log?.(`Wrote ${LOCK_FILE_NAME}`);
  }
  return results.map(({ provider }) => provider);
}
var turns = /* @__PURE__ */ new Map();
function inTurn(key, task) {
  const result = (turns.get(key) ?? Promise.resolve()).then(task, task);
  turns.set(key, result);
  return result;
}
var Installer = class {
  #options;
  #locks;
  #platform = providerPlatform();
  #cache;
  #sourcesOf;
  /** The root's own `.terraform/providers`. */
  #ownStore;
  #store;
  constructor(options, locks) {
    const { directory, environment, cacheDirectory, log = () => {
    } } = options;
    const configuration = readCliConfiguration(options);
    this.#options = options;
    this.#locks = locks;
    this.#cache = new ProviderCache(cacheDirectory);
    this.#sourcesOf = packageSources(configuration, options, this.#platform, log);
    this.#ownStore = resolve2(directory, environment.TF_DATA_DIR || ".terraform", "providers");
    this.#store = configuration.pluginCacheDirectory ?? (cacheDirectory ? resolve2(cacheDirectory, "providers") : this.#ownStore);
  }
  installEach(sources) {
    return Promise.allSettled(sources.map((source) => this.#install(source)));
  }
  async #install(source) {
    try {
      if (!isProviderSource(source)) throw new UserError("That is not a valid provider address.");
      const constraints = (this.#options.requirements.get(source) ?? []).flatMap(readConstraints);
      const selection = await this.#select(source, constraints);
      const { version } = selection;
      const name = join7(source, version, this.#platform);
      const found = await inTurn(join7(this.#store, name), () => this.#obtain(selection, name));
      const provider = { source, version, hash: found.hash, executable: executableIn(found.directory, source) };
      if (this.#options.lockFile === "write") await linkPackage(found.directory, join7(this.#ownStore, name));
      const hashes = [...selection.hashes, found.hash, ...found.signed];
      return { provider, lock: { version, constraints: constraintsText(constraints), hashes } };
    } catch (error) {
      if (!(error instanceof UserError) && codeOf(error) === void 0) throw error;
      throw new UserError(`Cannot install the provider ${source}. ${messageOf(error)}`);
    }
  }
  async #select(source, constraints) {
    const { pinned, upgrade, lockFile } = this.#options;
    if (pinned !== void 0) {
      const planned = pinned.find((provider) => provider.source === source);
      if (planned === void 0 || !isExactVersion(planned.version))
        throw new UserError("The plan was not made with it.");
      return { source, version: planned.version, hashes: [planned.hash] };
    }
    const locked = this.#locks.get(source);
    const kept = locked ?? this.#locks.get(source.replace(`${REGISTRY_HOSTS.tofu}/`, `${REGISTRY_HOSTS.terraform}/`));
    const version = kept === void 0 || upgrade ? await this.#newest(source, constraints) : kept.version;
    if (!allows(constraints, version)) {
      throw new UserError(
        `${LOCK_FILE_NAME} selects ${version}, and the configuration requires "${constraintsText(constraints)}". Run "planseal init -upgrade" and commit the lock file.`
      );
    }
    if (lockFile === "readonly" && locked?.version !== version) {
      throw new UserError(`${LOCK_FILE_NAME} is read-only and does not select ${version}. Run "planseal init".`);
    }
    return { source, version, hashes: locked?.version === version ? locked.hashes : [] };
  }
  async #newest(source, constraints) {
    const sources = await this.#sourcesOf(source);
    const listed = (await Promise.all(sources.map((each) => each.versions(source)))).flat();
    const versions = listed.filter(isExactVersion).flatMap((text) => parseVersion(text) ?? []).sort(compareVersions);
    const newest = versions.findLast((version) => satisfiesAsProvider(version, constraints));
    if (newest !== void 0) return versionText(newest);
    if (versions.length === 0) throw new UserError(`${notFoundIn(sources)} Check its source in required_providers.`);
    const available = [...new Set(versions.map(versionText))].slice(-5).join(", ");
    throw new UserError(`No release matches "${constraintsText(constraints)}". The newest are ${available}.`);
  }
  async #obtain(selection, name) {
    const { source, version, hashes } = selection;
    const cache = this.#cache;
    const directory = join7(this.#store, name);
    for (const place of hashes.length === 0 ? [] : /* @__PURE__ */ new Set([directory, join7(this.#ownStore, name)])) {
      const stored = await storedPackage(place, name, cache);
      if (stored !== void 0 && matchesAny(stored, hashes)) return stored;
    }
    const sources = await this.#sourcesOf(source);
    const verify = (found) => this.#verify(selection, found);
    for (const origin of sources) {
      const location = await origin.locate(source, version, this.#platform);
      if (location === void 0) continue;
      if (location.kind === "directory") {
        const found2 = {
          directory: location.path,
          hash: await hashPackage(location.path, cache),
          zipHash: void 0,
          signed: []
        };
        verify(found2);
        return found2;
      }
      const stored = await storedPackage(directory, name, cache);
      if (stored !== void 0 && location.kind === "download" && matchesAny(stored, location.expected)) {
        verify(stored);
        return { ...stored, signed: location.signed };
      }
      const log = (text) => this.#options.log?.(text);
      const progress = (text) => log(`Downloading ${source} ${version}: ${text}`);
      log(`Installing ${source} ${version} from ${origin.name}`);
      const found = await storePackage({ source, name, location, directory, cache, verify, progress });
      log(`Installed ${source} ${version}${location.kind === "download" ? ` (${location.trust})` : ""}`);
      return found;
    }
    throw new UserError(notFoundIn(sources, `Version ${version} for ${this.#platform}`));
  }
  #verify({ version, hashes }, found) {
    if (hashes.length === 0 || matchesAny(found, hashes)) return;
    const subject = `The package of ${version} for ${this.#platform} has the hash ${found.hash}`;
    throw new UserError(
      this.#options.pinned === void 0 ? `${subject}, which matches none of the checksums in ${LOCK_FILE_NAME}. It was not started. If the lock file was written on another platform from a mirror, add this hash to it.` : `${subject}, and the plan was made with ${hashes[0]}. It was not started. Plan and apply on the same platform, or plan again.`
    );
  }
};
function readConstraints(text) {
  const constraints = text.trim() === "" ? [] : parseConstraints(text);
  if (constraints === void 0) throw new UserError(`"${text}" is not a valid version constraint.`);
  return constraints;
}
function isExactVersion(text) {
  const version = parseVersion(text);
  return version !== void 0 && versionText(version) === text;
}
function allows(constraints, text) {
  const version = parseVersion(text);
  return version !== void 0 && satisfiesAsProvider(version, [...constraints, { operator: "=", version }]);
}
function notFoundIn(sources, subject = "It") {
  if (sources.length === 0) return "No method in the provider_installation block of the CLI configuration includes it.";
  return `${subject} was not found in ${sources.map(({ name }) => name).join(" or ")}.`;
}
async function linkPackage(directory, place) {
  if (await realpath(directory) === await realpath(place).catch(() => void 0)) return;
  await mkdir3(dirname2(place), { recursive: true });
  await rm3(place, { recursive: true, force: true });
  await symlink(directory, place);
}

// src/engines/builtin/install.ts
var ModuleDownloads = class {
  /** Relative to the root, by the call's key. */
  directories = /* @__PURE__ */ new Map();
  #settings;
  #fetch;
  constructor({ settings, dialect, upgrade = false, log }) {
    const { directory, environment } = settings;
    this.#settings = settings;
    this.#fetch = moduleFetcher({ directory, dialect: dialect.name, environment, upgrade, log });
  }
  fetch = async (request) => {
    const directory = await this.#fetch(request);
    if (directory !== void 0) this.directories.set(request.key, directory);
    return directory;
  };
  /** Absolute. A module may be one directory of its package, and refer to the others. */
  packages() {
    if (this.directories.size === 0) return [];
    const modules = join8(dataDirectory(this.#settings), "modules");
    const packages = [...this.directories].map(([key, relative2]) => {
      const directory = resolve3(this.#settings.directory, relative2);
      return isInside(join8(modules, key), directory) ? join8(modules, key) : directory;
    });
    return [...packages, join8(modules, "modules.json")].filter((path) => existsSync(path));
  }
};
function requirementsOf(trees) {
  const requirements = /* @__PURE__ */ new Map();
  for (const module of new Set([...trees].flatMap((tree) => [...modulesOf(tree)].map((node) => node.module)))) {
    for (const { source, constraints } of module.requiredProviders.values()) {
      requirements.set(source, [...requirements.get(source) ?? [], ...constraints.map(({ text }) => text)]);
    }
  }
  return requirements;
}
function installRequired({ settings, dialect, upgrade = false, log }, configured, stored, pinned) {
  const requirements = new Map([
    ...[...stored].map((source) => [source, []]),
    ...configured
  ]);
  requirements.delete(BUILTIN_PROVIDER);
  const { directory, environment, cacheDirectory } = settings;
  const lockFile = pinned === void 0 ? settings.lockFile ?? "ignore-writes" : "ignore-writes";
  return installProviders({
    directory,
    requirements,
    dialect: dialect.name,
    environment,
    cacheDirectory,
    upgrade,
    lockFile,
    pinned,
    log
  });
}

// src/planner/graph/provider-binding.ts
function sourceOf(tree, localName) {
  const requirement = tree.module.requiredProviders.get(localName);
  if (requirement === void 0) throw new Error(`The loader gave no requirement for provider ${localName}`);
  return requirement.source;
}
function bindProvider(start, reference) {
  let source = sourceOf(start, reference.name);
  let alias = reference.alias;
  let key = reference.key && { expression: reference.key, callOf: void 0 };
  let tree = start;
  const matches = (candidate) => candidate.alias === alias && tree.module.requiredProviders.get(candidate.name)?.source === source;
  for (; tree.parent !== void 0; tree = tree.parent) {
    const passed = tree.call?.providers?.find(({ inChild }) => matches(inChild))?.inParent;
    if (passed !== void 0) {
      source = sourceOf(tree.parent, passed.name);
      alias = passed.alias;
      if (passed.key !== void 0) key = { expression: passed.key, callOf: tree };
    } else if (alias !== void 0 || [...tree.module.providers.values()].some(matches)) {
      break;
    }
  }
  return { address: { module: tree.declaration, source, alias }, key };
}
function recordedProvider(graph, { module, source, alias }) {
  const declaration = graph.byId.get(providerText({ module, source, alias }));
  return declaration?.kind === "provider" ? declaration : void 0;
}

// src/planner/graph/components.ts
function connectedComponents(nodes, edgesOf) {
  const CLOSED = Number.POSITIVE_INFINITY;
  const positions = /* @__PURE__ */ new Map();
  const open = [];
  const path = [];
  const components = [];
  const enter = (node) => {
    const position = open.push(node) - 1;
    positions.set(node, position);
    path.push({ node, edges: edgesOf(node)[Symbol.iterator](), position, lowest: position });
  };
  for (const start of nodes) {
    if (!positions.has(start)) enter(start);
    for (let visit = path.at(-1); visit !== void 0; visit = path.at(-1)) {
      const next = visit.edges.next();
      if (!next.done) {
        const seen = positions.get(next.value);
        if (seen === void 0) enter(next.value);
        else visit.lowest = Math.min(visit.lowest, seen);
        continue;
      }
      path.pop();
      const caller = path.at(-1);
      if (visit.lowest === visit.position) {
        const members = open.splice(visit.position);
        for (const member of members) positions.set(member, CLOSED);
        components.push(members);
      } else if (caller !== void 0) {
        caller.lowest = Math.min(caller.lowest, visit.lowest);
      }
    }
  }
  return components;
}

export {
  connectedComponents,
  sourceOf,
  bindProvider,
  recordedProvider,
  ProviderCache,
  ModuleDownloads,
  requirementsOf,
  installRequired
};
