import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import Slugger from "github-slugger";
import { toString } from "mdast-util-to-string";
import { nodesOf } from "./markdown.js";

/** A message for each relative link or image that leads to no file, or to no heading in it. */
export function brokenLinks(page) {
  return nodesOf(readFileSync(page, "utf8")).flatMap((node) =>
    addressesIn(node)
      .filter((address) => !URL.canParse(address) && !exists(new URL(address, pathToFileURL(page))))
      .map((address) => `${page}:${node.position.start.line}: ${address} leads nowhere.`),
  );
}

function addressesIn({ type, url, value }) {
  if (type !== "html") return url === undefined ? [] : [url];
  return Array.from(value.matchAll(/\b(?:src|href)=(["'])(.*?)\1/g), (match) => match[2]);
}

function exists(url) {
  const file = fileURLToPath(url);
  if (!existsSync(file)) return false;
  return (
    !url.hash || !file.endsWith(".md") || anchorsOf(file).includes(decodeURIComponent(url.hash.slice(1)))
  );
}

function anchorsOf(file) {
  const slugger = new Slugger();
  const headings = nodesOf(readFileSync(file, "utf8")).filter(({ type }) => type === "heading");
  return headings.map((heading) => slugger.slug(toString(heading)));
}
