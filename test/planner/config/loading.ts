import { Diagnostics } from '../../../src/language/diagnostics.ts'
import { loadTree, type TreeSettings } from '../../../src/planner/config/load.ts'
import { scratchDirectory } from '../../support/files.ts'

export async function loadDirectory(rootDirectory: string, settings: Partial<TreeSettings> = {}) {
  const diagnostics = new Diagnostics()
  const tree = await loadTree(
    {
      rootDirectory,
      dialect: { name: 'tofu', assumed: false },
      workspace: 'default',
      earlyVariable: () => undefined,
      fetchModule: async () => undefined,
      ...settings,
    },
    diagnostics,
  )
  return {
    tree,
    module: tree.module,
    diagnostics,
    summaries: diagnostics.all.map(({ summary }) => summary),
    rootDirectory,
  }
}

export function loadFiles(files: Record<string, string | Uint8Array>, settings: Partial<TreeSettings> = {}) {
  return loadDirectory(scratchDirectory(files), settings)
}
