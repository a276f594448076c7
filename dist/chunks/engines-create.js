import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/engines/create.ts
async function createEngine(name, settings) {
  if (name !== "builtin") return (await import("./engines-external-engine.js")).externalEngine(name, settings);
  return (await import("./engines-builtin-engine.js")).builtinEngine(settings);
}

export {
  createEngine
};
