import { onCancel } from './cancellation.ts'
import { WorkerLink } from './worker-link.ts'

const CANCEL_POLL_MILLISECONDS = 100

const link = new WorkerLink(process.argv[2] ?? '')
const controller = new AbortController()
const cancel = (): void => {
  if (!controller.signal.aborted)
    process.stdout.write('Cancelled. Running operations will end, and the state will be saved.\n')
  controller.abort()
}

onCancel(cancel)
// Dying here would lose whatever has been made since the last checkpoint, so a bug winds the apply down instead.
process.on('uncaughtException', (error) => {
  process.stdout.write(`Planseal has met a bug of its own (${error.name}), and is stopping.\n`)
  cancel()
})
link.announce(process.pid)

async function work(): Promise<number> {
  if (link.isCancelled) {
    process.stdout.write('Cancelled before anything began.\n')
    return 1
  }
  setInterval(() => link.isCancelled && cancel(), CANCEL_POLL_MILLISECONDS).unref()
  const { runStep } = await import('./step.ts')
  return runStep(controller.signal)
}

void work().then((status) => {
  link.finish(status)
  process.exit()
})
