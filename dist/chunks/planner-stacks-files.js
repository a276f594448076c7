import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  listFiles,
  readSourceFile,
  withoutEditorFiles
} from "./engines-state-id.js";
import {
  Diagnostics
} from "./language-diagnostics.js";

// src/planner/stacks/files.ts
import { posix } from "node:path";
var FILE_NAMES = { component: /\.(tfcomponent|tfstack)\.(hcl|json)$/, deployment: /\.tfdeploy\.(hcl|json)$/ };
function isStackDirectory(directory) {
  const names = withoutEditorFiles(listFiles(directory, ".", new Diagnostics()));
  return names.some((name) => FILE_NAMES.component.test(name) || FILE_NAMES.deployment.test(name));
}
function readStackFiles(kind, rootDirectory, directory, diagnostics, namedAt) {
  return withoutEditorFiles(listFiles(rootDirectory, directory, diagnostics, namedAt)).filter((name) => FILE_NAMES[kind].test(name)).flatMap((name) => readSourceFile(rootDirectory, posix.join(directory, name), diagnostics) ?? []);
}

export {
  isStackDirectory,
  readStackFiles
};
