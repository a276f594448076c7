import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  UserError,
  codeOf,
  messageOf
} from "./system-errors.js";

// src/system/process.ts
import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { constants } from "node:os";
import { StringDecoder } from "node:string_decoder";
var MissingProgramError = class extends UserError {
};
var QUIET_AFTER_EXIT_MILLISECONDS = 2e3;
function runProcess(command, args, options) {
  const { directory, environment, input, onLine, signal, detached } = options;
  return new Promise((resolve, reject) => {
    const child = spawn(command, args, { cwd: directory, env: environment, detached: detached === true });
    const stop = () => void child.kill(options.stopSignal ?? "SIGINT");
    child.on("error", (error) => {
      signal?.removeEventListener("abort", stop);
      reject(new MissingProgramError(`Cannot run "${command}": ${whyNotStarted(error, directory)}.`));
    });
    if (child.pid === void 0) return;
    let quiet;
    const collect = (stream, name) => {
      const chunks = [];
      const lines = onLine && lineSplitter((line) => onLine(line, name));
      stream.on("data", (chunk) => {
        chunks.push(chunk);
        lines?.write(chunk);
        quiet?.refresh();
      });
      return () => {
        lines?.end();
        return Buffer.concat(chunks);
      };
    };
    const stdout = collect(child.stdout, "stdout");
    const stderr = collect(child.stderr, "stderr");
    child.stdin.on("error", () => {
    });
    child.stdin.end(input);
    if (signal?.aborted) stop();
    else signal?.addEventListener("abort", stop, { once: true });
    child.on("exit", () => {
      quiet = setTimeout(() => setImmediate(closePipes), QUIET_AFTER_EXIT_MILLISECONDS);
    });
    const closePipes = () => {
      child.stdout.destroy();
      child.stderr.destroy();
    };
    child.on("close", (code, endedBy) => {
      clearTimeout(quiet);
      signal?.removeEventListener("abort", stop);
      const status = code ?? 128 + (endedBy === null ? 0 : constants.signals[endedBy]);
      resolve({ status, stdout: stdout(), stderr: stderr().toString() });
    });
  });
}
function whyNotStarted(error, directory) {
  if (codeOf(error) !== "ENOENT") return messageOf(error);
  return existsSync(directory) ? "it is not installed, or not on PATH" : `the directory ${directory} does not exist`;
}
function lineSplitter(onLine) {
  const decoder = new StringDecoder();
  let partial = "";
  return {
    write(chunk) {
      const pieces = decoder.write(chunk).split("\n");
      const last = pieces.pop() ?? "";
      for (const piece of pieces) {
        const line = partial + piece;
        partial = "";
        onLine(line.endsWith("\r") ? line.slice(0, -1) : line);
      }
      partial += last;
    },
    end() {
      const line = partial + decoder.end();
      if (line !== "") onLine(line);
    }
  };
}

export {
  MissingProgramError,
  runProcess
};
