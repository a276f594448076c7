import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/language/dialect.ts
var DIALECT_VERSIONS = { tofu: "1.11.5", terraform: "1.15.5" };
var REGISTRY_HOSTS = {
  tofu: "registry.opentofu.org",
  terraform: "registry.terraform.io"
};

export {
  DIALECT_VERSIONS,
  REGISTRY_HOSTS
};
