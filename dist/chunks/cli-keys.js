import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  parseKey
} from "./system-encryption.js";
import {
  UserError,
  messageOf
} from "./system-errors.js";

// src/cli/keys.ts
var KEY_VARIABLES = ["PLANSEAL_KEY", "PLANSEAL_PREVIOUS_KEYS"];
function currentKey(environment) {
  const [key, ...others] = keysIn(environment, "PLANSEAL_KEY");
  if (others.length > 0) throw new UserError("PLANSEAL_KEY holds one key. Older ones go in PLANSEAL_PREVIOUS_KEYS.");
  return key;
}
function allKeys(environment) {
  return KEY_VARIABLES.flatMap((variable) => keysIn(environment, variable));
}
function keysIn(environment, variable) {
  try {
    return (environment[variable] ?? "").split(/[\s,]+/).filter(Boolean).map(parseKey);
  } catch (error) {
    throw new UserError(`${variable} is not a key. ${messageOf(error)}`);
  }
}

export {
  KEY_VARIABLES,
  currentKey,
  allKeys
};
