import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  UserError
} from "./system-errors.js";

// src/planner/providers/reattach.ts
function reattachedProvider(environment, source) {
  const text = environment.TF_REATTACH_PROVIDERS;
  if (!text) return void 0;
  const invalid = new UserError("TF_REATTACH_PROVIDERS must be the JSON that a provider prints in its debug mode.");
  let entries;
  try {
    entries = Object.entries(JSON.parse(text));
  } catch {
    throw invalid;
  }
  const found = entries.find(([name]) => `/${source}`.endsWith(`/${name.toLowerCase()}`));
  if (found === void 0) return void 0;
  const { ProtocolVersion: protocol = 5, Addr: address } = found[1] ?? {};
  const { Network: network, String: location } = address ?? {};
  if (protocol !== 5 && protocol !== 6 || typeof network !== "string" || typeof location !== "string") throw invalid;
  return { protocol, network, location };
}
function addressOf(network, location) {
  if (network === "unix") return location === "" ? void 0 : { path: location };
  const match = network === "tcp" ? /^(?:(127\.0\.0\.1|localhost)|\[(::1)\]):(\d{1,5})$/.exec(location) : null;
  const port = Number(match?.[3]);
  return match === null || port > 65535 ? void 0 : { host: match[1] ?? match[2], port };
}

export {
  reattachedProvider,
  addressOf
};
