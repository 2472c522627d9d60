#!/usr/bin/env node
import { games } from "../../games/registry.js";
import { runCli } from "./run-cli.js";

await runCli(games, process.argv.slice(2));
