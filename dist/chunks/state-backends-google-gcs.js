import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  renewing,
  secondsFromNow
} from "./state-backends-renewing.js";
import {
  Settings,
  parseAddress,
  parseCustomerKey,
  schemaOf
} from "./state-backends-settings.js";
import {
  isSuccess,
  jsonText,
  notLocked,
  otherLock,
  parseLockInfo,
  refusal,
  stateIn
} from "./state-backends-replies.js";
import {
  StateLockedError
} from "./state-backends-backend.js";
import {
  HttpError,
  request
} from "./system-http.js";
import "./language-values-construct.js";
import "./language-values-ordering.js";
import {
  UserError,
  messageOf
} from "./system-errors.js";
import "./runtime.js";

// src/state/backends/google/gcs.ts
import { createHash, randomUUID } from "node:crypto";
import { existsSync as existsSync2, readFileSync } from "node:fs";
import { posix } from "node:path";

// src/state/backends/google/credentials.ts
import { existsSync } from "node:fs";
var CLOUD_SCOPE = "https://www.googleapis.com/auth/cloud-platform";
var STORAGE_SCOPE = "https://www.googleapis.com/auth/devstorage.read_write";
var METADATA_TIMEOUT_MILLISECONDS = 5e3;
var bearer = (token) => ({ authorization: `Bearer ${token}` });
function googleCredentials(settings) {
  const source = renewing(async () => ({ value: await findSource(settings) }));
  const own = async () => (await source())();
  const account = settings.text(
    "impersonate_service_account",
    "GOOGLE_BACKEND_IMPERSONATE_SERVICE_ACCOUNT",
    "GOOGLE_IMPERSONATE_SERVICE_ACCOUNT"
  );
  return account === void 0 ? own : renewing(async () => impersonate(settings, account, await own()));
}
async function findSource(settings) {
  const token = settings.text("access_token", "GOOGLE_OAUTH_ACCESS_TOKEN");
  if (token !== void 0) return async () => bearer(token);
  const usualFile = settings.path(
    `${settings.variable("CLOUDSDK_CONFIG") ?? "~/.config/gcloud"}/application_default_credentials.json`
  );
  const given = settings.text(
    "credentials",
    "GOOGLE_BACKEND_CREDENTIALS",
    "GOOGLE_CREDENTIALS",
    "GOOGLE_APPLICATION_CREDENTIALS"
  ) ?? (existsSync(usualFile) ? usualFile : void 0);
  if (given === void 0) return renewing(() => machineToken(settings));
  return fromDocument(given.trimStart().startsWith("{") ? given : await settings.readFile(given, "credentials"));
}
async function fromDocument(document) {
  if (jsonText(document, "type") === void 0) {
    throw new UserError(`The backend's "credentials" must be a Google credentials file in JSON, or the path of one.`);
  }
  const { GoogleAuth } = await import("./google-auth-library-build-src-index.js").then((chunk) => ({ ...chunk.default, ...chunk }));
  const auth = new GoogleAuth({ credentials: JSON.parse(document), scopes: [CLOUD_SCOPE], projectId: "-" });
  auth.useJWTAccessWithScope = true;
  return async () => {
    try {
      return Object.fromEntries(await auth.getRequestHeaders("https://storage.googleapis.com/"));
    } catch (error) {
      throw new UserError(`The Google credentials give no access token: ${messageOf(error)}`);
    }
  };
}
async function machineToken(settings) {
  const host = settings.variable("GCE_METADATA_HOST") ?? "metadata.google.internal";
  const response = await request(`http://${host}/computeMetadata/v1/instance/service-accounts/default/token`, {
    environment: {},
    headers: { "metadata-flavor": "Google" },
    retries: 1,
    signal: AbortSignal.timeout(METADATA_TIMEOUT_MILLISECONDS)
  }).catch((error) => {
    if (!(error instanceof HttpError)) throw error;
    throw new UserError(
      'The "gcs" backend found no Google credentials in its arguments, the environment or the machine. In a workflow, run google-github-actions/auth first.'
    );
  });
  const token = jsonText(response.body, "access_token");
  if (token === void 0) throw refusal("get the machine's Google credentials", response);
  return { value: bearer(token), expires: secondsFromNow(jsonText(response.body, "expires_in")) };
}
async function impersonate(settings, account, own) {
  const service = settings.variable("GOOGLE_IAM_CREDENTIALS_CUSTOM_ENDPOINT") ?? "https://iamcredentials.googleapis.com/v1";
  const nameOf = (email) => `projects/-/serviceAccounts/${email}`;
  const delegates = settings.list("impersonate_service_account_delegates").map(nameOf);
  const response = await request(
    `${service.replace(/\/$/, "")}/${nameOf(encodeURIComponent(account))}:generateAccessToken`,
    {
      environment: settings.context.environment,
      method: "POST",
      headers: { ...own, "content-type": "application/json" },
      body: JSON.stringify({ scope: [STORAGE_SCOPE], delegates }),
      retries: 3
    }
  );
  const token = jsonText(response.body, "accessToken");
  if (token === void 0) throw refusal(`impersonate ${account}`, response);
  return { value: bearer(token), expires: Date.parse(jsonText(response.body, "expireTime") ?? "") };
}

// src/state/backends/google/gcs.ts
var GCS_BACKEND = {
  schema: schemaOf({
    required: ["bucket"],
    texts: [
      "prefix",
      "impersonate_service_account",
      "kms_encryption_key",
      "storage_custom_endpoint",
      "universe_domain"
    ],
    secrets: ["credentials", "access_token", "encryption_key"],
    lists: ["impersonate_service_account_delegates"]
  }),
  open: (config, context) => new GcsBackend(new Settings(config, context))
};
var RETRIES = 4;
function customerKeyHeaders(settings) {
  const given = settings.text("encryption_key", "GOOGLE_ENCRYPTION_KEY");
  if (given === void 0) return {};
  const path = settings.path(given);
  const key = parseCustomerKey(existsSync2(path) ? readFileSync(path, "utf8") : given, "encryption_key");
  return {
    "x-goog-encryption-algorithm": "AES256",
    "x-goog-encryption-key": key.toString("base64"),
    "x-goog-encryption-key-sha256": createHash("sha256").update(key).digest("base64")
  };
}
var GcsBackend = class {
  location;
  /** Cloud Storage takes one write a second to an object. */
  checkpointSeconds = 3;
  #settings;
  #credentials;
  #origin;
  #bucket;
  #stateName;
  #lockName;
  #customerKey;
  #kmsKey;
  constructor(settings) {
    settings.refuse("universe_domain");
    const endpoint = settings.text(
      "storage_custom_endpoint",
      "GOOGLE_BACKEND_STORAGE_CUSTOM_ENDPOINT",
      "GOOGLE_STORAGE_CUSTOM_ENDPOINT"
    ) ?? "https://storage.googleapis.com";
    const stem = posix.join((settings.text("prefix") ?? "").replace(/^\/+/, ""), settings.context.workspace);
    this.#settings = settings;
    this.#credentials = googleCredentials(settings);
    this.#origin = parseAddress(endpoint, "storage_custom_endpoint").origin;
    this.#bucket = settings.required("bucket");
    this.#stateName = `${stem}.tfstate`;
    this.#lockName = `${stem}.tflock`;
    this.#customerKey = customerKeyHeaders(settings);
    this.#kmsKey = settings.text("kms_encryption_key", "GOOGLE_KMS_ENCRYPTION_KEY");
    if (this.#kmsKey !== void 0 && Object.keys(this.#customerKey).length > 0) {
      throw new UserError('The backend takes "encryption_key" or "kms_encryption_key", but not both.');
    }
    this.location = `gs://${this.#bucket}/${this.#stateName}`;
  }
  async read() {
    let response = await this.#download();
    if (response.status === 404) {
      const listing = await this.#send("GET", this.#objects(), { prefix: this.#stateName, maxResults: "1" });
      if (listing.status !== 200 || jsonText(listing.body, "kind") !== "storage#objects") {
        throw refusal(`make sure that there is no state at ${this.location}`, listing);
      }
      if (jsonText(listing.body, "items", 0, "name") !== this.#stateName) return void 0;
      response = await this.#download();
    }
    if (response.status !== 200) throw refusal(`read the state at ${this.location}`, response);
    return stateIn(response);
  }
  async write(bytes) {
    const query = this.#kmsKey === void 0 ? {} : { kmsKeyName: this.#kmsKey };
    const response = await this.#upload(this.#stateName, bytes, query, this.#customerKey);
    if (response.status !== 200) throw refusal(`write the state at ${this.location}`, response);
  }
  async lock(info) {
    const content = Buffer.from(JSON.stringify({ ...info, Path: `gs://${this.#bucket}/${this.#lockName}` }));
    const response = await this.#upload(this.#lockName, content, { ifGenerationMatch: "0" }, {});
    const generation = response.status === 200 ? jsonText(response.body, "generation") : void 0;
    if (generation !== void 0) return generation;
    if (response.status !== 412) throw refusal(`lock the state at ${this.location}`, response);
    const existing = await this.#existingLock();
    if (existing?.writtenId === info.ID) return existing.holder.ID;
    throw new StateLockedError(this.location, existing?.holder);
  }
  async unlock(id) {
    if (/^[1-9]\d*$/.test(id)) {
      const response = await this.#send("DELETE", this.#objects(this.#lockName), { ifGenerationMatch: id });
      if (isSuccess(response)) return;
      if (response.status !== 404 && response.status !== 412) {
        throw refusal(`unlock the state at ${this.location}`, response);
      }
    }
    const existing = await this.#existingLock();
    throw existing === void 0 ? notLocked(this.location) : otherLock(this.location, existing.holder, id);
  }
  async #existingLock() {
    const attempt = `read the lock gs://${this.#bucket}/${this.#lockName}`;
    const description = await this.#send("GET", this.#objects(this.#lockName), {});
    if (description.status === 404) return void 0;
    const generation = jsonText(description.body, "generation");
    if (generation === void 0) throw refusal(attempt, description);
    const content = await this.#send("GET", this.#objects(this.#lockName), { alt: "media", generation });
    if (content.status === 404) return void 0;
    const written = parseLockInfo(content.body);
    if (written === void 0) throw refusal(attempt, content);
    return { holder: { ...written, ID: generation }, writtenId: written.ID };
  }
  #objects(name) {
    return `/storage/v1/b/${encodeURIComponent(this.#bucket)}/o${name ? `/${encodeURIComponent(name)}` : ""}`;
  }
  #download() {
    return this.#send("GET", this.#objects(this.#stateName), { alt: "media" }, this.#customerKey);
  }
  /** Multipart, since only that kind of upload carries a hash for the service to check. */
  #upload(name, content, query, headers) {
    const description = JSON.stringify({ name, md5Hash: createHash("md5").update(content).digest("base64") });
    const boundary = randomUUID();
    const partHead = `--${boundary}\r
Content-Type: application/json\r
\r
`;
    const body = Buffer.concat([
      Buffer.from(`${partHead}${description}\r
${partHead}`),
      content,
      Buffer.from(`\r
--${boundary}--\r
`)
    ]);
    const described = { ...headers, "content-type": `multipart/related; boundary=${boundary}` };
    return this.#send("POST", `/upload${this.#objects()}`, { ...query, uploadType: "multipart", name }, described, body);
  }
  async #send(method, path, query, headers, body) {
    return request(`${this.#origin}${path}?${new URLSearchParams(query)}`, {
      environment: this.#settings.context.environment,
      method,
      headers: { ...headers, ...await this.#credentials() },
      body,
      retries: RETRIES,
      followRedirects: false
    });
  }
};
export {
  GCS_BACKEND
};
