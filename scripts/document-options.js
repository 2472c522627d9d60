// Writes what each option declares about itself into the built type declarations, as doc comments.
// An editor then shows it on hover, and the reference takes its option tables from there.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as earshot from "earshot";
import * as mesh from "earshot/mesh";
import * as playtest from "earshot/playtest";
import { optionInWords, optionTable } from "./describe-options.js";

/** The end of a doc comment, if there is one, and then a constant whose type may take many lines. */
const CONSTANT = /(\*\/\n)?^export declare const (\w+):(.*(?:\n[ }].*)*)/gm;
const MEMBER = /^ {4}(?:readonly )?(\w+): /gm;

const isOption = (value) => typeof value?.about === "string" && "default" in value;
const isDeclaration = (value) => Object.values(value).length > 0 && Object.values(value).every(isOption);
const DECLARATIONS = new Map(
  Object.entries({ ...earshot, ...mesh, ...playtest }).filter(([, value]) => isDeclaration(value)),
);

function documented(constant, commentEnd, name, type) {
  const declared = DECLARATIONS.get(name);
  if (!declared) return constant;
  const table = ["", ...optionTable(declared)].map((line) => `\n * ${line}`).join("");
  const members = type.replace(MEMBER, (line, key) =>
    key in declared ? `    /** ${optionInWords(declared[key])} */\n${line}` : line,
  );
  // Without a comment of its own it gets no table, so that the site's check still finds it.
  return `${commentEnd ? `${table}\n */\n` : ""}export declare const ${name}:${members}`;
}

for (const file of readdirSync("dist/src", { recursive: true }).filter((name) => name.endsWith(".d.ts"))) {
  const path = join("dist/src", file);
  const before = readFileSync(path, "utf8");
  const after = before.replace(CONSTANT, documented);
  if (after !== before) writeFileSync(path, after);
}
