import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  listSetting,
  mapSetting,
  mistakeAt,
  parseSettings,
  readOptionalFile,
  readSettings,
  textSetting
} from "./language-expressions-calls.js";
import {
  REGISTRY_HOSTS
} from "./language-dialect.js";

// src/planner/install/cli-configuration.ts
import { existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
var FILE_SHAPE = {
  optional: ["plugin_cache_dir"],
  blocks: { provider_installation: [], credentials: ["host"], credentials_helper: ["name"], host: ["host"] }
};
function readCliConfiguration(surroundings) {
  const { directory, environment } = surroundings;
  let methods;
  let cache = environment.TF_PLUGIN_CACHE_DIR || void 0;
  let credentialsHelper;
  const tokens = /* @__PURE__ */ new Map();
  const services = /* @__PURE__ */ new Map();
  for (const [path, text] of configurationFiles(surroundings)) {
    const content = readSettings(parseSettings(path, asCurrentSyntax(text)), FILE_SHAPE, "allow");
    cache ??= textSetting(content, "plugin_cache_dir")?.replace(
      /\$(?:\{(\w+)\}|(\w+))/g,
      (_, braced, bare) => environment[braced ?? bare] ?? ""
    );
    for (const block of content.blocks) {
      const [label = ""] = block.labels;
      if (block.type === "provider_installation") {
        if (methods !== void 0) throw mistakeAt(block.range, "Only one provider_installation block is allowed.");
        methods = readMethods(block, surroundings);
      } else if (block.type === "credentials") {
        const token = textSetting(readSettings(block.body, { optional: ["token"] }, "allow"), "token");
        if (token !== void 0) tokens.set(label.toLowerCase(), token);
      } else if (block.type === "host") {
        services.set(label.toLowerCase(), mapSetting(readSettings(block.body, { optional: ["services"] }), "services"));
      } else {
        credentialsHelper = { name: label, args: listSetting(readSettings(block.body, { optional: ["args"] }), "args") };
      }
    }
  }
  const pluginCacheDirectory = cache ? resolve(directory, cache) : void 0;
  return {
    methods,
    impliedMirrors: impliedMirrors(surroundings),
    pluginCacheDirectory,
    tokens,
    services,
    credentialsHelper
  };
}
function asCurrentSyntax(text) {
  return text.replace(/\$\{/g, () => "$${").replace(/^(\s*(?:dev_overrides|services))\s*\{/gm, "$1 = {");
}
function configurationFiles({ directory, dialect, environment, log }) {
  const named = environment.TF_CLI_CONFIG_FILE || environment.TERRAFORM_CONFIG;
  if (named) {
    const text = readOptionalFile(resolve(named)) ?? readOptionalFile(resolve(directory, named));
    if (text === void 0) log?.(`Warning: the CLI configuration file ${named} does not exist.`);
    return text === void 0 ? [] : [[named, text]];
  }
  const { HOME: home, XDG_CONFIG_HOME: xdg } = environment;
  if (!home) return [];
  const tofuFiles = [join(home, ".tofurc"), ...xdg ? [join(xdg, "opentofu/tofurc")] : []];
  const candidates = [join(home, ".terraformrc")];
  const main = (dialect === "tofu" ? [...tofuFiles, ...candidates] : candidates).filter((path) => existsSync(path));
  const folders = [join(home, ".terraform.d"), ...xdg && dialect === "tofu" ? [join(xdg, "opentofu")] : []];
  const extras = folders.flatMap(
    (folder) => namesIn(folder).filter((name) => /\.tfrc(\.json)?$/.test(name)).map((name) => join(folder, name))
  );
  return [...main.slice(0, 1), ...extras].map((path) => [path, readOptionalFile(path) ?? ""]);
}
function namesIn(directory) {
  try {
    return readdirSync(directory).sort();
  } catch {
    return [];
  }
}
function impliedMirrors({ directory, environment }) {
  const { HOME: home, XDG_DATA_HOME: data, XDG_DATA_DIRS: shared } = environment;
  const dataFolders = process.platform === "darwin" ? [home && join(home, "Library/Application Support"), "/Library/Application Support"] : [data || home && join(home, ".local/share"), ...(shared || "/usr/local/share:/usr/share").split(":")];
  const products = process.platform === "darwin" ? ["io.terraform"] : ["terraform", "opentofu"];
  return [
    join(directory, "terraform.d/plugins"),
    ...home ? [join(home, ".terraform.d/plugins")] : [],
    ...dataFolders.flatMap((folder) => folder ? products.map((product) => join(folder, product, "plugins")) : [])
  ];
}
var LOCATION_ARGUMENTS = /* @__PURE__ */ new Map([
  ["filesystem_mirror", ["path"]],
  ["network_mirror", ["url"]],
  ["oci_mirror", ["repository_template"]],
  ["direct", []]
]);
function readMethods(installation, { directory, dialect }) {
  const blocks = Object.fromEntries([...LOCATION_ARGUMENTS.keys()].map((kind) => [kind, []]));
  const content = readSettings(installation.body, { optional: ["dev_overrides"], blocks });
  const complete = (pattern) => {
    const parts = pattern.toLowerCase().split("/");
    if (parts.length !== 2 && parts.length !== 3) {
      throw mistakeAt(installation.range, `"${pattern}" is not a provider pattern, such as "example.com/*/*".`);
    }
    return (parts.length === 2 ? [REGISTRY_HOSTS[dialect], ...parts] : parts).join("/");
  };
  const overrides = [...mapSetting(content, "dev_overrides")].map(
    ([source, location]) => ({
      kind: "dev_overrides",
      location,
      include: [complete(source)],
      exclude: []
    })
  );
  const methods = content.blocks.map(({ type, body }) => {
    const kind = type;
    const required = LOCATION_ARGUMENTS.get(kind) ?? [];
    const settings = readSettings(body, { required, optional: ["include", "exclude", "download_retry_count"] });
    const location = textSetting(settings, required[0] ?? "") ?? "";
    return {
      kind,
      location: kind === "filesystem_mirror" ? resolve(directory, location) : location,
      include: listSetting(settings, "include").map(complete),
      exclude: listSetting(settings, "exclude").map(complete)
    };
  });
  return [...overrides, ...methods];
}
function methodServes({ include, exclude }, source) {
  const parts = source.split("/");
  const matches = (pattern) => pattern.split("/").every((part, at) => part === "*" || part === parts[at]);
  return (include.length === 0 || include.some(matches)) && !exclude.some(matches);
}

export {
  readCliConfiguration,
  namesIn,
  methodServes
};
