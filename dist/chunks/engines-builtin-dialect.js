import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  readLockFile
} from "./engines-builtin-remote-state.js";
import {
  REGISTRY_HOSTS
} from "./language-dialect.js";

// src/engines/builtin/dialect.ts
var ASSUMED = { name: "tofu", assumed: true };
function dialectOfFiles({ dialect, directory }) {
  const name = dialect ?? dialectOfSources(lockedSources(directory));
  return name === void 0 ? ASSUMED : { name, assumed: false };
}
function dialectWithState(choice, state) {
  if (!choice.assumed || state === void 0) return choice;
  const sources = new Set([...state.objects.values()].map(({ provider }) => provider.source));
  const name = dialectOfSources([...sources].filter((source) => !source.includes("/-/")));
  return name === void 0 ? choice : { name, assumed: false };
}
function dialectOfSources(sources) {
  const dialects = ["tofu", "terraform"];
  return dialects.find((dialect) => sources.some((source) => source.startsWith(`${REGISTRY_HOSTS[dialect]}/`)));
}
function lockedSources(directory) {
  try {
    return [...readLockFile(directory).keys()];
  } catch {
    return [];
  }
}

export {
  dialectOfFiles,
  dialectWithState
};
