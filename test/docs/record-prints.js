// Loaded before an example. Writes each line that it logs to descriptor 3, with the line that logged it.
import { writeSync } from "node:fs";
import { format } from "node:util";

console.log = (...values) => {
  const line = Number(/example-\d+\.ts:(\d+)/.exec(new Error().stack)?.[1]);
  for (const text of format(...values).split("\n")) writeSync(3, `${JSON.stringify({ line, text })}\n`);
};
