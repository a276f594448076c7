import { UserError } from '../../system/errors.ts'

/** What a lock says about its holder, in the fields that Terraform and OpenTofu write. */
export interface LockInfo {
  readonly ID: string
  readonly Operation: string
  readonly Info: string
  readonly Who: string
  readonly Version: string
  readonly Created: string
  readonly Path: string
}

/** Locks and stores the opaque bytes of one unit's state. */
export interface Backend {
  /** Where the state lives, such as `s3://bucket/key`. It is bound into the seal, and holds no credential. */
  readonly location: string
  /** The shortest time between two checkpoints of a running apply. */
  readonly checkpointSeconds: number
  /** `undefined` only when it is certain that there is no state. Any doubt is thrown as a `UserError`. */
  read(): Promise<Uint8Array | undefined>
  /** A checkpoint may be replaced by the next write without a trace; `read` sees either kind. */
  write(bytes: Uint8Array, kind: 'checkpoint' | 'final'): Promise<void>
  /** One attempt. Gives the id that unlocks, or throws `StateLockedError`. */
  lock(info: LockInfo): Promise<string>
  /** Refuses to release a lock with another id. It need not be this process that took the lock. */
  unlock(id: string): Promise<void>
}

export class StateLockedError extends UserError {
  readonly holder: LockInfo | undefined

  constructor(location: string, holder: LockInfo | undefined) {
    super(`The state at ${location} is locked${holder ? holderText(holder) : ''}.`)
    this.holder = holder
  }
}

/** Only the id is certain to be there: any program may have written the lock. */
function holderText({ Who, Created, Operation, ID }: LockInfo): string {
  return `${Who && ` by ${Who}`}${Created && ` since ${Created}`} (${Operation && `${Operation}, `}lock id ${ID})`
}
