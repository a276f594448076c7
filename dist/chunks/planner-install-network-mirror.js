import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  documentOf,
  isDocument,
  linkIn,
  textsIn
} from "./planner-install-hosts-2.js";
import "./planner-install-cli-configuration.js";
import "./language-expressions-calls.js";
import "./language-findings.js";
import "./language-diagnostics.js";
import "./language-hcl-expression-parser.js";
import "./language-values-convert.js";
import "./language-dialect.js";
import "./language-values-marks.js";
import "./language-functions-definition.js";
import {
  printableUrl
} from "./system-http.js";
import "./language-values-construct.js";
import "./system-process.js";
import "./language-values-ordering.js";
import "./language-suggestion.js";
import "./language-quote.js";
import {
  UserError
} from "./system-errors.js";
import "./runtime.js";

// src/planner/install/network-mirror.ts
function networkMirror(address, hosts) {
  if (!address.startsWith("https://") || !URL.canParse(address)) {
    throw new UserError(`The network mirror ${printableUrl(address)} must have an https: address.`);
  }
  const base = new URL(address.endsWith("/") ? address : `${address}/`);
  const get = (path) => hosts.get(new URL(`./${path}`, base), base.host);
  return {
    name: printableUrl(base),
    async versions(source) {
      const response = await get(`${source}/index.json`);
      const versions = response && documentOf(response).versions;
      return isDocument(versions) ? Object.keys(versions) : [];
    },
    async locate(source, version, platform) {
      const response = await get(`${source}/${version}.json`);
      const archives = response && documentOf(response).archives;
      const archive = isDocument(archives) ? archives[platform] : void 0;
      if (response === void 0 || !isDocument(archive)) return void 0;
      const url = linkIn(response.url, archive.url, "url");
      const expected = textsIn(archive.hashes);
      return {
        kind: "download",
        expected,
        signed: [],
        trust: expected.length === 0 ? "unauthenticated" : "verified checksum",
        download: (path, progress) => hosts.download(url, path, progress, url.host === base.host ? base.host : void 0)
      };
    }
  };
}
export {
  networkMirror
};
