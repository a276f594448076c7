import type { BlockSchema } from '../../language/schema.ts'
import { absentBlocks, replaceEntries, replaceObjects } from '../../language/schema-values.ts'
import { withMarks } from '../../language/values/marks.ts'
import type { Value } from '../../language/values/value.ts'

/**
 * The legacy SDK writes null for a block type with no blocks, where the language has an empty collection.
 * Unknown blocks stay unknown: a plan shows them as known after apply.
 */
export function normalizeLegacyObject(block: BlockSchema, value: Value): Value {
  if (block.blocks.size === 0) return value
  return replaceEntries(value, (entry, name) => {
    const nested = block.blocks.get(name)
    if (nested === undefined) return entry
    if (entry.kind === 'null') return nested.nesting === 'single' ? entry : withMarks(absentBlocks(nested), entry.marks)
    return replaceObjects(nested.nesting, entry, (object) => normalizeLegacyObject(nested.block, object))
  })
}
