// The built command line with games that take no time to play.
import { runCli } from "../../dist/apps/cli/run-cli.js";

await runCli(new URL("toy-games.js", import.meta.url), process.argv.slice(2));
