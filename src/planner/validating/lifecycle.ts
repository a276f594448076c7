import type { Diagnostics } from '../../language/diagnostics.ts'
import { applySteps } from '../../language/expressions/operations.ts'
import type { BlockSchema } from '../../language/schema.ts'
import { impliedType } from '../../language/schema-values.ts'
import { didYouMean } from '../../language/suggestion.ts'
import { unknownValue } from '../../language/values/construct.ts'
import type { Resource } from '../config/model.ts'

/** Checks `ignore_changes` against the schema: a misspelt name would quietly ignore nothing. */
export function checkLifecycle({ ignoreChanges }: Resource, schema: BlockSchema, diagnostics: Diagnostics): void {
  for (const { root, steps, range } of ignoreChanges === 'all' ? [] : ignoreChanges) {
    const attribute = schema.attributes.get(root)
    if (attribute === undefined && !schema.blocks.has(root)) {
      const hint = didYouMean(root, [...schema.attributes.keys(), ...schema.blocks.keys()])
      diagnostics.error(
        'Unsupported attribute',
        `This resource has no argument or nested block named "${root}".${hint}`,
        range,
      )
      continue
    }
    if (attribute?.computed && !attribute.optional) {
      const detail = `"${root}" is decided by the provider alone, so there is no configured value to ignore.`
      diagnostics.warning('Redundant ignore_changes element', detail, range)
    }
    // `tags.Name` is allowed for a map's key, as it is in an expression.
    applySteps(unknownValue(impliedType(schema)), [{ kind: 'attribute', name: root, range }, ...steps], diagnostics)
  }
}
