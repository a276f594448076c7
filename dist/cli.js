#!/usr/bin/env node
import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  COMMANDS,
  REFUSED_COMMANDS
} from "./chunks/cli-catalog.js";
import {
  didYouMean
} from "./chunks/language-suggestion.js";
import {
  UserError
} from "./chunks/system-errors.js";
import "./chunks/runtime.js";

// src/cli/run.ts
import { realpathSync, statSync } from "node:fs";
import { resolve } from "node:path";

// src/cli/flags.ts
var TRUE_WORDS = ["true", "t", "1"];
var FALSE_WORDS = ["false", "f", "0"];
var SECONDS_IN = { ms: 1e-3, s: 1, m: 60, h: 3600 };
var Flags = class {
  /** In the order given. */
  given = [];
  operands = [];
  constructor(command, args, rules) {
    const rest = [...args];
    for (let argument = rest.shift(); argument !== void 0; argument = rest.shift()) {
      if (argument === "--") this.operands.push(...rest.splice(0));
      else if (!/^-./.test(argument)) this.operands.push(argument);
      else this.given.push(readFlag(command, argument, rest, rules));
    }
  }
  has(name) {
    return this.given.some((flag) => flag.name === name);
  }
  all(name) {
    return this.given.filter((flag) => flag.name === name).map(({ value }) => value);
  }
  /** The last one given wins. */
  text(name) {
    return this.all(name).at(-1);
  }
  isOn(name, byDefault = false) {
    return (this.text(name) ?? String(byDefault)) === "true";
  }
  choice(name, choices) {
    const text = this.text(name);
    const choice = choices.find((each) => each === text);
    if (text === void 0 || choice !== void 0) return choice;
    throw new UserError(`-${name} must be ${choices.join(" or ")}, not "${text}".${didYouMean(text, choices)}`);
  }
  positiveCount(name, byDefault) {
    const text = this.text(name) ?? String(byDefault);
    if (!/^[1-9]\d{0,8}$/.test(text)) throw new UserError(`-${name} must be a whole number above zero, not "${text}".`);
    return Number(text);
  }
  seconds(name) {
    const text = this.text(name) ?? "0";
    const parts = [...text.matchAll(/(\d+(?:\.\d+)?)(ms|s|m|h)/g)];
    if (text !== "0" && (text === "" || parts.map(([part]) => part).join("") !== text)) {
      throw new UserError(`-${name} must be a duration such as 30s or 5m, not "${text}".`);
    }
    return parts.reduce((total, [, amount, unit = ""]) => total + Number(amount) * (SECONDS_IN[unit] ?? 0), 0);
  }
};
function readFlag(command, argument, rest, { flags, refused = {} }) {
  const [, name = "", attached] = /^--?([^=]*)(?:=(.*))?$/s.exec(argument) ?? [];
  const spec = Object.hasOwn(flags, name) ? flags[name] : void 0;
  if (spec === void 0) {
    if (Object.hasOwn(refused, name)) throw new UserError(`Planseal does not support -${name}. ${refused[name]}`);
    if (name === "chdir") throw new UserError(`-chdir goes before the command: planseal -chdir=DIR ${command}`);
    const hint = didYouMean(
      `-${name}`,
      Object.keys(flags).map((known) => `-${known}`)
    );
    throw new UserError(
      `"${command}" has no flag -${name}.${hint || ` Run \`planseal ${command} -help\` for its flags.`}`
    );
  }
  if (spec.value !== void 0) {
    const value = attached ?? rest.shift();
    if (value === void 0) throw new UserError(`-${name} needs a value: -${name}=${spec.value}`);
    return { name, value };
  }
  const word = attached?.toLowerCase() ?? "true";
  if (!TRUE_WORDS.includes(word) && !FALSE_WORDS.includes(word)) {
    throw new UserError(`-${name} must be true or false, not "${attached}".${didYouMean(word, ["true", "false"])}`);
  }
  return { name, value: String(TRUE_WORDS.includes(word)) };
}
function splitWords(variable, text) {
  const word = /\s*((?:[^\s'"\\]|\\.|'[^']*'|"(?:[^"\\]|\\.)*")+)\s*/sy;
  const words = [];
  const trimmed = text.trim();
  while (word.lastIndex < trimmed.length) {
    const raw = word.exec(trimmed)?.[1];
    if (raw === void 0) throw new UserError(`${variable} has a quote that is not closed.`);
    words.push(
      raw.replace(
        /\\(.)|'([^']*)'|"((?:[^"\\]|\\.)*)"/gs,
        (_, escaped, single, double) => escaped ?? single ?? double?.replace(/\\(["\\$`])/g, "$1") ?? ""
      )
    );
  }
  return words;
}

// src/cli/help.ts
function generalHelp() {
  return [
    "Usage: planseal [-chdir=DIR] COMMAND [FLAGS]",
    "",
    "Plans and applies Terraform-language configuration.",
    "",
    "Commands:",
    ...columns([...COMMANDS].map(([name, { summary }]) => [name, summary])),
    "",
    "Run `planseal COMMAND -help` for the flags of a command.",
    ""
  ].join("\n");
}
function commandHelp(name, { summary, operands, flags }) {
  return [
    ["Usage: planseal [-chdir=DIR]", name, "[FLAGS]", ...operands].join(" "),
    "",
    `${summary}.`,
    "",
    "Flags:",
    ...columns(
      Object.entries(flags).map(([flag, { value, help }]) => [value ? `-${flag}=${value}` : `-${flag}`, help])
    ),
    ""
  ].join("\n");
}
function columns(rows) {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`);
}

// src/cli/run.ts
var isHelp = (argument) => /^(--?help|-h)$/.test(argument);
async function runCli(args, surroundings) {
  const { terminal: terminal2, environment, workingDirectory } = surroundings;
  const cleanUps = [];
  let color = false;
  try {
    const rest = [...args];
    const directory = takeDirectory(rest, workingDirectory);
    if (rest[0] === "help" || isHelp(rest[0] ?? "")) rest.splice(0, rest.length, ...rest.slice(1), "-help");
    if (rest.length === 0 || isHelp(rest[0] ?? "") || rest[0] === "state" && isHelp(rest[1] ?? "")) {
      terminal2.out(generalHelp());
      return args.length === 0 ? 1 : 0;
    }
    const [name, command] = takeCommand(rest);
    if (rest.some(isHelp)) {
      terminal2.out(commandHelp(name, command));
      return 0;
    }
    const flags = new Flags(name, [...argumentsFrom(environment, name), ...rest], command);
    checkOperands(name, command, flags.operands);
    color = !flags.isOn("no-color") && !environment.NO_COLOR && (terminal2.isScreen || isSet(environment.FORCE_COLOR));
    const canAsk = terminal2.canAsk && flags.isOn("input", isSet(environment.TF_INPUT || "true")) && !flags.isOn("json");
    const invocation = {
      ...surroundings,
      directory,
      flags,
      color,
      canAsk,
      defer: (task) => cleanUps.push(task)
    };
    return await (await command.load())(invocation);
  } catch (error) {
    terminal2.status("");
    terminal2.error((await import("./chunks/cli-messages.js")).failureText(error, environment, color));
    return 1;
  } finally {
    for (const cleanUp of cleanUps.reverse()) cleanUp();
  }
}
function isSet(variable) {
  return variable !== void 0 && !/^(|0|false)$/i.test(variable);
}
function takeDirectory(args, workingDirectory) {
  if (!/^--?chdir(=|$)/.test(args[0] ?? "")) return workingDirectory;
  const path = (args.shift() ?? "").replace(/^--?chdir=?/, "");
  if (path === "") throw new UserError("-chdir needs its directory after an equals sign: -chdir=DIR");
  const directory = resolve(workingDirectory, path);
  if (!statSync(directory, { throwIfNoEntry: false })?.isDirectory()) {
    throw new UserError(`-chdir names "${path}", and there is no such directory.`);
  }
  return realpathSync(directory);
}
function takeCommand(args) {
  const words = args.splice(0, args[0] === "state" ? 2 : 1).join(" ");
  const name = /^(--?version|-v)$/.test(words) ? "version" : words;
  const command = COMMANDS.get(name);
  if (command !== void 0) return [name, command];
  if (name === "state") throw new UserError('"state" needs one of list, pull and push.');
  const instead = REFUSED_COMMANDS.get(name);
  if (instead !== void 0) throw new UserError(`Planseal has no "${name}" command. ${instead}`);
  if (name.startsWith("-")) {
    const hint2 = didYouMean(
      name.replace(/^--|=.*/gs, (match) => match === "--" ? "-" : ""),
      ["-chdir", "-help", "-version"]
    );
    throw new UserError(`${name.replace(/=.*/s, "")} cannot come before the command.${hint2}`);
  }
  const hint = didYouMean(name, [...COMMANDS.keys(), "state"]) || " Run `planseal -help` for the commands.";
  throw new UserError(`Planseal has no command named "${name}".${hint}`);
}
function argumentsFrom(environment, command) {
  const variables = ["TF_CLI_ARGS", `TF_CLI_ARGS_${command.replace(/[ -]/g, "_")}`];
  return variables.flatMap((variable) => splitWords(variable, environment[variable] ?? ""));
}
function checkOperands(name, { operands }, given) {
  const usage = ["planseal", name, "[FLAGS]", ...operands].join(" ");
  const missing = operands.filter((operand) => !operand.startsWith("["))[given.length];
  if (missing !== void 0) throw new UserError(`"${name}" needs ${missing}. Usage: ${usage}`);
  if (given.length <= operands.length || operands.at(-1)?.includes("...")) return;
  throw new UserError(`Too many command line arguments. Usage: ${usage}
For another directory, use -chdir=DIR.`);
}

// src/cli/terminal.ts
import { createInterface } from "node:readline";
import { Writable } from "node:stream";
import { buffer } from "node:stream/consumers";
var STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];
var CLEAR_LINE = "\r\x1B[2K";
function processTerminal() {
  const { stdout, stderr } = process;
  for (const stream of [stdout, stderr]) stream.on("error", () => {
  });
  const isScreen = stdout.isTTY === true && stderr.isTTY === true && process.env.TERM !== "dumb";
  let statusLine = "";
  const write = (stream, text) => {
    if (statusLine !== "") stderr.write(CLEAR_LINE);
    stream.write(text);
    if (statusLine !== "") stderr.write(statusLine);
  };
  const status = (text) => {
    if (!isScreen || text === "" && statusLine === "") return;
    statusLine = text.slice(0, (stderr.columns || 80) - 1);
    stderr.write(CLEAR_LINE + statusLine);
  };
  return {
    get canAsk() {
      return process.stdin.isTTY === true;
    },
    isScreen,
    out: (text) => write(stdout, text),
    error: (text) => write(stderr, text),
    status,
    ask: (prompt, options) => {
      status("");
      return ask(prompt, options?.hidden ?? false);
    },
    readInput: () => buffer(process.stdin),
    onInterrupt: (handler) => {
      for (const signal of STOP_SIGNALS) process.on(signal, handler);
      return () => {
        for (const signal of STOP_SIGNALS) process.off(signal, handler);
      };
    },
    abandon: () => process.exit(1)
  };
}
function ask(prompt, hidden) {
  const { stdin, stdout } = process;
  const output = hidden ? new Writable({ write: (_chunk, _encoding, done) => done() }) : stdout;
  const reader = createInterface({ input: stdin, output, terminal: true });
  if (hidden) stdout.write(prompt);
  return new Promise((resolve2, reject) => {
    const close = () => reader.close();
    for (const signal of STOP_SIGNALS) process.on(signal, close);
    reader.on("SIGINT", close);
    reader.on("close", () => {
      for (const signal of STOP_SIGNALS) process.off(signal, close);
      stdout.write("\n");
      reject(new UserError("The question was not answered. Nothing was changed."));
    });
    reader.question(prompt, (answer) => {
      resolve2(answer);
      close();
    });
  });
}

// src/cli/main.ts
var terminal = processTerminal();
process.exitCode = await runCli(process.argv.slice(2), {
  terminal,
  environment: process.env,
  workingDirectory: process.cwd()
});
