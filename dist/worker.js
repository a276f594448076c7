import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  WorkerLink,
  onCancel
} from "./chunks/action-cancellation.js";
import "./chunks/system-errors.js";
import "./chunks/runtime.js";

// src/action/worker.ts
var CANCEL_POLL_MILLISECONDS = 100;
var link = new WorkerLink(process.argv[2] ?? "");
var controller = new AbortController();
var cancel = () => {
  if (!controller.signal.aborted)
    process.stdout.write("Cancelled. Running operations will end, and the state will be saved.\n");
  controller.abort();
};
onCancel(cancel);
process.on("uncaughtException", (error) => {
  process.stdout.write(`Planseal has met a bug of its own (${error.name}), and is stopping.
`);
  cancel();
});
link.announce(process.pid);
if (link.isCancelled) {
  process.stdout.write("Cancelled before anything began.\n");
  link.finish(1);
} else {
  setInterval(() => link.isCancelled && cancel(), CANCEL_POLL_MILLISECONDS).unref();
  const { runStep } = await import("./chunks/action-step.js");
  link.finish(await runStep(controller.signal));
}
process.exit();
