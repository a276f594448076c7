import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  changedFiles
} from "./engines-plan-files.js";
import {
  modulesOf
} from "./engines-builtin-remote-state.js";
import {
  portablePath,
  repositoryTop
} from "./engines-root-paths.js";
import {
  changedInputs
} from "./engines-changed-inputs.js";
import {
  hashFile,
  isInside
} from "./system-files.js";
import {
  UserError
} from "./system-errors.js";

// src/engines/builtin/plan-record.ts
import { createHash } from "node:crypto";
import { resolve } from "node:path";
var ATTACHMENT = "builtin-record";
var VERSION = 1;
var UNREADABLE = "unreadable";
async function recordFragment(facts) {
  const { directory } = facts;
  const top = repositoryTop(directory);
  const filesRead = [];
  for (const path of facts.filesRead) {
    filesRead.push([
      top === void 0 || isInside(top, path) ? portablePath(directory, path) : path,
      await hashOf(path)
    ]);
  }
  const record = {
    modules: [...facts.modules],
    sources: [...sourceHashes(facts.sources)],
    filesRead,
    results: facts.results.entries()
  };
  return { kind: "attachment", name: ATTACHMENT, content: Buffer.from(JSON.stringify({ version: VERSION, ...record })) };
}
function recordOf(plan) {
  const content = plan.attachments.get(ATTACHMENT);
  const record = content && JSON.parse(Buffer.from(content).toString());
  if (record?.version !== VERSION)
    throw new UserError("This release of Planseal cannot apply the plan. Make a new one.");
  return record;
}
function sourcesOf(tree) {
  return [...new Set([...modulesOf(tree)].map(({ module }) => module))].flatMap(({ files }) => files);
}
function checkSources(record, sources) {
  const changed = changedInputs(new Map(record.sources), sourceHashes(sources));
  if (changed.length > 0) throw changedFiles(changed);
}
async function checkFilesRead(record, directory) {
  const top = repositoryTop(directory) ?? directory;
  const changed = [];
  for (const [name, planned] of record.filesRead) {
    const path = resolve(directory, name);
    const found = await hashOf(path);
    if (found !== planned && (found !== UNREADABLE || isInside(top, path))) changed.push(name);
  }
  if (changed.length > 0) throw changedFiles(changed);
}
function sourceHashes(sources) {
  return new Map([...sources].map(({ name, text }) => [name, createHash("sha256").update(text).digest("hex")]));
}
function hashOf(path) {
  return hashFile(path).catch(() => UNREADABLE);
}

// src/system/stream.ts
async function* streamOf(produce) {
  let queue = [];
  let ended = false;
  let wake = () => {
  };
  const producer = produce((item) => {
    queue.push(item);
    wake();
  });
  const end = () => {
    ended = true;
    wake();
  };
  producer.then(end, end);
  try {
    while (!ended || queue.length > 0) {
      if (queue.length === 0) {
        await new Promise((resolve2) => {
          wake = resolve2;
        });
      }
      const batch = queue;
      queue = [];
      yield* batch;
    }
  } finally {
    await producer;
  }
}

export {
  streamOf,
  recordFragment,
  recordOf,
  sourcesOf,
  checkSources,
  checkFilesRead
};
