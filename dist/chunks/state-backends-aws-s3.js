import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  parseDuration
} from "./language-functions-builtin.js";
import "./language-functions-definition.js";
import {
  renewing
} from "./state-backends-renewing.js";
import {
  DEFAULT_WORKSPACE
} from "./state-backends-kind.js";
import {
  Settings,
  objectPath,
  parseAddress,
  parseCustomerKey,
  schemaOf,
  unsupported
} from "./state-backends-settings.js";
import {
  isSuccess,
  jsonAt,
  jsonText,
  notLocked,
  otherLock,
  parseLockInfo,
  refusal,
  xmlText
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
import "./language-quote.js";
import {
  UserError,
  messageOf
} from "./system-errors.js";
import "./runtime.js";

// src/state/backends/aws/s3.ts
import { createHash as createHash3 } from "node:crypto";
import { posix } from "node:path";
import { setTimeout as sleep2 } from "node:timers/promises";

// src/state/backends/aws/arguments.ts
var SESSION = ["role_arn", "duration", "policy", "session_name"];
var S3_SCHEMA = schemaOf({
  required: ["bucket", "key"],
  texts: [
    ...["region", "workspace_key_prefix", "acl", "kms_key_id", "dynamodb_table"],
    ...["access_key", "profile", "shared_credentials_file", "sts_region", "retry_mode"],
    ...["endpoint", "dynamodb_endpoint", "iam_endpoint", "sts_endpoint"],
    ...["ec2_metadata_service_endpoint", "ec2_metadata_service_endpoint_mode"],
    ...["custom_ca_bundle", "http_proxy", "https_proxy", "no_proxy"],
    ...["role_arn", "session_name", "external_id", "assume_role_policy"]
  ],
  secrets: ["secret_key", "token", "sse_customer_key"],
  flags: [
    ...["encrypt", "use_lockfile", "use_path_style", "force_path_style", "insecure"],
    ...["use_dualstack_endpoint", "use_fips_endpoint"],
    ...["skip_credentials_validation", "skip_metadata_api_check", "skip_region_validation"],
    ...["skip_requesting_account_id", "skip_s3_checksum"]
  ],
  counts: ["max_retries", "assume_role_duration_seconds"],
  lists: [
    ...["allowed_account_ids", "forbidden_account_ids", "shared_config_files", "shared_credentials_files"],
    ...["assume_role_policy_arns", "assume_role_transitive_tag_keys"]
  ],
  maps: ["assume_role_tags", "state_tags", "lock_tags"],
  objects: {
    endpoints: { texts: ["dynamodb", "iam", "s3", "sso", "sts"] },
    assume_role: {
      texts: [...SESSION, "external_id", "source_identity"],
      lists: ["policy_arns", "transitive_tag_keys"],
      maps: ["tags"]
    },
    assume_role_with_web_identity: {
      texts: [...SESSION, "web_identity_token_file"],
      secrets: ["web_identity_token"],
      lists: ["policy_arns"]
    }
  }
});

// src/state/backends/aws/bucket.ts
import { createHash } from "node:crypto";
import { isIP } from "node:net";
var ENCRYPTION = "x-amz-server-side-encryption";
function encryptionHeaders(settings) {
  const kmsKey = settings.text("kms_key_id");
  const customerKey = settings.text("sse_customer_key", "AWS_SSE_CUSTOMER_KEY");
  if (kmsKey && customerKey) throw new UserError('The backend takes "kms_key_id" or "sse_customer_key", but not both.');
  const key = customerKey && parseCustomerKey(customerKey, "sse_customer_key");
  if (!settings.flag("encrypt")) return { reading: {}, writing: {} };
  if (kmsKey) return { reading: {}, writing: { [ENCRYPTION]: "aws:kms", [`${ENCRYPTION}-aws-kms-key-id`]: kmsKey } };
  if (!key) return { reading: {}, writing: { [ENCRYPTION]: "AES256" } };
  const headers = {
    [`${ENCRYPTION}-customer-algorithm`]: "AES256",
    [`${ENCRYPTION}-customer-key`]: key.toString("base64"),
    [`${ENCRYPTION}-customer-key-md5`]: createHash("md5").update(key).digest("base64")
  };
  return { reading: headers, writing: headers };
}
function objectUrl(settings, connection, key) {
  settings.exclusive("use_path_style", "force_path_style");
  const bucket = settings.required("bucket");
  const { protocol, host, hostname, pathname } = connection.endpoint("s3");
  const fitsHost = (protocol === "https:" ? /^[a-z0-9][a-z0-9-]+[a-z0-9]$/ : /^[a-z0-9][a-z0-9.-]+[a-z0-9]$/).test(
    bucket
  );
  const isAddress = isIP(hostname.replace(/^\[|\]$/g, "")) !== 0;
  const inPath = settings.flag("use_path_style") || settings.flag("force_path_style") || isAddress || !fitsHost;
  const base = host + pathname.replace(/\/$/, "");
  return new URL(
    `${protocol}//${inPath ? `${base}/${encodeURIComponent(bucket)}` : `${bucket}.${base}`}/${objectPath(key)}`
  );
}
var S3Object = class {
  location;
  #connection;
  #credentials;
  #url;
  #reading;
  #writing;
  #sendsChecksum;
  constructor(settings, connection, credentials, { key, tags }) {
    const { reading, writing } = encryptionHeaders(settings);
    const acl = settings.text("acl");
    const tagging = tags.map((pair) => pair.map(encodeURIComponent).join("=")).join("&");
    this.location = `s3://${settings.required("bucket")}/${key}`;
    this.#connection = connection;
    this.#credentials = credentials;
    this.#url = objectUrl(settings, connection, key);
    this.#reading = reading;
    this.#writing = { ...writing, ...acl && { "x-amz-acl": acl }, ...tagging && { "x-amz-tagging": tagging } };
    this.#sendsChecksum = !settings.flag("skip_s3_checksum");
  }
  /** `undefined` only when S3 says that the bucket has no such key. */
  async get() {
    const response = await this.#send("GET", this.#reading);
    if (response.status === 200) return response.body;
    if (response.status === 404 && xmlText(response.body, "Code") === "NoSuchKey") return void 0;
    throw this.#refusal("read", response);
  }
  async put(body) {
    const response = await this.#upload(body, {});
    if (!isSuccess(response)) throw this.#refusal("write", response);
  }
  /** False when the object exists, or another request is creating it. */
  async create(body) {
    const response = await this.#upload(body, { "if-none-match": "*" });
    if (response.status === 412 || response.status === 409) return false;
    if (!isSuccess(response)) throw this.#refusal("create", response);
    return true;
  }
  async delete() {
    const response = await this.#send("DELETE", {});
    if (!isSuccess(response)) throw this.#refusal("delete", response);
  }
  #upload(body, conditions) {
    const checksum = this.#sendsChecksum && {
      "x-amz-sdk-checksum-algorithm": "SHA256",
      "x-amz-checksum-sha256": createHash("sha256").update(body).digest("base64")
    };
    return this.#send("PUT", { "content-type": "application/json", ...this.#writing, ...checksum, ...conditions }, body);
  }
  async #send(method, headers, body) {
    return this.#connection.send("s3", { method, url: this.#url, headers, body }, await this.#credentials());
  }
  #refusal(verb, response) {
    const region = response.headers.get("x-amz-bucket-region") ?? xmlText(response.body, "Region");
    let advice = "";
    if (region !== void 0 && region !== this.#connection.region("s3")) {
      advice = `The bucket is in ${region}: set the backend's "region" to that.`;
    } else if (verb === "read" && response.status === 403) {
      advice = "Reading needs s3:GetObject, and s3:ListBucket to tell that there is no such object yet.";
    }
    return refusal(`${verb} ${this.location}`, response, advice);
  }
};

// src/state/backends/aws/connection.ts
import { createHash as createHash2 } from "node:crypto";

// node_modules/aws4fetch/dist/aws4fetch.esm.mjs
var encoder = new TextEncoder();
var HOST_SERVICES = {
  appstream2: "appstream",
  cloudhsmv2: "cloudhsm",
  email: "ses",
  marketplace: "aws-marketplace",
  mobile: "AWSMobileHubService",
  pinpoint: "mobiletargeting",
  queue: "sqs",
  "git-codecommit": "codecommit",
  "mturk-requester-sandbox": "mturk-requester",
  "personalize-runtime": "personalize"
};
var UNSIGNABLE_HEADERS = /* @__PURE__ */ new Set([
  "authorization",
  "content-type",
  "content-length",
  "user-agent",
  "presigned-expires",
  "expect",
  "x-amzn-trace-id",
  "range",
  "connection"
]);
var AwsV4Signer = class {
  constructor({ method, url, headers, body, accessKeyId, secretAccessKey, sessionToken, service, region, cache, datetime, signQuery, appendSessionToken, allHeaders, singleEncode }) {
    if (url == null) throw new TypeError("url is a required option");
    if (accessKeyId == null) throw new TypeError("accessKeyId is a required option");
    if (secretAccessKey == null) throw new TypeError("secretAccessKey is a required option");
    this.method = method || (body ? "POST" : "GET");
    this.url = new URL(url);
    this.headers = new Headers(headers || {});
    this.body = body;
    this.accessKeyId = accessKeyId;
    this.secretAccessKey = secretAccessKey;
    this.sessionToken = sessionToken;
    let guessedService, guessedRegion;
    if (!service || !region) {
      [guessedService, guessedRegion] = guessServiceRegion(this.url, this.headers);
    }
    this.service = service || guessedService || "";
    this.region = region || guessedRegion || "us-east-1";
    this.cache = cache || /* @__PURE__ */ new Map();
    this.datetime = datetime || (/* @__PURE__ */ new Date()).toISOString().replace(/[:-]|\.\d{3}/g, "");
    this.signQuery = signQuery;
    this.appendSessionToken = appendSessionToken || this.service === "iotdevicegateway";
    this.headers.delete("Host");
    if (this.service === "s3" && !this.signQuery && !this.headers.has("X-Amz-Content-Sha256")) {
      this.headers.set("X-Amz-Content-Sha256", "UNSIGNED-PAYLOAD");
    }
    const params = this.signQuery ? this.url.searchParams : this.headers;
    params.set("X-Amz-Date", this.datetime);
    if (this.sessionToken && !this.appendSessionToken) {
      params.set("X-Amz-Security-Token", this.sessionToken);
    }
    this.signableHeaders = ["host", ...this.headers.keys()].filter((header) => allHeaders || !UNSIGNABLE_HEADERS.has(header)).sort();
    this.signedHeaders = this.signableHeaders.join(";");
    this.canonicalHeaders = this.signableHeaders.map((header) => header + ":" + (header === "host" ? this.url.host : (this.headers.get(header) || "").replace(/\s+/g, " "))).join("\n");
    this.credentialString = [this.datetime.slice(0, 8), this.region, this.service, "aws4_request"].join("/");
    if (this.signQuery) {
      if (this.service === "s3" && !params.has("X-Amz-Expires")) {
        params.set("X-Amz-Expires", "86400");
      }
      params.set("X-Amz-Algorithm", "AWS4-HMAC-SHA256");
      params.set("X-Amz-Credential", this.accessKeyId + "/" + this.credentialString);
      params.set("X-Amz-SignedHeaders", this.signedHeaders);
    }
    if (this.service === "s3") {
      try {
        this.encodedPath = decodeURIComponent(this.url.pathname.replace(/\+/g, " "));
      } catch (e) {
        this.encodedPath = this.url.pathname;
      }
    } else {
      this.encodedPath = this.url.pathname.replace(/\/+/g, "/");
    }
    if (!singleEncode) {
      this.encodedPath = encodeURIComponent(this.encodedPath).replace(/%2F/g, "/");
    }
    this.encodedPath = encodeRfc3986(this.encodedPath);
    const seenKeys = /* @__PURE__ */ new Set();
    this.encodedSearch = [...this.url.searchParams].filter(([k]) => {
      if (!k) return false;
      if (this.service === "s3") {
        if (seenKeys.has(k)) return false;
        seenKeys.add(k);
      }
      return true;
    }).map((pair) => pair.map((p) => encodeRfc3986(encodeURIComponent(p)))).sort(([k1, v1], [k2, v2]) => k1 < k2 ? -1 : k1 > k2 ? 1 : v1 < v2 ? -1 : v1 > v2 ? 1 : 0).map((pair) => pair.join("=")).join("&");
  }
  async sign() {
    if (this.signQuery) {
      this.url.searchParams.set("X-Amz-Signature", await this.signature());
      if (this.sessionToken && this.appendSessionToken) {
        this.url.searchParams.set("X-Amz-Security-Token", this.sessionToken);
      }
    } else {
      this.headers.set("Authorization", await this.authHeader());
    }
    return {
      method: this.method,
      url: this.url,
      headers: this.headers,
      body: this.body
    };
  }
  async authHeader() {
    return [
      "AWS4-HMAC-SHA256 Credential=" + this.accessKeyId + "/" + this.credentialString,
      "SignedHeaders=" + this.signedHeaders,
      "Signature=" + await this.signature()
    ].join(", ");
  }
  async signature() {
    const date = this.datetime.slice(0, 8);
    const cacheKey = [this.secretAccessKey, date, this.region, this.service].join();
    let kCredentials = this.cache.get(cacheKey);
    if (!kCredentials) {
      const kDate = await hmac("AWS4" + this.secretAccessKey, date);
      const kRegion = await hmac(kDate, this.region);
      const kService = await hmac(kRegion, this.service);
      kCredentials = await hmac(kService, "aws4_request");
      this.cache.set(cacheKey, kCredentials);
    }
    return buf2hex(await hmac(kCredentials, await this.stringToSign()));
  }
  async stringToSign() {
    return [
      "AWS4-HMAC-SHA256",
      this.datetime,
      this.credentialString,
      buf2hex(await hash(await this.canonicalString()))
    ].join("\n");
  }
  async canonicalString() {
    return [
      this.method.toUpperCase(),
      this.encodedPath,
      this.encodedSearch,
      this.canonicalHeaders + "\n",
      this.signedHeaders,
      await this.hexBodyHash()
    ].join("\n");
  }
  async hexBodyHash() {
    let hashHeader = this.headers.get("X-Amz-Content-Sha256") || (this.service === "s3" && this.signQuery ? "UNSIGNED-PAYLOAD" : null);
    if (hashHeader == null) {
      if (this.body && typeof this.body !== "string" && !("byteLength" in this.body)) {
        throw new Error("body must be a string, ArrayBuffer or ArrayBufferView, unless you include the X-Amz-Content-Sha256 header");
      }
      hashHeader = buf2hex(await hash(this.body || ""));
    }
    return hashHeader;
  }
};
async function hmac(key, string) {
  const cryptoKey = await crypto.subtle.importKey(
    "raw",
    typeof key === "string" ? encoder.encode(key) : key,
    { name: "HMAC", hash: { name: "SHA-256" } },
    false,
    ["sign"]
  );
  return crypto.subtle.sign("HMAC", cryptoKey, encoder.encode(string));
}
async function hash(content) {
  return crypto.subtle.digest("SHA-256", typeof content === "string" ? encoder.encode(content) : content);
}
var HEX_CHARS = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "a", "b", "c", "d", "e", "f"];
function buf2hex(arrayBuffer) {
  const buffer = new Uint8Array(arrayBuffer);
  let out = "";
  for (let idx = 0; idx < buffer.length; idx++) {
    const n = buffer[idx];
    out += HEX_CHARS[n >>> 4 & 15];
    out += HEX_CHARS[n & 15];
  }
  return out;
}
function encodeRfc3986(urlEncodedStr) {
  return urlEncodedStr.replace(/[!'()*]/g, (c) => "%" + c.charCodeAt(0).toString(16).toUpperCase());
}
function guessServiceRegion(url, headers) {
  const { hostname, pathname } = url;
  if (hostname.endsWith(".on.aws")) {
    const match2 = hostname.match(/^[^.]{1,63}\.lambda-url\.([^.]{1,63})\.on\.aws$/);
    return match2 != null ? ["lambda", match2[1] || ""] : ["", ""];
  }
  if (hostname.endsWith(".r2.cloudflarestorage.com")) {
    return ["s3", "auto"];
  }
  if (hostname.endsWith(".backblazeb2.com")) {
    const match2 = hostname.match(/^(?:[^.]{1,63}\.)?s3\.([^.]{1,63})\.backblazeb2\.com$/);
    return match2 != null ? ["s3", match2[1] || ""] : ["", ""];
  }
  const match = hostname.replace("dualstack.", "").match(/([^.]{1,63})\.(?:([^.]{0,63})\.)?amazonaws\.com(?:\.cn)?$/);
  let service = match && match[1] || "";
  let region = match && match[2];
  if (region === "us-gov") {
    region = "us-gov-west-1";
  } else if (region === "s3" || region === "s3-accelerate") {
    region = "us-east-1";
    service = "s3";
  } else if (service === "iot") {
    if (hostname.startsWith("iot.")) {
      service = "execute-api";
    } else if (hostname.startsWith("data.jobs.iot.")) {
      service = "iot-jobs-data";
    } else {
      service = pathname === "/mqtt" ? "iotdevicegateway" : "iotdata";
    }
  } else if (service === "autoscaling") {
    const targetPrefix = (headers.get("X-Amz-Target") || "").split(".")[0];
    if (targetPrefix === "AnyScaleFrontendService") {
      service = "application-autoscaling";
    } else if (targetPrefix === "AnyScaleScalingPlannerFrontendService") {
      service = "autoscaling-plans";
    }
  } else if (region == null && service.startsWith("s3-")) {
    region = service.slice(3).replace(/^fips-|^external-1/, "");
    service = "s3";
  } else if (service.endsWith("-fips")) {
    service = service.slice(0, -5);
  } else if (region && /-\d$/.test(service) && !/-\d$/.test(region)) {
    [service, region] = [region, service];
  }
  return [HOST_SERVICES[service] || service, region || ""];
}

// src/state/backends/aws/connection.ts
var PARTITIONS = [
  ["cn-", "amazonaws.com.cn", "api.amazonwebservices.com.cn"],
  ["eusc-", "amazonaws.eu", "api.amazonwebservices.eu"],
  ["us-iso-", "c2s.ic.gov", "api.aws.ic.gov"],
  ["us-isob-", "sc2s.sgov.gov", "api.aws.scloud"]
];
var Connection = class {
  retries;
  #settings;
  #region;
  constructor(settings) {
    this.#settings = settings;
    this.#region = settings.required("region", "AWS_REGION", "AWS_DEFAULT_REGION");
    if (!/^[\w-]+$/.test(this.#region)) throw new UserError(`The backend's "region" is not the name of a region.`);
    const attempts = settings.count("AWS_MAX_ATTEMPTS", "AWS_MAX_ATTEMPTS");
    this.retries = settings.count("max_retries") ?? (attempts ? attempts - 1 : 5);
    if (!/^(standard|adaptive)$/.test(settings.text("retry_mode", "AWS_RETRY_MODE") ?? "standard")) {
      throw new UserError(`The backend's "retry_mode" must be "standard" or "adaptive".`);
    }
  }
  region(service) {
    return service === "sts" && this.#settings.text("sts_region") || this.#region;
  }
  endpoint(service) {
    const settings = this.#settings;
    const name = service.toUpperCase();
    const custom = settings.object("endpoints").text(service) ?? settings.text(service === "s3" ? "endpoint" : `${service}_endpoint`) ?? settings.variable(`AWS_ENDPOINT_URL_${name}`, `AWS_${name}_ENDPOINT`, "AWS_ENDPOINT_URL");
    if (custom !== void 0) return parseAddress(custom.includes("://") ? custom : `https://${custom}`, "endpoints");
    const region = this.region(service);
    const [, domain = "amazonaws.com", dualStack = "api.aws"] = PARTITIONS.find(([prefix]) => region.startsWith(prefix)) ?? [];
    const hasFipsName = service === "s3" || !region.startsWith("us-gov-");
    const host = settings.flag("use_fips_endpoint", "AWS_USE_FIPS_ENDPOINT") && hasFipsName ? `${service}-fips` : service;
    if (!settings.flag("use_dualstack_endpoint", "AWS_USE_DUALSTACK_ENDPOINT")) {
      return new URL(`https://${host}.${region}.${domain}`);
    }
    return new URL(
      service === "s3" ? `https://${host}.dualstack.${region}.${domain}` : `https://${host}.${region}.${dualStack}`
    );
  }
  /** Signed, unless there are no `credentials`. */
  async send(service, call, credentials) {
    const settings = this.#settings;
    const headers = credentials === void 0 ? call.headers : await this.#signedHeaders(service, call, credentials);
    const bundle = settings.text("custom_ca_bundle", "AWS_CA_BUNDLE");
    const proxies = ["http_proxy", "https_proxy", "no_proxy"].filter((name) => settings.has(name));
    return request(call.url, {
      method: call.method,
      body: call.body,
      headers,
      environment: {
        ...settings.context.environment,
        ...Object.fromEntries(proxies.map((name) => [name, settings.text(name)]))
      },
      tls: {
        ca: bundle && await settings.readFile(bundle, "custom_ca_bundle"),
        rejectUnauthorized: !settings.flag("insecure")
      },
      retries: this.retries,
      retryDelayMilliseconds: 200,
      followRedirects: false
    });
  }
  async #signedHeaders(service, call, credentials) {
    const payload = createHash2("sha256").update(call.body ?? "").digest("hex");
    const signer = new AwsV4Signer({
      accessKeyId: credentials.accessKeyId,
      secretAccessKey: credentials.secretAccessKey,
      sessionToken: credentials.sessionToken,
      service,
      region: this.region(service),
      method: call.method,
      url: call.url.href,
      headers: { ...call.headers, "x-amz-content-sha256": payload }
    });
    return Object.fromEntries((await signer.sign()).headers);
  }
};

// src/state/backends/aws/credentials.ts
import { existsSync } from "node:fs";

// src/state/backends/aws/machine-credentials.ts
var ECS_AGENT = "http://169.254.170.2";
var TRUSTED_HOST = /^(localhost|127(\.\d+){3}|\[::1\]|169\.254\.170\.23?|\[fd00:ec2::23\])$/;
var METADATA_SERVICES = /* @__PURE__ */ new Map([
  ["ipv4", "http://169.254.169.254"],
  ["ipv6", "http://[fd00:ec2::254]"]
]);
var NEARBY = { environment: {}, timeoutSeconds: 2, followRedirects: false };
function credentialsIn(response, whose) {
  const [accessKeyId, secretAccessKey, sessionToken, expiration] = [
    "AccessKeyId",
    "SecretAccessKey",
    "Token",
    "Expiration"
  ].map((field) => jsonText(response.body, field));
  if (response.status !== 200 || !accessKeyId || !secretAccessKey) throw refusal(`get ${whose} credentials`, response);
  return {
    value: { accessKeyId, secretAccessKey, sessionToken },
    expires: expiration ? Date.parse(expiration) : void 0
  };
}
async function containerCredentials(settings) {
  const relative = settings.variable("AWS_CONTAINER_CREDENTIALS_RELATIVE_URI");
  const address = relative ? ECS_AGENT + relative : settings.variable("AWS_CONTAINER_CREDENTIALS_FULL_URI");
  if (address === void 0) return void 0;
  const url = parseAddress(address, "AWS_CONTAINER_CREDENTIALS_FULL_URI");
  if (url.protocol === "http:" && !TRUSTED_HOST.test(url.hostname)) {
    throw new UserError("AWS_CONTAINER_CREDENTIALS_FULL_URI must use HTTPS, unless it names this machine.");
  }
  const tokenFile = settings.variable("AWS_CONTAINER_AUTHORIZATION_TOKEN_FILE");
  const token = tokenFile ? await settings.readFile(tokenFile, "AWS_CONTAINER_AUTHORIZATION_TOKEN_FILE") : settings.variable("AWS_CONTAINER_AUTHORIZATION_TOKEN");
  const headers = token ? { authorization: token.trim() } : void 0;
  return credentialsIn(await request(url, { ...NEARBY, headers }), "the container's");
}
async function instanceCredentials(settings) {
  if (settings.flag("skip_metadata_api_check", "AWS_EC2_METADATA_DISABLED")) return void 0;
  const mode = settings.text("ec2_metadata_service_endpoint_mode", "AWS_EC2_METADATA_SERVICE_ENDPOINT_MODE") ?? "IPv4";
  const address = settings.text("ec2_metadata_service_endpoint", "AWS_EC2_METADATA_SERVICE_ENDPOINT") ?? METADATA_SERVICES.get(mode.toLowerCase());
  if (address === void 0)
    throw new UserError(`The backend's "ec2_metadata_service_endpoint_mode" must be IPv4 or IPv6.`);
  const service = parseAddress(address, "ec2_metadata_service_endpoint");
  const session = await request(new URL("/latest/api/token", service), {
    ...NEARBY,
    method: "PUT",
    headers: { "x-aws-ec2-metadata-token-ttl-seconds": "300" },
    signal: AbortSignal.timeout(NEARBY.timeoutSeconds * 1e3)
  }).catch((error) => {
    if (error instanceof HttpError) return void 0;
    throw error;
  });
  if (session?.status !== 200) return void 0;
  const get = (role) => request(new URL(`/latest/meta-data/iam/security-credentials/${role}`, service), {
    ...NEARBY,
    headers: { "x-aws-ec2-metadata-token": session.body.toString() }
  });
  const roles = await get("");
  if (roles.status !== 200) return void 0;
  return credentialsIn(await get(roles.body.toString().split("\n")[0] ?? ""), "the instance's");
}

// src/state/backends/aws/roles.ts
var SHORTEST_SESSION_SECONDS = 15 * 60;
var LONGEST_SESSION_SECONDS = 12 * 60 * 60;
function members(name, items) {
  return Object.fromEntries(
    items.flatMap(
      (item, index) => Object.entries(item).map(([field, value]) => [`${name}.member.${index + 1}${field && `.${field}`}`, value])
    )
  );
}
function durationSeconds(role) {
  const written = role.text("duration");
  if (written === void 0) return void 0;
  const seconds = Number((parseDuration(written) ?? 0n) / 1000000000n);
  if (seconds >= SHORTEST_SESSION_SECONDS && seconds <= LONGEST_SESSION_SECONDS) return String(seconds);
  throw new UserError(`The "duration" of the backend's role must be between 15m and 12h.`);
}
function policyParameters(role, prefix = "") {
  const arns = role.list(`${prefix}policy_arns`).map((arn) => ({ arn }));
  return { Policy: role.text(`${prefix}policy`)?.trim(), ...members("PolicyArns", arns) };
}
function assumedRole(settings) {
  settings.exclusive("assume_role", "role_arn");
  const isNested = settings.has("assume_role");
  if (!isNested && !settings.has("role_arn")) return void 0;
  const [role, prefix] = isNested ? [settings.object("assume_role"), ""] : [settings, "assume_role_"];
  const tags = role.pairs(`${prefix}tags`).map(([Key, Value]) => ({ Key, Value }));
  const transitive = role.list(`${prefix}transitive_tag_keys`).map((key) => ({ "": key }));
  return {
    Action: "AssumeRole",
    RoleArn: role.required("role_arn"),
    RoleSessionName: role.text("session_name") ?? "planseal",
    DurationSeconds: durationSeconds(role) ?? role.count("assume_role_duration_seconds")?.toString(),
    ExternalId: role.text("external_id"),
    SourceIdentity: role.text("source_identity"),
    ...policyParameters(role, prefix),
    ...members("Tags", tags),
    ...members("TransitiveTagKeys", transitive)
  };
}
async function webIdentityRole(settings) {
  const role = settings.object("assume_role_with_web_identity");
  const argument = "web_identity_token_file";
  const token = role.text("web_identity_token") ?? await role.readFile(role.required(argument, "AWS_WEB_IDENTITY_TOKEN_FILE"), argument);
  return {
    Action: "AssumeRoleWithWebIdentity",
    RoleArn: role.required("role_arn", "AWS_ROLE_ARN"),
    RoleSessionName: role.text("session_name", "AWS_ROLE_SESSION_NAME") ?? "planseal",
    DurationSeconds: durationSeconds(role),
    WebIdentityToken: token.trim(),
    ...policyParameters(role)
  };
}
async function callSts(connection, parameters, credentials) {
  const form = new URLSearchParams({ Version: "2011-06-15" });
  for (const [name, value] of Object.entries(parameters)) if (value !== void 0) form.set(name, value);
  const headers = { "content-type": "application/x-www-form-urlencoded" };
  const call = { method: "POST", url: connection.endpoint("sts"), headers, body: form.toString() };
  const response = await connection.send("sts", call, credentials);
  const attempt = parameters.RoleArn ? `assume the role ${parameters.RoleArn}` : "find out the AWS account";
  return (element) => {
    const text = response.status === 200 ? xmlText(response.body, element) : void 0;
    if (text === void 0) throw refusal(attempt, response);
    return text.trim();
  };
}
async function assume(connection, role, credentials) {
  const field = await callSts(connection, role, credentials);
  return {
    value: {
      accessKeyId: field("AccessKeyId"),
      secretAccessKey: field("SecretAccessKey"),
      sessionToken: field("SessionToken")
    },
    expires: Date.parse(field("Expiration"))
  };
}
async function checkAccount(settings, connection, credentials) {
  const allowed = settings.list("allowed_account_ids");
  const forbidden = settings.list("forbidden_account_ids");
  if (allowed.length + forbidden.length === 0) return;
  const account = (await callSts(connection, { Action: "GetCallerIdentity" }, credentials))("Account");
  if (forbidden.includes(account) || allowed.length > 0 && !allowed.includes(account)) {
    const rule = forbidden.includes(account) ? 'is in "forbidden_account_ids"' : 'is not in "allowed_account_ids"';
    throw new UserError(`The credentials are for the AWS account ${account}, which ${rule}.`);
  }
}

// src/state/backends/aws/credentials.ts
function credentialSource(settings, connection) {
  if (settings.has("access_key") !== settings.has("secret_key")) {
    throw new UserError('The backend needs both "access_key" and "secret_key", or neither.');
  }
  settings.exclusive("allowed_account_ids", "forbidden_account_ids");
  settings.exclusive("shared_credentials_file", "shared_credentials_files");
  settings.object("assume_role_with_web_identity").exclusive("web_identity_token", "web_identity_token_file");
  settings.object("endpoints").refuse("sso");
  for (const name of ["shared_credentials_files", "shared_config_files"]) {
    if (settings.list(name).length > 1) throw unsupported(`more than one file in "${name}"`);
  }
  const role = assumedRole(settings);
  return renewing(async () => {
    const base = await baseCredentials(settings, connection);
    const final = role === void 0 ? base : await assume(connection, role, base.value);
    await checkAccount(settings, connection, final.value);
    return final;
  });
}
function fixed(accessKeyId, secretAccessKey, sessionToken) {
  return accessKeyId && secretAccessKey ? { value: { accessKeyId, secretAccessKey, sessionToken } } : void 0;
}
async function baseCredentials(settings, connection) {
  const webIdentity = async () => assume(connection, await webIdentityRole(settings));
  const found = (settings.has("assume_role_with_web_identity") ? await webIdentity() : void 0) ?? fixed(settings.text("access_key"), settings.text("secret_key"), settings.text("token")) ?? (settings.has("profile") ? await profileCredentials(settings, connection) : void 0) ?? fixed(
    settings.variable("AWS_ACCESS_KEY_ID", "AWS_ACCESS_KEY"),
    settings.variable("AWS_SECRET_ACCESS_KEY", "AWS_SECRET_KEY"),
    settings.variable("AWS_SESSION_TOKEN")
  ) ?? (settings.variable("AWS_WEB_IDENTITY_TOKEN_FILE") ? await webIdentity() : void 0) ?? await profileCredentials(settings, connection) ?? await containerCredentials(settings) ?? await instanceCredentials(settings);
  if (found !== void 0) return found;
  throw new UserError(
    'The "s3" backend found no AWS credentials in its arguments, the environment, the shared files or the machine. In a workflow, run aws-actions/configure-aws-credentials first.'
  );
}
async function profileCredentials(settings, connection) {
  const profile = settings.text("profile", "AWS_PROFILE", "AWS_DEFAULT_PROFILE");
  const filepath = settings.path(
    settings.list("shared_credentials_files")[0] ?? settings.text("shared_credentials_file", "AWS_SHARED_CREDENTIALS_FILE") ?? "~/.aws/credentials"
  );
  const configFilepath = settings.path(
    settings.list("shared_config_files")[0] ?? settings.variable("AWS_CONFIG_FILE", "AWS_SHARED_CONFIG_FILE") ?? "~/.aws/config"
  );
  if (profile === void 0 && !existsSync(filepath) && !existsSync(configFilepath)) return void 0;
  const { fromIni } = await import("./aws-sdk-credential-provider-ini-dist-cjs-index.js").then((chunk) => ({ ...chunk.default, ...chunk }));
  const assumeWith = async (action, input, source) => {
    const given = Object.entries(input).map(([name, value2]) => [name, value2?.toString()]);
    const { value, expires = 0 } = await assume(connection, { Action: action, ...Object.fromEntries(given) }, source);
    return { ...value, expiration: new Date(expires) };
  };
  try {
    const value = await fromIni({
      profile: profile ?? "default",
      filepath,
      configFilepath,
      ignoreCache: true,
      roleAssumer: (source, input) => assumeWith("AssumeRole", input, source),
      roleAssumerWithWebIdentity: (input) => assumeWith("AssumeRoleWithWebIdentity", input)
    })();
    return { value, expires: value.expiration?.getTime() };
  } catch (error) {
    if (profile === void 0 && messageOf(error).startsWith("Could not resolve credentials")) return void 0;
    throw new UserError(`The AWS profile "${profile ?? "default"}" gives no credentials: ${messageOf(error)}`);
  }
}

// src/state/backends/aws/dynamodb.ts
import { setTimeout as sleep } from "node:timers/promises";
var PASSING_FAILURE = /(ProvisionedThroughputExceeded|Throttling|TransactionConflict)Exception$|RequestLimitExceeded$/;
var failureOf = ({ body }) => jsonText(body, "__type") ?? "";
var TableItem = class {
  location;
  #connection;
  #credentials;
  #table;
  #key;
  #attribute;
  constructor(connection, credentials, { table, id, attribute }) {
    this.location = `the item "${id}" of the DynamoDB table ${table}`;
    this.#connection = connection;
    this.#credentials = credentials;
    this.#table = table;
    this.#key = { LockID: { S: id } };
    this.#attribute = attribute;
  }
  async get() {
    const { body } = this.#checked("read", await this.#call("GetItem", { Key: this.#key, ConsistentRead: true }));
    if (jsonAt(body, "Item", "LockID") === void 0) return void 0;
    return Buffer.from(jsonText(body, "Item", this.#attribute, "S") ?? "");
  }
  async put(content) {
    this.#checked("write", await this.#call("PutItem", { Item: this.#item(content) }));
  }
  /** False when the item exists. */
  async create(content) {
    const input = { Item: this.#item(content), ConditionExpression: "attribute_not_exists(LockID)" };
    return this.#held("create", await this.#call("PutItem", input));
  }
  /** Leaves the item alone if it no longer holds `content`. */
  async delete(content) {
    const response = await this.#call("DeleteItem", {
      Key: this.#key,
      ConditionExpression: "#name = :content",
      ExpressionAttributeNames: { "#name": this.#attribute },
      ExpressionAttributeValues: { ":content": { S: content.toString() } }
    });
    this.#held("delete", response);
  }
  #item(content) {
    return { ...this.#key, [this.#attribute]: { S: content.toString() } };
  }
  /** Whether the request's condition held. */
  #held(verb, response) {
    if (failureOf(response).endsWith("ConditionalCheckFailedException")) return false;
    this.#checked(verb, response);
    return true;
  }
  #checked(verb, response) {
    if (response.status !== 200) throw refusal(`${verb} ${this.location}`, response);
    return response;
  }
  async #call(operation, input) {
    const call = {
      method: "POST",
      url: this.#connection.endpoint("dynamodb"),
      headers: { "content-type": "application/x-amz-json-1.0", "x-amz-target": `DynamoDB_20120810.${operation}` },
      body: JSON.stringify({ TableName: this.#table, ...input })
    };
    for (let attempt = 0; ; attempt++) {
      const response = await this.#connection.send("dynamodb", call, await this.#credentials());
      if (attempt >= this.#connection.retries || !PASSING_FAILURE.test(failureOf(response))) return response;
      await sleep(Math.min(100 * 2 ** attempt, 2e4));
    }
  }
};

// src/state/backends/aws/s3.ts
var S3_BACKEND = {
  schema: S3_SCHEMA,
  open: (config, context) => new S3Backend(new Settings(config, context))
};
var md5 = (bytes) => createHash3("md5").update(bytes).digest("hex");
function stateKey(settings) {
  const key = settings.required("key");
  const prefix = settings.verbatim("workspace_key_prefix") ?? "env:";
  if (/^\/|\/$/.test(key)) throw new UserError(`The backend's "key" cannot start or end with a slash.`);
  if (/^\/|\/$/.test(prefix))
    throw new UserError(`The backend's "workspace_key_prefix" cannot start or end with a slash.`);
  const { workspace } = settings.context;
  return workspace === DEFAULT_WORKSPACE ? key : posix.join(prefix, workspace, key);
}
var S3Backend = class {
  location;
  checkpointSeconds = 3;
  #path;
  #retries;
  #state;
  /** In the order in which the real tools take them. */
  #locks = [];
  /** The state's MD5, which the real tools keep in the lock table and check on each read. */
  #digest;
  constructor(settings) {
    const key = stateKey(settings);
    const connection = new Connection(settings);
    const credentials = credentialSource(settings, connection);
    const table = settings.text("dynamodb_table");
    this.#path = `${settings.required("bucket")}/${key}`;
    this.#retries = connection.retries;
    this.#state = new S3Object(settings, connection, credentials, { key, tags: settings.pairs("state_tags") });
    this.location = this.#state.location;
    if (settings.flag("use_lockfile")) {
      const lockFile = { key: `${key}.tflock`, tags: settings.pairs("lock_tags") };
      this.#locks.push(new S3Object(settings, connection, credentials, lockFile));
    }
    if (table !== void 0) {
      this.#locks.push(new TableItem(connection, credentials, { table, id: this.#path, attribute: "Info" }));
      this.#digest = new TableItem(connection, credentials, { table, id: `${this.#path}-md5`, attribute: "Digest" });
    }
  }
  async read() {
    for (let attempt = 0; ; attempt++) {
      const [stored, digest] = await Promise.all([this.#state.get(), this.#digest?.get()]);
      const state = stored?.length ? stored : void 0;
      if (!digest?.length || state !== void 0 && md5(state) === digest.toString()) return state;
      if (attempt >= this.#retries) throw this.#mismatch(state);
      await sleep2(Math.min(250 * 2 ** attempt, 4e3));
    }
  }
  async write(bytes) {
    await this.#state.put(bytes);
    await this.#digest?.put(Buffer.from(md5(bytes)));
  }
  async lock(info) {
    const content = Buffer.from(JSON.stringify({ ...info, Path: this.#path }));
    const taken = [];
    try {
      for (const store of this.#locks) {
        if (!await store.create(content)) {
          const holder = parseLockInfo(await store.get());
          if (holder?.ID !== info.ID) throw new StateLockedError(this.location, holder);
        }
        taken.push(store);
      }
    } catch (error) {
      await Promise.allSettled(taken.map((store) => store.delete(content)));
      throw error;
    }
    return info.ID;
  }
  /** Releases each lock that has this id. A run that died may have left only one of the two. */
  async unlock(id) {
    let problem = this.#locks.length > 0 ? notLocked(this.location) : void 0;
    let hasReleased = false;
    let failure;
    for (const store of this.#locks.toReversed()) {
      try {
        const content = await store.get();
        const holder = parseLockInfo(content);
        if (content === void 0) continue;
        if (holder?.ID !== id) {
          problem = otherLock(this.location, holder, id);
          continue;
        }
        await store.delete(content);
        hasReleased = true;
      } catch (error) {
        failure = error;
      }
    }
    if (failure !== void 0) throw failure;
    if (!hasReleased && problem !== void 0) throw problem;
  }
  #mismatch(state) {
    const remedy = state === void 0 ? "is missing. Restore it, or delete that item to start with no state" : `has another digest. If the state is the right one, set that item's Digest to ${md5(state)}`;
    return new UserError(
      `${this.location} was last written with the digest in ${this.#digest?.location}, but now ${remedy}.`
    );
  }
};
export {
  S3_BACKEND
};
