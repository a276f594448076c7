import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  documentOf,
  documentsIn,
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
import {
  REGISTRY_HOSTS
} from "./language-dialect.js";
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
  UserError,
  messageOf
} from "./system-errors.js";
import "./runtime.js";

// src/planner/install/provider-registry.ts
function providerRegistry(hosts, environment, log) {
  const get = async (source, path) => {
    const [host = "", ...name] = source.split("/");
    return hosts.get(new URL(`${name.join("/")}/${path}`, await hosts.service(host, "providers.v1")), host);
  };
  const file = async (url) => {
    const response = await hosts.get(url);
    if (response === void 0) throw new UserError(`${printableUrl(url)} answered HTTP 404.`);
    return response.body;
  };
  return {
    name: "its registry",
    async versions(source) {
      const response = await get(source, "versions");
      if (response === void 0) return [];
      const { versions, warnings } = documentOf(response);
      for (const warning of textsIn(warnings))
        log(`The registry warns about ${source}: ${warning.replace(/\s+/g, " ")}`);
      return textsIn(documentsIn(versions).map(({ version }) => version));
    },
    async locate(source, version, platform) {
      const response = await get(source, `${version}/download/${platform.replace("_", "/")}`);
      if (response === void 0) return void 0;
      const described = documentOf(response);
      const link = (field) => linkIn(response.url, described[field], field);
      const protocols = textsIn(described.protocols);
      if (protocols.length > 0 && !protocols.some((protocol) => /^[56](\.|$)/.test(protocol))) {
        throw new UserError(`It speaks plugin protocol ${protocols.join(" and ")}; only 5 and 6 are supported.`);
      }
      const { signing_keys: signing, filename, shasum } = described;
      const keys = textsIn(documentsIn(isDocument(signing) && signing.gpg_public_keys).map((key) => key.ascii_armor));
      const mayBeUnsigned = source.startsWith(`${REGISTRY_HOSTS.tofu}/`) && environment.OPENTOFU_ENFORCE_GPG_VALIDATION !== "true";
      if (keys.length === 0 && !mayBeUnsigned) throw new UserError("The registry gives no key to check its signature.");
      const [sums, signature] = await Promise.all([
        file(link("shasums_url")),
        keys.length === 0 ? void 0 : file(link("shasums_signature_url"))
      ]);
      const keyId = signature && await signingKey(sums, signature, keys);
      const listed = [...sums.toString().matchAll(/^([0-9a-f]{64})[ \t]+\*?(\S+)/gm)];
      const own = listed.find(([, , name]) => name === filename)?.[1];
      if (own === void 0 || own !== shasum) {
        throw new UserError("The checksum that the registry gives is not the one in the provider's checksum list.");
      }
      const url = link("download_url");
      return {
        kind: "download",
        expected: [`zh:${own}`],
        signed: listed.map(([, digest]) => `zh:${digest}`),
        trust: keyId === void 0 ? "not signed: the registry has no key for it" : `signed by key ${keyId}`,
        download: (path, progress) => hosts.download(url, path, progress)
      };
    }
  };
}
async function signingKey(document, detached, armoredKeys) {
  const openpgp = await import("./openpgp-dist-node-openpgp.js");
  try {
    const config = {
      // Registries accept DSA keys and keys without usage flags, and authors extend a key's life after signing.
      rejectPublicKeyAlgorithms: /* @__PURE__ */ new Set([openpgp.enums.publicKey.elgamal]),
      allowMissingKeyFlags: true,
      allowInsecureVerificationWithReformattedKeys: true
    };
    const keys = await Promise.all(armoredKeys.map((armoredKeys2) => openpgp.readKeys({ armoredKeys: armoredKeys2 }).catch(() => [])));
    const { signatures } = await openpgp.verify({
      message: await openpgp.createMessage({ binary: document }),
      signature: await openpgp.readSignature({ binarySignature: detached }),
      verificationKeys: keys.flat(),
      format: "binary",
      config
    });
    return await Promise.any(signatures.map(({ verified, keyID }) => verified.then(() => keyID.toHex().toUpperCase())));
  } catch (error) {
    const cause = error instanceof AggregateError ? error.errors[0] ?? "there is no signature" : error;
    throw new UserError(`The signature on its checksums is not valid: ${messageOf(cause)}.`);
  }
}
export {
  providerRegistry
};
