import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/plan/plan.ts
var CHANGE_ACTIONS = [
  "no-op",
  "create",
  "read",
  "update",
  "delete",
  "delete-then-create",
  "create-then-delete",
  "forget",
  "forget-then-create"
];
var ACTION_REASONS = [
  "replace_by_triggers",
  "replace_because_tainted",
  "replace_by_request",
  "replace_because_cannot_update",
  "delete_because_no_resource_config",
  "delete_because_count_index",
  "delete_because_each_key",
  "delete_because_wrong_repetition",
  "delete_because_no_module",
  "delete_because_no_move_target",
  "delete_because_enabled_false",
  "read_because_config_unknown",
  "read_because_dependency_pending",
  "read_because_check_nested"
];
var DEFERRAL_REASONS = [
  "instance_count_unknown",
  "resource_config_unknown",
  "provider_config_unknown",
  "absent_prereq",
  "deferred_prereq"
];
function schemaKey(providerSource, mode, type) {
  return `${providerSource} ${mode} ${type}`;
}

export {
  CHANGE_ACTIONS,
  ACTION_REASONS,
  DEFERRAL_REASONS,
  schemaKey
};
