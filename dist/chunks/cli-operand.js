import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  UserError,
  codeOf,
  messageOf
} from "./system-errors.js";

// src/cli/operand.ts
import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
async function readOperand({ directory, terminal }, path) {
  if (path === "-") return terminal.readInput();
  return readFile(resolve(directory, path)).catch((error) => {
    if (codeOf(error) === "ENOENT") throw new UserError(`There is no file named "${path}".`);
    if (codeOf(error) === "EISDIR") throw new UserError(`"${path}" is a directory. To work in it, use -chdir=${path}.`);
    throw new UserError(`"${path}" cannot be read: ${messageOf(error)}`);
  });
}

export {
  readOperand
};
