import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  isStackDirectory
} from "./planner-stacks-files.js";
import {
  UserError
} from "./system-errors.js";

// src/engines/create.ts
async function createEngine(name, settings) {
  const isStack = isStackDirectory(settings.directory);
  if (isStack && name !== "builtin")
    throw new UserError(`This directory holds a stack, and ${name} cannot plan one. Use the built-in engine.`);
  if (name !== "builtin") return (await import("./engines-external-engine.js")).externalEngine(name, settings);
  if (isStack) return (await import("./engines-stack-engine.js")).stackEngine(settings);
  return (await import("./engines-builtin-engine.js")).builtinEngine(settings);
}

export {
  createEngine
};
