/** Makes a promised status the process's own. Until it is there, running out of work counts as a failure. */
export function exitWith(status: Promise<number>): void {
  process.exitCode = 1
  void status.then((code) => {
    process.exitCode = code
  })
}
