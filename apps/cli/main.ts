#!/usr/bin/env node
import { runCli } from "./run-cli.js";

await runCli(new URL("../../games/registry.js", import.meta.url), process.argv.slice(2));
