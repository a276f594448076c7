import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  TamperedError,
  decrypt,
  encrypt
} from "./system-encryption.js";
import {
  UserError
} from "./system-errors.js";

// src/state/backends/git-format.ts
import { createHash } from "node:crypto";
import { gunzipSync, gzipSync } from "node:zlib";
var MAGIC = "planseal-git-state";
var VERSION = 1;
var LONGEST_HEADER_BYTES = 128;
var MAXIMUM_STATE_BYTES = 1024 ** 3;
function gitStateId(stateId, workspace) {
  return createHash("sha256").update(JSON.stringify([stateId, workspace])).digest("hex").slice(0, 32);
}
function packGitState({ id, generation }, state, key) {
  const line = `${MAGIC} ${VERSION} ${id} ${generation}
`;
  return Buffer.concat([Buffer.from(line), encrypt(gzipSync(state), key, line)]);
}
function isPackedGitState(bytes) {
  return firstLine(bytes).startsWith(`${MAGIC} `);
}
function packHeaderOf(packed) {
  const [magic, version, id = "", generation = ""] = firstLine(packed).trimEnd().split(" ");
  if (magic === MAGIC && Number(version) > VERSION) {
    throw new UserError(`It has format ${version}, and this release reads ${VERSION}. Upgrade Planseal.`);
  }
  if (magic !== MAGIC || !/^\d+$/.test(generation)) throw new TamperedError("It is not a state that Planseal stored.");
  return { id, generation: Number(generation) };
}
function unpackGitState(packed, keys) {
  packHeaderOf(packed);
  const line = firstLine(packed);
  const compressed = decrypt(packed.subarray(line.length), keys, line);
  try {
    return gunzipSync(compressed, { maxOutputLength: MAXIMUM_STATE_BYTES });
  } catch {
    throw new TamperedError(`It does not unpack, or unpacks to more than ${MAXIMUM_STATE_BYTES} bytes.`);
  }
}
function firstLine(bytes) {
  const start = Buffer.from(bytes.subarray(0, LONGEST_HEADER_BYTES)).toString("latin1");
  return start.slice(0, start.indexOf("\n") + 1);
}

export {
  gitStateId,
  packGitState,
  isPackedGitState,
  packHeaderOf,
  unpackGitState
};
