import { readdirSync } from "node:fs";
import { fromMarkdown } from "mdast-util-from-markdown";

/** The README and the pages under docs/, by their paths from the repository's root. */
export function manualPages() {
  const pages = readdirSync("docs").filter((name) => name.endsWith(".md"));
  return ["README.md", ...pages.map((name) => `docs/${name}`)];
}

/** Every node of a page's syntax tree, in reading order. */
export function nodesOf(text) {
  const flatten = (node) => [node, ...(node.children ?? []).flatMap(flatten)];
  return flatten(fromMarkdown(text));
}
