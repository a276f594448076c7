import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/planner/providers/wire/channel.ts
var CallError = class extends Error {
  kind;
  /** What the provider printed as it ended. */
  output;
  constructor(kind, message, output = "") {
    super(message);
    this.kind = kind;
    this.output = output;
  }
};

export {
  CallError
};
