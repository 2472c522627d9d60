// Writes the tables of options in the docs from their declarations in the built package.
// Usage: node scripts/option-tables.js [--check] [page...]
import { readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import * as earshot from "earshot";
import * as mesh from "earshot/mesh";
import * as playtest from "earshot/playtest";
import { format } from "prettier";
import { games } from "../dist/games/registry.js";
import { refuseUnknown } from "../dist/src/core/input-error.js";
import { manualPages, nodesOf } from "../test/docs/markdown.js";

const START = /^<!--\s*options:\s*(.*?)\s*-->/;
const END = /^<!--\s*end\s*-->/;

const isOption = (value) => typeof value?.about === "string" && "default" in value;
const isDeclaration = (value) => Object.values(value).length > 0 && Object.values(value).every(isOption);

const DECLARATIONS = new Map([
  ...Object.entries({ ...earshot, ...mesh, ...playtest }).filter(([, value]) => isDeclaration(value)),
  ...games.map((game) => [game.name, game.options]),
]);

const spell = (number) => String(Number.isInteger(number) ? number : Number(number.toPrecision(5)));

function rowOf([name, option]) {
  const about = option.about.replace(/[\\|*_<[]/g, "\\$&");
  if ("choices" in option) return [`\`${name}\``, option.default, option.choices.join(", "), "", about];
  if (!("min" in option)) return [`\`${name}\``, option.default, "true or false", "", about];
  const range = `${spell(option.min)} to ${spell(option.max)}${option.whole ? ", whole" : ""}`;
  return [`\`${name}\``, spell(option.default), range, option.unit, about];
}

/** As prettier would lay it out, so that neither undoes the other's work. */
function tableOf(declared) {
  const head = ["Option", "Default", "Range", "Unit", "Description"];
  const rows = [head, head.map(() => "-"), ...Object.entries(declared).map(rowOf)];
  return format(rows.map((cells) => `| ${cells.join(" | ")} |`).join("\n"), { parser: "markdown" });
}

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
  if (to === undefined) throw new earshot.InputError("This table has no end. Add a line <!-- end --> below.");
  const declared = DECLARATIONS.get(name) ?? refuseUnknown("declaration", name, [...DECLARATIONS.keys()]);
  return `\n\n${await tableOf(declared)}\n`;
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
      if (!(error instanceof earshot.InputError)) throw error;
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
