import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  findingsOf,
  withIdleRun
} from "./engines-builtin-prepare.js";
import {
  validateStackTree
} from "./planner-stacks-component-instance.js";
import {
  loadWholeStack,
  stackDialect,
  stackRequirements
} from "./engines-stack-stack.js";
import {
  ModuleDownloads,
  installRequired
} from "./engines-builtin-install.js";

// src/engines/stack/prepare.ts
function initStack(settings, { upgrade, log }) {
  return findingsOf(settings, "Initialization failed", async (diagnostics) => {
    const installation = { settings, dialect: stackDialect(settings), upgrade, log };
    const { tree } = await loadWholeStack(
      settings,
      installation.dialect,
      new ModuleDownloads(installation).fetch,
      diagnostics
    );
    if (!diagnostics.hasErrors) await installRequired(installation, stackRequirements(tree), []);
  });
}
function validateStack(settings, log) {
  return findingsOf(settings, "Validation failed", async (diagnostics) => {
    const installation = { settings, dialect: stackDialect(settings), log };
    const { tree } = await loadWholeStack(
      settings,
      installation.dialect,
      new ModuleDownloads(installation).fetch,
      diagnostics
    );
    if (diagnostics.hasErrors) return;
    const installed = await installRequired(installation, stackRequirements(tree), []);
    await withIdleRun(settings, installation.dialect, installed, diagnostics, (run) => validateStackTree(tree, run));
  });
}

export {
  initStack,
  validateStack
};
