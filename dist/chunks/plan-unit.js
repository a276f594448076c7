import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/plan/unit.ts
import { createHash } from "node:crypto";
var ID_WORDS_LENGTH = 48;
var ID_HASH_LENGTH = 16;
function unitId(unit) {
  const identity = JSON.stringify([unit.directory, unit.workspace, unit.deployment ?? "", unit.label ?? ""]);
  const hash = createHash("sha256").update(identity).digest("hex").slice(0, ID_HASH_LENGTH);
  const words = [unit.directory, ...qualifiers(unit)].join("-").toLowerCase().replace(/[^a-z0-9]+/g, "-").slice(-ID_WORDS_LENGTH).replace(/^-|-$/g, "");
  return `${words || "root"}-${hash}`;
}
function unitTitle(unit) {
  const details = qualifiers(unit);
  return details.length === 0 ? unit.directory : `${unit.directory} (${details.join(", ")})`;
}
function qualifiers({ workspace, deployment, label }) {
  return [workspace === "default" ? "" : workspace, deployment ?? "", label ?? ""].filter((part) => part !== "");
}

export {
  unitId,
  unitTitle
};
