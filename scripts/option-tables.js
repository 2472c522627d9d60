// Writes the table of each game's options into its page, from the built game.
// Usage: node scripts/option-tables.js [--check] [page...]
import { readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { InputError } from "earshot";
import { format } from "prettier";
import { games } from "../dist/games/registry.js";
import { refuseUnknown } from "../dist/src/core/input-error.js";
import { manualPages, nodesOf } from "../test/docs/markdown.js";
import { optionTable } from "./describe-options.js";

const START = /^<!--\s*options:\s*(.*?)\s*-->/;
const END = /^<!--\s*end\s*-->/;

const OPTIONS = new Map(games.map((game) => [game.name, game.options]));

/** Each stretch of a page that lies between a pair of markers. Those in code blocks are only examples. */
function slotsOf(page, text) {
  const markers = nodesOf(text).filter(
    ({ type, value }) => type === "html" && (START.test(value) || END.test(value)),
  );
  return markers.flatMap(({ value, position }, i) => {
    const name = START.exec(value)?.[1];
    if (name === undefined) return [];
    const next = markers[i + 1];
    const to = next && END.test(next.value) ? next.position.start.offset : undefined;
    return { name, place: `${page}:${position.start.line}`, from: position.end.offset, to };
  });
}

async function contentOf({ name, to }) {
  if (to === undefined) throw new InputError("This table has no end. Add a line <!-- end --> below.");
  const declared = OPTIONS.get(name) ?? refuseUnknown("game", name, [...OPTIONS.keys()]);
  // As prettier would lay it out, so that neither undoes the other's work.
  return `\n\n${await format(optionTable(declared).join("\n"), { parser: "markdown" })}\n`;
}

function complain({ place }, problem) {
  console.error(`${place}: ${problem}`);
  process.exitCode = 1;
}

async function updatePage(page, { check }) {
  const before = readFileSync(page, "utf8");
  let text = before;
  // From the bottom up, so that a new table does not move those still to come.
  for (const slot of slotsOf(page, before).reverse()) {
    try {
      const content = await contentOf(slot);
      if (before.slice(slot.from, slot.to) === content) continue;
      if (check) complain(slot, `The table of ${slot.name} is out of date. Run "npm run docs".`);
      else text = text.slice(0, slot.from) + content + text.slice(slot.to);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      complain(slot, error.message);
    }
  }
  if (text !== before) writeFileSync(page, text);
}

const { values, positionals } = parseArgs({
  options: { check: { type: "boolean" } },
  allowPositionals: true,
});
for (const page of positionals.length > 0 ? positionals : manualPages()) await updatePage(page, values);
