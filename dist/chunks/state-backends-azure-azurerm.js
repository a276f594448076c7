import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  renewing,
  secondsFromNow
} from "./state-backends-renewing.js";
import {
  DEFAULT_WORKSPACE
} from "./state-backends-kind.js";
import {
  Settings,
  objectPath,
  parseAddress,
  schemaOf,
  unsupported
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
  request
} from "./system-http.js";
import "./language-values-construct.js";
import {
  runProcess
} from "./system-process.js";
import "./language-values-ordering.js";
import {
  UserError,
  messageOf
} from "./system-errors.js";
import "./runtime.js";

// src/state/backends/azure/azurerm.ts
import { createHash } from "node:crypto";

// src/state/backends/azure/blob.ts
import { createHmac } from "node:crypto";

// src/state/backends/azure/identity.ts
var PUBLIC = {
  login: "https://login.microsoftonline.com",
  resourceManager: "https://management.azure.com",
  storageDomain: "core.windows.net"
};
var CLOUDS = /* @__PURE__ */ new Map([
  ["public", PUBLIC],
  ["global", PUBLIC],
  [
    "usgovernment",
    {
      login: "https://login.microsoftonline.us",
      resourceManager: "https://management.usgovcloudapi.net",
      storageDomain: "core.usgovcloudapi.net"
    }
  ],
  [
    "china",
    {
      login: "https://login.chinacloudapi.cn",
      resourceManager: "https://management.chinacloudapi.cn",
      storageDomain: "core.chinacloudapi.cn"
    }
  ]
]);
var EXCHANGE_AUDIENCE = "api://AzureADTokenExchange";
var MACHINE_IDENTITY = "http://169.254.169.254/metadata/identity/oauth2/token";
function cloudOf(settings) {
  const name = settings.text("environment", "ARM_ENVIRONMENT") ?? "public";
  const cloud = CLOUDS.get(name.toLowerCase());
  if (cloud === void 0) throw unsupported(`the Azure "environment" named "${name}"`);
  const address = (given, argument) => parseAddress(given, argument).href.replace(/\/$/, "");
  return {
    login: address(settings.variable("AZURE_AUTHORITY_HOST") ?? cloud.login, "AZURE_AUTHORITY_HOST"),
    resourceManager: address(settings.text("endpoint") ?? cloud.resourceManager, "endpoint"),
    storageDomain: cloud.storageDomain
  };
}
var Identity = class {
  #settings;
  #cloud;
  constructor(settings, cloud) {
    this.#settings = settings;
    this.#cloud = cloud;
  }
  async token(resource) {
    const settings = this.#settings;
    settings.refuse("client_certificate", "ARM_CLIENT_CERTIFICATE");
    settings.refuse("client_certificate_path", "ARM_CLIENT_CERTIFICATE_PATH");
    const secret = await this.#valueOrFile("client_secret");
    if (secret !== void 0) return this.#signIn(resource, { client_secret: secret });
    if (this.#flag("use_oidc") || this.#flag("use_aks_workload_identity")) {
      return this.#signIn(resource, {
        client_assertion_type: "urn:ietf:params:oauth:client-assertion-type:jwt-bearer",
        client_assertion: await this.#federatedToken()
      });
    }
    if (this.#flag("use_msi")) return this.#machineToken(resource);
    const printed = await this.#askCli(["get-access-token", "--resource", resource], "accessToken");
    return { value: printed("accessToken") ?? "", expires: Number(printed("expires_on") ?? 0) * 1e3 };
  }
  async subscription() {
    return this.#text("subscription_id") ?? (await this.#askCli(["show"], "id"))("id") ?? "";
  }
  #text(name, ...variables) {
    return this.#settings.text(name, `ARM_${name.toUpperCase()}`, ...variables);
  }
  #flag(name) {
    return this.#settings.flag(name, `ARM_${name.toUpperCase()}`);
  }
  /** A variable that AKS sets in a pod with a workload identity. */
  #fromCluster(variable) {
    return this.#flag("use_aks_workload_identity") ? [variable] : [];
  }
  async #valueOrFile(name, ...fileVariables) {
    const argument = `${name}_file_path`;
    const path = this.#text(argument, ...fileVariables);
    return this.#text(name) ?? (path && (await this.#settings.readFile(path, argument)).trim());
  }
  async #federatedToken() {
    const given = await this.#valueOrFile("oidc_token", ...this.#fromCluster("AZURE_FEDERATED_TOKEN_FILE"));
    if (given !== void 0) return given;
    const { identityToken, environment } = this.#settings.context;
    if (identityToken !== void 0 && this.#text("oidc_request_url") === void 0)
      return identityToken(EXCHANGE_AUDIENCE);
    const address = this.#text("oidc_request_url", "ACTIONS_ID_TOKEN_REQUEST_URL");
    const bearer = this.#text("oidc_request_token", "ACTIONS_ID_TOKEN_REQUEST_TOKEN");
    if (address === void 0 || bearer === void 0) {
      throw new UserError(
        'The backend has "use_oidc", but no OIDC token. Give the job the permission `id-token: write`.'
      );
    }
    const url = parseAddress(address, "oidc_request_url");
    if (!url.searchParams.has("audience")) url.searchParams.set("audience", EXCHANGE_AUDIENCE);
    const response = await request(url, { environment, headers: { authorization: `Bearer ${bearer}` } });
    const token = jsonText(response.body, "value");
    if (token === void 0) throw refusal("get an OIDC token", response);
    return token;
  }
  async #signIn(resource, proof) {
    const settings = this.#settings;
    const tenant = settings.required("tenant_id", "ARM_TENANT_ID", ...this.#fromCluster("AZURE_TENANT_ID"));
    const client = await this.#valueOrFile("client_id") ?? settings.required("client_id", "ARM_CLIENT_ID", ...this.#fromCluster("AZURE_CLIENT_ID"));
    const form = { grant_type: "client_credentials", client_id: client, scope: `${resource}/.default`, ...proof };
    const response = await request(`${this.#cloud.login}/${encodeURIComponent(tenant)}/oauth2/v2.0/token`, {
      environment: settings.context.environment,
      method: "POST",
      headers: { "content-type": "application/x-www-form-urlencoded" },
      body: new URLSearchParams(form).toString(),
      retries: 3,
      followRedirects: false
    });
    return tokenIn(response, `sign in to Azure as the client ${client}`);
  }
  async #machineToken(resource) {
    const url = parseAddress(this.#text("msi_endpoint") ?? MACHINE_IDENTITY, "msi_endpoint");
    const client = await this.#valueOrFile("client_id");
    url.search = new URLSearchParams({
      "api-version": "2018-02-01",
      resource,
      ...client && { client_id: client }
    }).toString();
    const response = await request(url, { environment: {}, headers: { metadata: "true" } });
    return tokenIn(response, "get a token for the machine's managed identity");
  }
  async #askCli(args, needed) {
    const { directory, environment } = this.#settings.context;
    const failure = (reason) => new UserError(
      `The "azurerm" backend has no access key, SAS token, client secret, "use_oidc" or "use_msi" with a "subscription_id", and ${reason}`
    );
    if (this.#flag("use_cli") === false) throw failure('"use_cli" is false.');
    const [subscription, tenant] = [this.#text("subscription_id"), this.#text("tenant_id")];
    const scope = subscription ? [`--subscription=${subscription}`] : tenant && args[0] !== "show" ? [`--tenant=${tenant}`] : [];
    const { stdout, stderr } = await runProcess("az", ["account", ...args, ...scope, "--output", "json"], {
      directory,
      environment
    }).catch((error) => {
      throw failure(`the Azure CLI cannot be run: ${messageOf(error)}`);
    });
    if (jsonText(stdout, needed) === void 0) throw failure(`the Azure CLI failed: ${stderr.toString().trim()}`);
    return (field) => jsonText(stdout, field);
  }
};
function tokenIn(response, attempt) {
  const value = jsonText(response.body, "access_token");
  if (value === void 0) throw refusal(attempt, response);
  return { value, expires: secondsFromNow(jsonText(response.body, "expires_in")) };
}

// src/state/backends/azure/blob.ts
var STORAGE_VERSION = "2023-11-03";
var MANAGEMENT_VERSION = "2023-01-01";
var STORAGE_RESOURCE = "https://storage.azure.com";
var RETRIES = 4;
var SIGNED_HEADERS = [
  ...["content-encoding", "content-language", "content-length", "content-md5", "content-type", "date"],
  ...["if-modified-since", "if-match", "if-none-match", "if-unmodified-since", "range"]
];
var collationKey = (name) => name.replaceAll("_", ".");
function sharedKeySignature(account, key, method, url, headers) {
  const own = Object.keys(headers).filter((name) => name.startsWith("x-ms-")).sort((a, b) => collationKey(a) < collationKey(b) ? -1 : 1);
  const lines = [
    method,
    ...SIGNED_HEADERS.map((name) => headers[name] ?? ""),
    ...own.map((name) => `${name}:${headers[name]}`),
    `/${account}${url.pathname}`,
    ...[...url.searchParams].map(([name, value]) => `${name}:${value}`).sort()
  ];
  return createHmac("sha256", Buffer.from(key, "base64")).update(lines.join("\n")).digest("base64");
}
var BlobClient = class {
  #settings;
  #account;
  #path;
  #cloud;
  #identity;
  #managementToken = renewing(() => this.#identity.token(this.#cloud.resourceManager));
  #storageToken = renewing(() => this.#identity.token(STORAGE_RESOURCE));
  #endpoint = renewing(async () => ({ value: await this.#findEndpoint() }));
  #lookedUpKey = renewing(async () => ({
    value: await this.#manage("POST", "/listKeys", ["keys", 0, "value"])
  }));
  constructor(settings, name) {
    this.#settings = settings;
    this.#account = settings.required("storage_account_name");
    this.#path = objectPath(`${settings.required("container_name")}/${name}`);
    this.#cloud = cloudOf(settings);
    this.#identity = new Identity(settings, this.#cloud);
  }
  async send(method, { query, headers: given, body } = {}) {
    const settings = this.#settings;
    const url = parseAddress(`${await this.#endpoint()}/${this.#path}`, "storage_account_name");
    url.search = new URLSearchParams(query).toString();
    const headers = {
      ...given,
      "x-ms-version": STORAGE_VERSION,
      "x-ms-date": (/* @__PURE__ */ new Date()).toUTCString()
    };
    const key = settings.text("access_key", "ARM_ACCESS_KEY");
    const sas = settings.text("sas_token", "ARM_SAS_TOKEN");
    if (key === void 0 && sas !== void 0) {
      url.search = [url.search, sas.replace(/^\?/, "")].filter(Boolean).join("&");
    } else if (key === void 0 && settings.flag("use_azuread_auth", "ARM_USE_AZUREAD")) {
      headers.authorization = `Bearer ${await this.#storageToken()}`;
    } else {
      const signed = body?.length ? { ...headers, "content-length": String(body.length) } : headers;
      const signature = sharedKeySignature(this.#account, key ?? await this.#lookedUpKey(), method, url, signed);
      headers.authorization = `SharedKey ${this.#account}:${signature}`;
    }
    return request(url, {
      environment: settings.context.environment,
      method,
      headers,
      body,
      retries: RETRIES,
      timeoutSeconds: settings.count("timeout_seconds", "ARM_TIMEOUT_SECONDS"),
      followRedirects: false
    });
  }
  async #findEndpoint() {
    if (!this.#settings.flag("lookup_blob_endpoint", "ARM_USE_DNS_ZONE_ENDPOINT")) {
      return `https://${this.#account}.blob.${this.#cloud.storageDomain}`;
    }
    return (await this.#manage("GET", "", ["properties", "primaryEndpoints", "blob"])).replace(/\/$/, "");
  }
  /** Asks Azure Resource Manager for one fact about the storage account. */
  async #manage(method, action, field) {
    const group = encodeURIComponent(this.#settings.required("resource_group_name"));
    const authorization = `Bearer ${await this.#managementToken()}`;
    const subscription = encodeURIComponent(await this.#identity.subscription());
    const account = `subscriptions/${subscription}/resourceGroups/${group}/providers/Microsoft.Storage/storageAccounts/${this.#account}`;
    const response = await request(
      `${this.#cloud.resourceManager}/${account}${action}?api-version=${MANAGEMENT_VERSION}`,
      {
        environment: this.#settings.context.environment,
        method,
        headers: { authorization },
        retries: RETRIES
      }
    );
    const found = jsonText(response.body, ...field);
    if (found !== void 0) return found;
    throw refusal(`look up the ${action ? "access key" : "endpoint"} of the storage account ${this.#account}`, response);
  }
};

// src/state/backends/azure/azurerm.ts
var AZURERM_BACKEND = {
  schema: schemaOf({
    required: ["storage_account_name", "container_name", "key"],
    texts: [
      ...["resource_group_name", "subscription_id", "tenant_id", "environment", "endpoint", "metadata_host"],
      ...["client_id", "client_id_file_path", "client_secret_file_path", "client_certificate_path", "msi_endpoint"],
      ...["oidc_request_url", "oidc_token_file_path", "ado_pipeline_service_connection_id"]
    ],
    secrets: [
      ...["access_key", "sas_token", "client_secret", "client_certificate", "client_certificate_password"],
      ...["oidc_token", "oidc_request_token"]
    ],
    flags: [
      ...["snapshot", "lookup_blob_endpoint", "use_azuread_auth"],
      ...["use_oidc", "use_msi", "use_cli", "use_aks_workload_identity"]
    ],
    counts: ["timeout_seconds"]
  }),
  open: (config, context) => new AzureBackend(new Settings(config, context))
};
var METADATA_PREFIX = "x-ms-meta-";
var HOLDER_HEADER = `${METADATA_PREFIX}terraformlockid`;
var GUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;
var errorCode = ({ headers }) => headers.get("x-ms-error-code");
var isAbsent = (response) => response.status === 404 && errorCode(response) === "BlobNotFound";
var metadataOf = ({ headers }) => Object.fromEntries([...headers].filter(([name]) => name.startsWith(METADATA_PREFIX)));
var holderOf = ({ headers }) => parseLockInfo(Buffer.from(headers.get(HOLDER_HEADER) ?? "", "base64"));
var AzureBackend = class {
  location;
  checkpointSeconds = 3;
  #path;
  #blob;
  #takesSnapshots;
  #lease = {};
  /** One snapshot keeps the state as it was before a run. Its checkpoints need none. */
  #hasSnapshot = false;
  constructor(settings) {
    settings.refuse("metadata_host", "ARM_METADATA_HOSTNAME", "ARM_METADATA_HOST");
    settings.refuse("ado_pipeline_service_connection_id");
    const { workspace } = settings.context;
    const account = settings.required("storage_account_name");
    if (!/^[a-z0-9]{3,24}$/.test(account)) {
      throw new UserError(`The backend's "storage_account_name" must be 3 to 24 lower-case letters and digits.`);
    }
    const name = settings.required("key") + (workspace === DEFAULT_WORKSPACE ? "" : `env:${workspace}`);
    this.#path = `${settings.required("container_name")}/${name}`;
    this.#blob = new BlobClient(settings, name);
    this.#takesSnapshots = settings.flag("snapshot", "ARM_SNAPSHOT") ?? false;
    this.location = `azurerm://${account}/${this.#path}`;
  }
  async read() {
    const response = await this.#blob.send("GET");
    if (isAbsent(response)) return void 0;
    if (response.status !== 200) throw refusal(`read the state at ${this.location}`, response);
    return stateIn(response);
  }
  async write(bytes, kind) {
    const existing = await this.#properties();
    if (this.#takesSnapshots && !this.#hasSnapshot && existing !== void 0) {
      await this.#put("take a snapshot of", { query: { comp: "snapshot" }, headers: this.#lease });
      this.#hasSnapshot = true;
    }
    await this.#put("write", upload(bytes, { ...existing && metadataOf(existing), ...this.#lease }));
    if (kind === "final") this.#hasSnapshot = false;
  }
  async lock(info) {
    if (await this.#properties() === void 0) {
      const response2 = await this.#blob.send("PUT", upload(Buffer.alloc(0), { "if-none-match": "*" }));
      if (![201, 409, 412].includes(response2.status)) throw refusal(`lock the state at ${this.location}`, response2);
    }
    const response = await this.#blob.send("PUT", {
      query: { comp: "lease" },
      headers: { "x-ms-lease-action": "acquire", "x-ms-lease-duration": "-1", "x-ms-proposed-lease-id": info.ID }
    });
    if (response.status === 409 && errorCode(response)?.startsWith("Lease")) {
      const properties = await this.#properties();
      throw new StateLockedError(this.location, properties && holderOf(properties));
    }
    if (!isSuccess(response)) throw refusal(`lock the state at ${this.location}`, response);
    try {
      await this.#describeHolder(info.ID, { ...info, Path: this.#path });
    } catch (error) {
      await this.#release(info.ID).catch(() => {
      });
      throw error;
    }
    this.#lease = { "x-ms-lease-id": info.ID };
    return info.ID;
  }
  async unlock(id) {
    const properties = await this.#properties();
    if (properties?.headers.get("x-ms-lease-status") !== "locked") throw notLocked(this.location);
    const holder = holderOf(properties);
    if (!GUID.test(id) || holder !== void 0 && holder.ID !== id) throw otherLock(this.location, holder, id);
    await this.#describeHolder(id, void 0, properties);
    await this.#release(id);
    this.#lease = {};
  }
  async #describeHolder(lease, holder, known) {
    const properties = known ?? await this.#properties();
    const { [HOLDER_HEADER]: _previous, ...others } = properties === void 0 ? {} : metadataOf(properties);
    const description = holder && { [HOLDER_HEADER]: Buffer.from(JSON.stringify(holder)).toString("base64") };
    const headers = { ...others, ...description, "x-ms-lease-id": lease };
    await this.#put(holder ? "lock" : "unlock", { query: { comp: "metadata" }, headers });
  }
  #release(lease) {
    return this.#put("unlock", {
      query: { comp: "lease" },
      headers: { "x-ms-lease-action": "release", "x-ms-lease-id": lease }
    });
  }
  async #properties() {
    const response = await this.#blob.send("HEAD");
    if (isAbsent(response)) return void 0;
    if (response.status === 200) return response;
    const code = errorCode(response);
    throw refusal(`reach the state at ${this.location}`, response, code && `Azure's code for it is ${code}.`);
  }
  async #put(verb, blobRequest) {
    const response = await this.#blob.send("PUT", blobRequest);
    if (!isSuccess(response)) throw refusal(`${verb} the state at ${this.location}`, response);
  }
};
function upload(body, headers) {
  const md5 = createHash("md5").update(body).digest("base64");
  return {
    body,
    headers: { ...headers, "x-ms-blob-type": "BlockBlob", "content-type": "application/json", "content-md5": md5 }
  };
}
export {
  AZURERM_BACKEND
};
