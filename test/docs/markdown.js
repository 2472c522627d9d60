import { readdirSync } from "node:fs";
import { fromMarkdown } from "mdast-util-from-markdown";

/** The Markdown files in a folder and those below it, by their paths from the repository's root. */
export function pagesUnder(folder) {
  const entries = readdirSync(folder, { withFileTypes: true });
  const pages = entries.filter(({ name }) => name.endsWith(".md")).map(({ name }) => `${folder}/${name}`);
  const folders = entries.filter((entry) => entry.isDirectory() && !/^(dist|node_modules)$/.test(entry.name));
  return [...pages, ...folders.flatMap(({ name }) => pagesUnder(`${folder}/${name}`))];
}

/** The README, the changelog, the manual, and the pages that lie beside what they describe. */
export function manualPages() {
  return ["README.md", "CHANGELOG.md", ...["docs", "games", "apps", "src", "bench"].flatMap(pagesUnder)];
}

/** Every node of a page's syntax tree, in reading order. */
export function nodesOf(text) {
  const flatten = (node) => [node, ...(node.children ?? []).flatMap(flatten)];
  return flatten(fromMarkdown(text));
}
