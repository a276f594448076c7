import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// package.json
var package_default = {
  name: "planseal",
  version: "1.0.0",
  description: "Plan Terraform-language changes on a pull request, and apply exactly that plan after the merge.",
  license: "MIT",
  type: "module",
  bin: {
    planseal: "dist/cli.js"
  },
  files: [
    "dist",
    "action.yml"
  ],
  engines: {
    node: ">=20.19"
  },
  scripts: {
    prestart: "node .ci/ensure-dependencies.mjs",
    start: "tsx test/demo/quickstart.ts",
    pretest: "node .ci/ensure-dependencies.mjs",
    test: "vitest run",
    bundle: "node .ci/bundle.mjs",
    check: "biome ci --error-on-warnings . && tsc",
    format: "biome check --write .",
    bench: "tsx bench/against-peers.ts",
    "bench:scaling": "tsx bench/scaling.ts",
    compare: "tsx test/compare/compare.ts",
    tools: "bash .ci/install-tools"
  },
  devDependencies: {
    "@actions/artifact": "6.3.1",
    "@actions/cache": "6.3.0",
    "@actions/core": "3.0.1",
    "@actions/github": "9.1.1",
    "@aws-sdk/credential-provider-ini": "3.974.2",
    "@biomejs/biome": "2.6.11",
    "@bufbuild/protobuf": "2.17.0",
    "@octokit/openapi": "24.0.0",
    "@octokit/plugin-retry": "8.1.1",
    "@octokit/plugin-throttling": "11.0.5",
    "@octokit/rest": "22.0.1",
    "@types/node": "20.19.43",
    "@types/picomatch": "4.0.3",
    "@types/yauzl": "3.4.0",
    ajv: "8.20.0",
    aws4fetch: "1.0.20",
    bcryptjs: "3.0.3",
    diff: "10.0.1",
    esbuild: "0.28.2",
    "fast-check": "4.11.1",
    fflate: "0.8.4",
    "github-markdown-css": "5.9.0",
    "google-auth-library": "10.9.1",
    graphemer: "1.4.0",
    "lossless-json": "4.3.3",
    "markdown-it": "15.0.3",
    openpgp: "6.3.2",
    picomatch: "4.0.7",
    re2js: "2.10.0",
    tar: "7.5.24",
    tsx: "4.23.16",
    typescript: "7.1.2",
    undici: "6.29.2",
    vitest: "3.2.7",
    yaml: "2.9.1",
    yauzl: "3.4.0"
  }
};

// src/cli/release.ts
var VERSION = package_default.version;

export {
  VERSION
};
