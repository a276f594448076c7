import { exitWith } from '../system/exit.ts'
import { onCancel } from './cancellation.ts'
import { WorkerLink } from './worker-link.ts'

// The directory is still there only if the main step was killed while its worker ran.
const directory = process.env.STATE_worker
if (directory) {
  const link = new WorkerLink(directory)
  onCancel(() => link.cancel())
  link.cancel()
  if (link.hasWorker) {
    process.stdout.write('Waiting for the apply to end its running operations, save the state and unlock it.\n')
    exitWith(link.follow(process.env))
  }
}
