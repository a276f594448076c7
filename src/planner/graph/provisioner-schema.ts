import type { AttributeSchema, BlockSchema } from '../../language/schema.ts'
import { BOOL, listType, mapType, STRING } from '../../language/values/type.ts'

/** The arguments of `local-exec`, the one provisioner that the built-in engine runs. */
export const LOCAL_EXEC_SCHEMA: BlockSchema = {
  attributes: new Map<string, AttributeSchema>([
    ['command', { type: STRING, required: true }],
    ['environment', { type: mapType(STRING), optional: true }],
    ['interpreter', { type: listType(STRING), optional: true }],
    ['quiet', { type: BOOL, optional: true }],
    ['working_dir', { type: STRING, optional: true }],
  ]),
  blocks: new Map(),
}
