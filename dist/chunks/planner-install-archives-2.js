import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  isInside
} from "./system-files.js";
import {
  quote
} from "./language-quote.js";
import {
  UserError,
  messageOf
} from "./system-errors.js";

// src/planner/install/archives.ts
import { createHash } from "node:crypto";
import { createReadStream, createWriteStream } from "node:fs";
import { copyFile, mkdir, realpath, symlink } from "node:fs/promises";
import { dirname, isAbsolute, relative, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { promisify } from "node:util";
import { createGunzip } from "node:zlib";
var PROVIDER_LIMITS = { entries: 1e4, bytes: 8 * 1024 ** 3, linksAsFiles: true };
var MODULE_LIMITS = { entries: 1e5, bytes: 1024 ** 3 };
var LONGEST_LINK_BYTES = 4096;
var TAR_BYTES_PER_ENTRY = 2048;
async function unpack(archive, format, destination, limits) {
  try {
    await mkdir(destination, { recursive: true });
    const tree = new Tree(await realpath(destination), limits);
    await (format === "zip" ? readZip(archive, tree) : readTar(archive, format, tree));
    await tree.makeLinks();
    return tree.digests;
  } catch (error) {
    throw new UserError(`The archive cannot be unpacked: ${messageOf(error)}.`);
  }
}
var Tree = class {
  digests = /* @__PURE__ */ new Map();
  limits;
  #root;
  #links = [];
  #entries = 0;
  #bytes = 0;
  constructor(root, limits) {
    this.#root = root;
    this.limits = limits;
  }
  /** Both readers hold an entry to the size that it declares. */
  admit(size) {
    this.#bytes += size;
    if (++this.#entries > this.limits.entries) throw new Error(`it has more than ${this.limits.entries} entries`);
    if (this.#bytes > this.limits.bytes) throw new Error(`it holds more than ${this.limits.bytes} bytes`);
  }
  pathOf(name) {
    const path = resolve(this.#root, name);
    if (isAbsolute(name) || !isInside(this.#root, path)) throw new Error(`${quote(name)} lies outside it`);
    return path;
  }
  async file(name, mode, content) {
    const path = this.pathOf(name);
    const hash = createHash("sha256");
    async function* hashed() {
      for await (const chunk of content) {
        hash.update(chunk);
        yield chunk;
      }
    }
    await mkdir(dirname(path), { recursive: true });
    await pipeline(hashed, createWriteStream(path, { mode: mode & 73 ? 493 : 420, highWaterMark: 1024 ** 2 }));
    this.digests.set(relative(this.#root, path), hash.digest("hex"));
  }
  link(name, target) {
    this.#links.push([name, target]);
  }
  /** Last, so that no file is ever written through a link. */
  async makeLinks() {
    const escapes = (name) => new Error(`the link ${quote(name)} leads outside it, or nowhere`);
    for (const [name] of this.#links) await mkdir(dirname(this.pathOf(name)), { recursive: true });
    for (const [name, target] of this.#links) await symlink(target, this.pathOf(name));
    for (const [name, target] of this.#links) {
      const end = await realpath(this.pathOf(name)).catch(() => void 0);
      if (isAbsolute(target) || end === void 0 || !isInside(this.#root, end)) throw escapes(name);
    }
  }
};
async function readZip(archive, tree) {
  const { default: yauzl } = await import("./yauzl-index.js").then((chunk) => ({ ...chunk.default, ...chunk }));
  const zip = await promisify(yauzl.open)(archive, { lazyEntries: true, autoClose: false });
  try {
    const entries = [];
    await new Promise((done, fail) => {
      zip.on("error", fail).on("end", done);
      zip.on("entry", (entry) => {
        try {
          tree.admit(entry.uncompressedSize);
          entries.push(entry);
          zip.readEntry();
        } catch (error) {
          fail(error);
        }
      });
      zip.readEntry();
    });
    for (const entry of entries) {
      const { fileName: name, uncompressedSize: size } = entry;
      const mode = entry.externalFileAttributes >>> 16;
      if (name.endsWith("/")) {
        await mkdir(tree.pathOf(name), { recursive: true });
        continue;
      }
      const content = await promisify(zip.openReadStream).call(zip, entry);
      const isLink = (mode & 61440) === 40960 && size <= LONGEST_LINK_BYTES;
      if (isLink && !tree.limits.linksAsFiles) tree.link(name, await text(content));
      else await tree.file(name, mode, content);
    }
  } finally {
    zip.close();
  }
}
async function readTar(archive, format, tree) {
  const { Parser } = await import("./tar-dist-esm-index-min.js");
  const parser = new Parser({ strict: true });
  const stop = new AbortController();
  const sizes = /* @__PURE__ */ new Map();
  const write = async (entry) => {
    const { type, path: name, linkpath = "", size, mode = 0 } = entry;
    tree.admit(type === "Link" ? sizes.get(tree.pathOf(linkpath)) ?? 0 : size);
    if (type === "File" || type === "OldFile" || type === "ContiguousFile") {
      sizes.set(tree.pathOf(name), size);
      return tree.file(name, mode, entry);
    }
    entry.resume();
    if (type === "Directory") await mkdir(tree.pathOf(name), { recursive: true });
    else if (type === "SymbolicLink") tree.link(name, linkpath);
    else if (type === "Link") await copyFile(tree.pathOf(linkpath), tree.pathOf(name));
    else throw new Error(`${quote(name)} is not a file, a directory or a link`);
  };
  let written = Promise.resolve();
  const ended = new Promise((done, fail) => {
    parser.on("entry", (entry) => {
      written = written.then(() => write(entry));
      written.catch(fail);
    });
    parser.on("error", fail).on("end", () => done(written));
  });
  const feed = async (chunks) => {
    let room = tree.limits.bytes + tree.limits.entries * TAR_BYTES_PER_ENTRY;
    for await (const chunk of chunks) {
      room -= chunk.length;
      if (room < 0) return parser.abort(new Error(`it holds more than ${tree.limits.bytes} bytes`));
      if (!parser.write(chunk)) await Promise.race([ended, new Promise((drained) => parser.once("drain", drained))]);
    }
    parser.end();
  };
  const input = createReadStream(archive);
  const fed = format === "tar" ? pipeline(input, feed, stop) : pipeline(input, createGunzip(), feed, stop);
  await Promise.all([ended, fed]).finally(() => stop.abort());
}

export {
  PROVIDER_LIMITS,
  MODULE_LIMITS,
  unpack
};
