import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  unsignedLine
} from "./render-diff-terminal.js";
import {
  HIDDEN,
  KNOWN_AFTER_APPLY,
  Secrets,
  assignmentLines,
  bodyLines,
  diffBlock,
  diffValues,
  secretsOfState
} from "./diff-libesm-diff-array.js";
import {
  painter,
  printable,
  quoted
} from "./render-colors.js";
import {
  compareObjects,
  schemaOf,
  storedValue
} from "./plan-json-plan-2.js";
import {
  EPHEMERAL,
  SENSITIVE
} from "./language-values-marks.js";
import {
  formatNumber
} from "./language-values-construct.js";
import {
  objectKey
} from "./language-addresses.js";
import {
  compareStrings
} from "./language-values-ordering.js";
import {
  quote
} from "./language-quote.js";

// src/render/state-text.ts
function stateText(state, schemas, options) {
  if (state.objects.size + state.outputs.size === 0) return "The state file is empty. No resources are represented.\n";
  const style = { paint: painter(options) };
  const settings = { secrets: new Secrets(secretsOfState(state, schemas)), equalLengthsByPosition: true };
  const paragraphs = [...state.objects.values()].sort(compareObjects).map((object) => {
    const { address, deposed, tainted } = object;
    const schema = schemaOf(schemas, object);
    const value = storedValue(object, schema);
    const body = bodyLines(
      diffBlock({ before: value, after: value, forcing: [] }, schema?.block, settings),
      style,
      true
    );
    return [
      `# ${printable(settings.secrets.scrubName(objectKey(address, deposed)))}:${tainted ? " (tainted)" : ""}`,
      `${address.mode === "managed" ? "resource" : address.mode} ${quoted(address.type)} ${quoted(address.name)} {`,
      ...body.map(unsignedLine),
      "}"
    ].join("\n");
  });
  const outputs = sortedByName(state.outputs).flatMap(([name, value]) => {
    const diff = diffValues({ before: value, after: value, forcing: [] }, { type: value.type }, settings);
    return assignmentLines([{ name: printable(name), diff }], 0, style).map(unsignedLine);
  });
  return `${[...paragraphs, ...outputs.length === 0 ? [] : ["\nOutputs:", outputs.join("\n")]].join("\n\n")}
`;
}
function outputsText(outputs) {
  return sortedByName(outputs).map(([name, value]) => `${printable(name)} = ${value.deepMarks & SENSITIVE ? "<sensitive>" : valueText(value)}
`).join("");
}
function valueText(value, indent = "") {
  if (value.marks & SENSITIVE) return HIDDEN;
  if (value.marks & EPHEMERAL) return "(ephemeral value)";
  const inner = `${indent}  `;
  switch (value.kind) {
    case "unknown":
      return KNOWN_AFTER_APPLY;
    case "null":
      return nullText(value.type);
    case "string":
      return value.value.includes("\n") ? heredoc(value.value, indent) : quoted(value.value);
    case "number":
      return formatNumber(value.value);
    case "bool":
      return String(value.value);
    case "list":
    case "set":
    case "tuple":
      return converted(
        value.kind,
        enclosed(
          "[]",
          value.items.map((item) => `${inner}${valueText(item, inner)},`),
          indent
        )
      );
    case "map":
    case "object": {
      const lines = [...value.entries].map(([key, item]) => `${inner}${quote(key)} = ${valueText(item, inner)}`);
      return converted(value.kind, enclosed("{}", lines, indent));
    }
  }
}
function sortedByName(outputs) {
  return [...outputs].sort(([a], [b]) => compareStrings(a, b));
}
function enclosed(brackets, lines, indent) {
  return lines.length === 0 ? brackets : `${brackets[0]}
${lines.join("\n")}
${indent}${brackets[1]}`;
}
function converted(kind, literal) {
  return kind === "tuple" || kind === "object" || kind === "dynamic" ? literal : `to${kind}(${literal})`;
}
function nullText(type) {
  if ("element" in type) return `${converted(type.kind, "null")} /* of ${type.element.kind} */`;
  return type.kind === "tuple" || type.kind === "object" ? `null /* ${type.kind} */` : converted(type.kind, "null");
}
function heredoc(text, indent) {
  const lines = text.split("\n").map((line) => printable(line.replace(/\r$/, "")));
  const taken = new Set(lines.map((line) => line.trim()));
  let marker = "EOT";
  while (taken.has(marker)) marker += "_";
  return [`${indent === "" ? "<<" : "<<-"}${marker}`, ...[...lines, marker].map((line) => indent + line)].join("\n");
}

export {
  stateText,
  outputsText,
  valueText
};
