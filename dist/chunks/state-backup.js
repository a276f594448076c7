import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  decrypt,
  encrypt,
  isEncrypted
} from "./system-encryption.js";
import {
  UserError,
  messageOf
} from "./system-errors.js";

// src/state/backup.ts
import { gunzipSync, gzipSync } from "node:zlib";
var MAGIC = Buffer.from("PSSTATE");
var VERSION = 1;
var PURPOSE = "state backup";
var MAX_UNPACKED_BYTES = 500 * 1024 * 1024;
function packState(bytes, key) {
  const compressed = gzipSync(bytes);
  return Buffer.concat([MAGIC, Buffer.of(VERSION), key === void 0 ? compressed : encrypt(compressed, key, PURPOSE)]);
}
function isPackedState(bytes) {
  return MAGIC.equals(bytes.subarray(0, MAGIC.length));
}
function unpackState(bytes, keys) {
  if (!isPackedState(bytes)) throw new UserError("This is not a state backup that Planseal made.");
  const version = bytes[MAGIC.length];
  if (version !== VERSION) {
    throw new UserError(`This state backup has format ${version}, and this release reads ${VERSION}. Upgrade Planseal.`);
  }
  const body = bytes.subarray(MAGIC.length + 1);
  const compressed = isEncrypted(body) ? decrypt(body, keys, PURPOSE) : body;
  try {
    return gunzipSync(compressed, { maxOutputLength: MAX_UNPACKED_BYTES });
  } catch (error) {
    throw new UserError(`This state backup is damaged, or too large to unpack: ${messageOf(error)}`);
  }
}

export {
  packState,
  isPackedState,
  unpackState
};
