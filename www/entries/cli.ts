#!/usr/bin/env node
// `lib/cli.js`: the `stone-game` command.

import { main } from "../apps/cli/main.ts";

process.exitCode = await main(process.argv.slice(2));
