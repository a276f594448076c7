import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  WorkerLink,
  onCancel
} from "./chunks/action-cancellation.js";
import "./chunks/system-errors.js";
import "./chunks/runtime.js";

// src/action/post.ts
var directory = process.env.STATE_worker;
if (directory) {
  const link = new WorkerLink(directory);
  onCancel(() => link.cancel());
  link.cancel();
  if (link.hasWorker) {
    process.stdout.write("Waiting for the apply to end its running operations, save the state and unlock it.\n");
    process.exitCode = await link.follow(process.env);
  }
}
