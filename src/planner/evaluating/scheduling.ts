/**
 * Visits each node as soon as all that it waits for have succeeded, and skips it when one has not. `nodes` lists each
 * after those. Gives the nodes that succeeded. An exception is a bug: it is thrown once all running visits have ended.
 */
export async function visitInOrder<Node>(
  nodes: Iterable<Node>,
  waitsFor: (node: Node) => Iterable<Node>,
  visit: (node: Node) => Promise<boolean> | boolean,
  signal: AbortSignal,
): Promise<Set<Node>> {
  const outcomes = new Map<Node, Promise<boolean>>()
  const succeeded = new Set<Node>()
  const thrown: unknown[] = []
  const run = async (node: Node): Promise<boolean> => {
    for (const earlier of waitsFor(node)) if ((await outcomes.get(earlier)) === false) return false
    if (signal.aborted || thrown.length > 0) return false
    try {
      if (await visit(node)) succeeded.add(node)
    } catch (error) {
      thrown.push(error)
    }
    return succeeded.has(node)
  }
  for (const node of nodes) outcomes.set(node, run(node))
  await Promise.all(outcomes.values())
  if (thrown.length > 0) throw thrown[0]
  return succeeded
}

/** Works through the items with a bounded number under way, so that memory does not grow with their number. */
export async function forEachBounded<Item>(
  items: readonly Item[],
  limit: number,
  work: (item: Item) => Promise<boolean>,
): Promise<boolean> {
  const remaining = items.values()
  let allSucceeded = true
  const worker = async (): Promise<void> => {
    for (const item of remaining) if (!(await work(item))) allSucceeded = false
  }
  const workers = await Promise.allSettled(Array.from({ length: Math.min(limit, items.length) }, worker))
  for (const ended of workers) if (ended.status === 'rejected') throw ended.reason
  return allSucceeded
}
