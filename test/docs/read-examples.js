import { existsSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { nodesOf } from "./markdown.js";

const GIVEN = /^<!--\s*given:\s*(.*?)\s*-->/;
const FROM = /^<!--\s*from:\s*((?:examples|games)\/.*?)\s*-->/;

/**
 * A page's TypeScript blocks, each as `{ place, lines }`. A line is `{ text, place }`, so that a fault
 * can be traced to the page or to the prelude that a `given` comment put before the block.
 * A prelude is named from the repository's root, and exports what it declares so that it passes the linter.
 */
export function readExamples(page) {
  const nodes = nodesOf(readFileSync(page, "utf8"));
  return nodes.flatMap(({ type, lang, value, position }, i) => {
    if (type !== "code" || !/^(ts|typescript)$/i.test(lang) || fileQuotedAfter(nodes[i - 1])) return [];
    const place = `${page}:${position.start.line}`;
    return {
      place,
      lines: [...preludeIn(nodes[i - 1], page), ...linesOf(value, page, position.start.line + 1)],
    };
  });
}

/** A block after a `from` comment is part of a project in examples/, which test/examples builds and plays, or of a game. */
export function fileQuotedAfter({ type, value }) {
  return type === "html" ? FROM.exec(value)?.[1] : undefined;
}

function preludeIn({ type, value, position }, page) {
  const path = type === "html" && GIVEN.exec(value)?.[1];
  if (!path) return [];
  if (!posix.normalize(path).startsWith("test/docs/") || !existsSync(path)) {
    throw new Error(
      `${page}:${position.start.line}: There is no prelude ${path}. Give a path that starts with test/docs/.`,
    );
  }
  return linesOf(readFileSync(path, "utf8"), path, 1);
}

function linesOf(code, file, firstLine) {
  return code.split(/\r?\n/).map((text, i) => ({ text, place: `${file}:${firstLine + i}` }));
}
