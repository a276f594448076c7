import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/plan/unit.ts
function unitTitle(unit) {
  const details = qualifiers(unit);
  return details.length === 0 ? unit.directory : `${unit.directory} (${details.join(", ")})`;
}
function qualifiers({ workspace, deployment, label }) {
  return [workspace === "default" ? "" : workspace, deployment ?? "", label ?? ""].filter((part) => part !== "");
}

export {
  unitTitle
};
