import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  isStackDirectory
} from "./planner-stacks-files.js";

// src/engines/create.ts
async function createEngine(name, settings) {
  if (name !== "builtin") return (await import("./engines-external-engine.js")).externalEngine(name, settings);
  if (isStackDirectory(settings.directory)) return (await import("./engines-stack-engine.js")).stackEngine(settings);
  return (await import("./engines-builtin-engine.js")).builtinEngine(settings);
}

export {
  createEngine
};
