import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  UserError
} from "./system-errors.js";

// src/state/backends/replies.ts
var MAX_EXPLANATION_LENGTH = 400;
var XML_ENTITIES = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };
var isSuccess = ({ status }) => status >= 200 && status < 300;
function xmlText(body, element) {
  const content = new RegExp(`<${element}>([^<]*)</${element}>`).exec(body.toString())?.[1];
  return content?.replace(/&(\w+);/g, (entity, name) => XML_ENTITIES[name] ?? entity);
}
function jsonAt(body, ...path) {
  try {
    return path.reduce((found, step) => found?.[step], JSON.parse(body.toString()));
  } catch {
    return void 0;
  }
}
function jsonText(body, ...path) {
  const found = jsonAt(body, ...path);
  return typeof found === "string" || typeof found === "number" ? String(found) : void 0;
}
function refusal(attempt, { status, body }, advice = "") {
  const code = xmlText(body, "Code") ?? jsonText(body, "__type")?.replace(/.*#/, "") ?? jsonText(body, "error");
  const message = xmlText(body, "Message") ?? jsonText(body, "error", "message") ?? ["message", "Message", "error_description"].map((field) => jsonText(body, field)).find(Boolean);
  const [explanation = ""] = [code, message].filter(Boolean).join(": ").split(/[\r\n]/);
  const said = explanation === "" ? "" : ` (${explanation.slice(0, MAX_EXPLANATION_LENGTH).replace(/\.$/, "")})`;
  return new UserError(`Could not ${attempt}: the answer was HTTP ${status}${said}.${advice && ` ${advice}`}`);
}
function parseLockInfo(text) {
  const field = (name) => jsonText(text ?? "", name) ?? "";
  if (field("ID") === "") return void 0;
  return {
    ID: field("ID"),
    Operation: field("Operation"),
    Info: field("Info"),
    Who: field("Who"),
    Version: field("Version"),
    Created: field("Created"),
    Path: field("Path")
  };
}
var notLocked = (location) => new UserError(`The state at ${location} is not locked.`);
function otherLock(location, holder, id) {
  const actual = holder === void 0 ? "an id that cannot be read" : `the id ${holder.ID}`;
  return new UserError(`The lock on the state at ${location} has ${actual}, not ${id}.`);
}
var stateIn = ({ body }) => body.length > 0 ? body : void 0;

export {
  isSuccess,
  xmlText,
  jsonAt,
  jsonText,
  refusal,
  parseLockInfo,
  notLocked,
  otherLock,
  stateIn
};
