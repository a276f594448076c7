/** Lets a bounded number of tasks run at once, in the order they asked. */
export class Semaphore {
  readonly size: number
  #free: number
  #waiting: (() => void)[] = []
  #next = 0

  constructor(slots: number) {
    this.size = slots
    this.#free = slots
  }

  async run<T>(task: () => Promise<T>): Promise<T> {
    if (this.#free > 0) this.#free--
    else await new Promise<void>((resolve) => this.#waiting.push(resolve))
    try {
      return await task()
    } finally {
      this.#release()
    }
  }

  #release(): void {
    // An index, because `shift` on a long queue is linear.
    const wake = this.#waiting[this.#next]
    if (wake === undefined) {
      this.#free++
      return
    }
    if (++this.#next === this.#waiting.length) {
      this.#waiting = []
      this.#next = 0
    }
    wake()
  }
}
