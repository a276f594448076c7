import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  findingsText
} from "./render-finding-text-2.js";
import {
  painter,
  printableLines
} from "./render-colors.js";
import {
  FindingsError,
  findingsOfError
} from "./engines-failures.js";
import {
  StateLockedError
} from "./state-backends-backend.js";
import {
  UserError
} from "./system-errors.js";

// src/cli/messages.ts
function failureText(error, environment, color) {
  if (error instanceof UserError && !(error instanceof FindingsError) && !(error instanceof StateLockedError)) {
    return `${painter({ color })("red", "Error:")} ${printableLines(error.message).join("\n")}
`;
  }
  const errors = findingsOfError(error, "The command failed", environment).filter(isError);
  return findingsText(errors, { color }).trimStart();
}
function printFindings({ terminal, flags, color }, findings) {
  const warnings = findings.filter((finding) => !isError(finding));
  const errors = findings.filter(isError);
  if (warnings.length > 0) {
    terminal.out(flags.isOn("compact-warnings") ? compactText(warnings) : `
${findingsText(warnings, { color })}`);
  }
  if (errors.length === 0) return;
  if (terminal.isScreen) terminal.out("\n");
  terminal.error(findingsText(errors, { color }).trimStart());
}
function isError({ severity }) {
  return severity === "error";
}
function success({ color }, text) {
  const paint = painter({ color });
  return paint("bold", paint("green", text));
}
function compactText(warnings) {
  const lines = warnings.map(
    ({ summary, location }) => `- ${summary}
${location ? `  on ${location.file} line ${location.start.line}
` : ""}`
  );
  return `
Warnings:

${[...new Set(lines)].join("")}`;
}

export {
  failureText,
  printFindings,
  isError,
  success
};
