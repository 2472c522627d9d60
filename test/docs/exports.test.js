import { readdirSync, readFileSync } from "node:fs";
import * as earshot from "earshot";
import * as levels from "earshot/levels";
import * as mesh from "earshot/mesh";
import * as playtest from "earshot/playtest";
import { expect, test } from "vitest";

test.for(Object.entries({ earshot, levels, mesh, playtest }))(
  "the docs name all that %s exports",
  ([, entry]) => {
    const pages = readdirSync("docs").filter((file) => file.endsWith(".md"));
    const words = new Set(pages.flatMap((page) => readFileSync(`docs/${page}`, "utf8").split(/\W+/)));
    expect(Object.keys(entry).filter((name) => !words.has(name))).toEqual([]);
  },
);
