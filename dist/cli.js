#!/usr/bin/env node
require('node:module').enableCompileCache?.()
require('./planseal.js').cli()
