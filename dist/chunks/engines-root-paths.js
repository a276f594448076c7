import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/engines/root-paths.ts
import { existsSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
function dataDirectory({ directory, environment }) {
  return resolve(directory, environment.TF_DATA_DIR || ".terraform");
}
function repositoryTop(directory) {
  if (existsSync(join(directory, ".git"))) return directory;
  return dirname(directory) === directory ? void 0 : repositoryTop(dirname(directory));
}
function portablePath(from, path) {
  return relative(from, path).replaceAll(sep, "/") || ".";
}
function settingsFiles({ directory, variables, backendConfig }) {
  const variableFiles = variables.flatMap((argument) => argument.kind === "file" ? [argument.path] : []);
  return [...variableFiles, ...backendConfig.filter((entry) => !entry.includes("="))].map(
    (path) => resolve(directory, path)
  );
}

export {
  dataDirectory,
  repositoryTop,
  portablePath,
  settingsFiles
};
