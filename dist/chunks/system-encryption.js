import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  UserError
} from "./system-errors.js";

// src/system/encryption.ts
import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from "node:crypto";
var WrongKeyError = class extends UserError {
};
var TamperedError = class extends UserError {
};
var MAGIC = Buffer.from("PSENC");
var VERSION = 1;
var KEY_BYTES = 32;
var ID_BYTES = 8;
var SALT_BYTES = 24;
var NONCE_BYTES = 12;
var TAG_BYTES = 16;
var ID_START = MAGIC.length + 1;
var SALT_START = ID_START + ID_BYTES;
var HEADER_BYTES = SALT_START + SALT_BYTES;
function parseKey(text) {
  const trimmed = text.trim();
  const encoding = /^[0-9a-f]{64}$/i.test(trimmed) ? "hex" : /^[\w+/-]{43}=?$/.test(trimmed) ? "base64" : void 0;
  if (encoding === void 0) {
    throw new UserError(
      "An encryption key must be 32 random bytes, written as base64 or hex. Make one with `openssl rand -base64 32`, and keep a copy: GitHub never shows a secret again."
    );
  }
  const bytes = Buffer.from(trimmed, encoding);
  return { id: derive(bytes, new Uint8Array(), "key id", ID_BYTES).toString("hex"), bytes };
}
function deriveKey(key, purpose) {
  return derive(key.bytes, new Uint8Array(), `derived key: ${purpose}`, KEY_BYTES);
}
function isEncrypted(bytes) {
  return MAGIC.equals(bytes.subarray(0, MAGIC.length));
}
function encrypt(bytes, key, purpose) {
  const header = Buffer.concat([MAGIC, Buffer.of(VERSION), Buffer.from(key.id, "hex"), randomBytes(SALT_BYTES)]);
  const cipher = createCipheriv("aes-256-gcm", ...messageSecrets(key, header));
  cipher.setAAD(Buffer.concat([header, Buffer.from(purpose)]));
  return Buffer.concat([header, cipher.update(bytes), cipher.final(), cipher.getAuthTag()]);
}
function decrypt(bytes, keys, purpose) {
  const id = keyIdOf(bytes);
  const key = keys.find((candidate) => candidate.id === id);
  if (key === void 0) {
    const given = keys.length === 0 ? "no key was given" : `the given keys are ${keys.map((k) => k.id).join(", ")}`;
    throw new WrongKeyError(`It was encrypted with the key whose id is ${id}, but ${given}.`);
  }
  const header = bytes.subarray(0, HEADER_BYTES);
  const decipher = createDecipheriv("aes-256-gcm", ...messageSecrets(key, header), { authTagLength: TAG_BYTES });
  decipher.setAAD(Buffer.concat([header, Buffer.from(purpose)]));
  decipher.setAuthTag(bytes.subarray(-TAG_BYTES));
  const plain = decipher.update(bytes.subarray(HEADER_BYTES, -TAG_BYTES));
  try {
    decipher.final();
  } catch {
    throw new TamperedError("It fails authentication: it was changed after it was encrypted, or made for another use.");
  }
  return plain;
}
function keyIdOf(bytes) {
  if (!isEncrypted(bytes) || bytes.length < HEADER_BYTES + TAG_BYTES) {
    throw new TamperedError("It is cut short, or was not encrypted by Planseal.");
  }
  const version = bytes[MAGIC.length];
  if (version !== VERSION) {
    throw new UserError(`It uses encryption format ${version}, and this release reads ${VERSION}. Upgrade Planseal.`);
  }
  return Buffer.from(bytes.subarray(ID_START, SALT_START)).toString("hex");
}
function messageSecrets(key, header) {
  const secrets = derive(key.bytes, header.subarray(SALT_START), "message", KEY_BYTES + NONCE_BYTES);
  return [secrets.subarray(0, KEY_BYTES), secrets.subarray(KEY_BYTES)];
}
function derive(secret, salt, label, length) {
  return Buffer.from(hkdfSync("sha256", secret, salt, `planseal ${label}`, length));
}

export {
  WrongKeyError,
  TamperedError,
  parseKey,
  deriveKey,
  isEncrypted,
  encrypt,
  decrypt
};
