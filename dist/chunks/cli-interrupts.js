import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/cli/interrupts.ts
var ECHO_MILLISECONDS = 100;
function handleInterrupts({ terminal, defer }) {
  const gentle = new AbortController();
  const forced = new AbortController();
  let lastAt = Number.NEGATIVE_INFINITY;
  defer(
    terminal.onInterrupt(() => {
      if (performance.now() - lastAt < ECHO_MILLISECONDS) return;
      lastAt = performance.now();
      if (forced.signal.aborted) terminal.abandon();
      else if (gentle.signal.aborted) {
        terminal.error(
          "\nStopping the providers. What is known will be saved. Interrupt again to exit without saving.\n"
        );
        forced.abort();
      } else {
        terminal.error("\nInterrupt received. Waiting for running operations to end. Interrupt again to stop them.\n");
        gentle.abort();
      }
    })
  );
  return { signal: gentle.signal, forceSignal: forced.signal };
}

export {
  handleInterrupts
};
