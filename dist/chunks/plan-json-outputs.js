import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  typeToJson,
  valueToJson
} from "./language-values-json.js";
import {
  writeJson
} from "./language-json.js";
import {
  SENSITIVE,
  unmarkDeep
} from "./language-values-marks.js";
import {
  compareStrings
} from "./language-values-ordering.js";

// src/plan/json-outputs.ts
function outputsJson(outputs) {
  const entries = [...outputs].sort(([a], [b]) => compareStrings(a, b)).map(([name, value]) => {
    const sensitive = (value.deepMarks & SENSITIVE) !== 0;
    return [
      name,
      { sensitive, type: typeToJson(value.type), value: valueToJson(unmarkDeep(value), value.type) }
    ];
  });
  return writeJson(new Map(entries), { indent: 2, escapeHtml: true });
}

export {
  outputsJson
};
