import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  compareStrings
} from "./language-values-ordering.js";

// src/engines/changed-inputs.ts
function changedInputs(a, b) {
  return [.../* @__PURE__ */ new Set([...a.keys(), ...b.keys()])].filter((path) => a.get(path) !== b.get(path)).sort(compareStrings);
}

// src/engines/file-kinds.ts
function isConfigurationFile(path) {
  return /\.(tf|tofu|(tfcomponent|tfstack|tfdeploy)\.hcl)$|\.(tf|tofu|tfcomponent|tfstack|tfdeploy)\.json$/.test(path);
}
function isStackFile(path) {
  return /\.(tfcomponent|tfstack|tfdeploy)\.(hcl|json)$/.test(path);
}
function isStateFile(path) {
  return /\.tfstate(\.backup)?$/.test(path);
}
function isVariableFile(path) {
  return /\.tfvars(\.json)?$/.test(path);
}

export {
  changedInputs,
  isConfigurationFile,
  isStackFile,
  isStateFile,
  isVariableFile
};
