import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/system/semaphore.ts
var Semaphore = class {
  size;
  #free;
  #waiting = [];
  #next = 0;
  constructor(slots) {
    this.size = slots;
    this.#free = slots;
  }
  async run(task) {
    if (this.#free > 0) this.#free--;
    else await new Promise((resolve) => this.#waiting.push(resolve));
    try {
      return await task();
    } finally {
      this.#release();
    }
  }
  #release() {
    const wake = this.#waiting[this.#next];
    if (wake === void 0) {
      this.#free++;
      return;
    }
    if (++this.#next === this.#waiting.length) {
      this.#waiting = [];
      this.#next = 0;
    }
    wake();
  }
};

export {
  Semaphore
};
