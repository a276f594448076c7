import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  VERSION
} from "./package.js";
import {
  DIALECT_VERSIONS
} from "./language-dialect.js";
import "./runtime.js";

// src/cli/commands/version.ts
async function version({ terminal, flags }) {
  const { tofu, terraform } = DIALECT_VERSIONS;
  const platform = `${process.platform}_${process.arch === "x64" ? "amd64" : process.arch}`;
  const facts = { planseal_version: VERSION, terraform_version: terraform, tofu_version: tofu, platform };
  const text = `Planseal v${VERSION}
on ${platform}
answers as OpenTofu ${tofu} and Terraform ${terraform}`;
  terminal.out(`${flags.isOn("json") ? JSON.stringify(facts, void 0, 2) : text}
`);
  return 0;
}
export {
  version
};
