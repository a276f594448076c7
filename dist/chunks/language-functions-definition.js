import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/language/functions/definition.ts
var FunctionError = class extends Error {
  argument;
  constructor(message, argument) {
    super(message);
    this.argument = argument;
  }
};

export {
  FunctionError
};
