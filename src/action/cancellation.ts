/** The runner sends SIGINT, then SIGTERM, then kills. Neither of the first two may end the process. */
export function onCancel(cancel: () => void): void {
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, cancel)
}
