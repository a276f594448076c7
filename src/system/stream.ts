/**
 * Turns a producer that calls `emit` into an async iterator. The stream closes when the producer ends, and throws
 * what it threw. A consumer that leaves early still waits for the producer, so that its clean-up has run.
 */
export async function* streamOf<T>(produce: (emit: (item: T) => void) => Promise<void>): AsyncGenerator<T> {
  let queue: T[] = []
  let ended = false
  let wake = (): void => {}
  const producer = produce((item) => {
    queue.push(item)
    wake()
  })
  const end = (): void => {
    ended = true
    wake()
  }
  producer.then(end, end)
  try {
    while (!ended || queue.length > 0) {
      if (queue.length === 0) {
        await new Promise<void>((resolve) => {
          wake = resolve
        })
      }
      const batch = queue
      queue = []
      yield* batch
    }
  } finally {
    await producer
  }
}
