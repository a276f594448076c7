import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  UserError
} from "./system-errors.js";

// src/state/backends/backend.ts
var StateLockedError = class extends UserError {
  holder;
  constructor(location, holder) {
    const by = holder ? ` by ${holder.Who} since ${holder.Created} (${holder.Operation}, lock id ${holder.ID})` : "";
    super(`The state at ${location} is locked${by}.`);
    this.holder = holder;
  }
};

export {
  StateLockedError
};
