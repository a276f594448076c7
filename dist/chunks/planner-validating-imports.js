import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  LOCAL_EXEC_SCHEMA,
  Walk,
  checkPostconditions,
  evaluateConfig,
  evaluateNamedValue,
  expandResource,
  openSession,
  providerMeta,
  publish,
  reportReply,
  stepsOf,
  validateConfig,
  visitInOrder
} from "./engines-builtin-provider-hosts.js";
import {
  bindProvider
} from "./engines-builtin-install.js";
import {
  impliedType
} from "./language-schema-values.js";
import {
  applySteps
} from "./language-expressions-calls.js";
import {
  DYNAMIC_UNKNOWN,
  unknownValue
} from "./language-values-construct.js";
import {
  didYouMean
} from "./language-suggestion.js";
import {
  UserError
} from "./system-errors.js";

// src/planner/validating/imports.ts
function checkImportProviders(graph, diagnostics) {
  for (const declaration of graph.declarations) {
    if (declaration.kind !== "resource") continue;
    for (const { provider } of declaration.imports) {
      if (provider === void 0) continue;
      const { module, source, alias } = bindProvider(graph.root, provider).address;
      const used = declaration.provider.address;
      if (module === used.module && source === used.source && alias === used.alias) continue;
      const detail = `${declaration.id} is imported through its own provider configuration, ${declaration.provider.id}. Remove this argument.`;
      diagnostics.error("Invalid import provider argument", detail, provider.range);
    }
  }
}

// src/planner/validating/lifecycle.ts
function checkLifecycle({ ignoreChanges }, schema, diagnostics) {
  for (const traversal of ignoreChanges === "all" ? [] : ignoreChanges) {
    const { root, range } = traversal;
    const attribute = schema.attributes.get(root);
    if (attribute === void 0 && !schema.blocks.has(root)) {
      const hint = didYouMean(root, [...schema.attributes.keys(), ...schema.blocks.keys()]);
      diagnostics.error(
        "Unsupported attribute",
        `This resource has no argument or nested block named "${root}".${hint}`,
        range
      );
      continue;
    }
    if (attribute?.computed && !attribute.optional) {
      const detail = `"${root}" is decided by the provider alone, so there is no configured value to ignore.`;
      diagnostics.warning("Redundant ignore_changes element", detail, range);
    }
    let value = unknownValue(impliedType(schema));
    for (const step of stepsOf(traversal)) {
      if (step.kind === "attribute" && value.type.kind === "map") {
        const detail = `A map's key is ignored only when it is written in brackets: ["${step.name}"].`;
        diagnostics.warning("Ineffective ignore_changes element", detail, step.range);
      }
      value = applySteps(value, [step], diagnostics);
    }
  }
}

// src/planner/validating/validate.ts
async function validateComponent(component, run) {
  const errors = run.diagnostics.errorCount;
  const session = await openSession(component, run, { recordedProviders: [], deferralAllowed: false }, run.diagnostics);
  try {
    if (run.diagnostics.errorCount === errors) await validateSession(session, { providerBlocks: true });
  } finally {
    await session.providers.close();
  }
}
async function validateSession(session, { providerBlocks }) {
  const { graph, run } = session;
  const walk = new Walk(session, {
    phase: "validate",
    allowsUnknownKeys: true,
    deferralAllowed: false,
    onlyObserves: false
  });
  const imports = walk.diagnosticsFor();
  checkImportProviders(graph, imports);
  let isValid = !imports.hasErrors;
  const providerChecks = [];
  const inBackground = (check) => {
    const diagnostics = walk.diagnosticsFor();
    const checked = check(diagnostics).catch((error) => {
      if (!(error instanceof UserError)) throw error;
      diagnostics.error("Failed to start provider", error.message);
    });
    providerChecks.push(
      checked.then(() => {
        if (diagnostics.hasErrors) isValid = false;
      })
    );
  };
  const visit = async (declaration) => {
    const succeeded = declaration.kind === "resource" ? await validateResource(walk, declaration, inBackground) : await evaluateNamedValue(walk, declaration);
    if (!succeeded) isValid = false;
    else if (declaration.kind === "provider" && providerBlocks)
      inBackground((diagnostics) => validateProvider(session, declaration, diagnostics));
    return true;
  };
  try {
    await visitInOrder(graph.declarations, ({ needs }) => needs.keys(), visit, run.signal);
  } finally {
    await Promise.all(providerChecks);
  }
  return isValid;
}
async function validateResource(walk, declaration, inBackground) {
  const { resource, schema } = declaration;
  const diagnostics = walk.diagnosticsFor();
  if (schema === void 0) return true;
  checkLifecycle(resource, schema.block, diagnostics);
  for (const instance of await expandResource(walk, declaration, diagnostics)) {
    publish(instance, DYNAMIC_UNKNOWN);
    await providerMeta(walk, instance, diagnostics);
    const config = await evaluateConfig(walk, instance, schema, diagnostics);
    await checkPostconditions(walk, instance, DYNAMIC_UNKNOWN, diagnostics);
    for (const { body } of resource.provisioners) {
      await walk.decode(body, LOCAL_EXEC_SCHEMA, { ...instance.site, self: DYNAMIC_UNKNOWN }, diagnostics);
    }
    if (config === void 0) continue;
    inBackground(async (found) => {
      const provider = await walk.session.providers.forValidating(declaration.provider);
      await validateConfig(walk, { instance, provider, config }, found);
    });
  }
  return !diagnostics.hasErrors;
}
async function validateProvider({ providers }, declaration, diagnostics) {
  const configs = providers.configsOf(declaration);
  if (configs === void 0 || declaration.block === void 0 || declaration.block.isEmpty) return;
  const provider = await providers.unconfigured(declaration.address.source);
  for (const config of configs.byKey.values())
    reportReply(await provider.validateConfig(config), configs.subject, diagnostics);
}

export {
  validateComponent,
  validateSession
};
