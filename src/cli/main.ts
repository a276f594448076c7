#!/usr/bin/env node
import { runCli } from './run.ts'
import { processTerminal } from './terminal.ts'

const terminal = processTerminal()
process.exitCode = await runCli(process.argv.slice(2), {
  terminal,
  environment: process.env,
  workingDirectory: process.cwd(),
})
