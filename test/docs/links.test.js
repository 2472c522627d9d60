import { join } from "node:path";
import { expect, test } from "vitest";
import { temporaryFolder } from "../cli/temporary-folder.js";
import { brokenLinks } from "./broken-links.js";
import { manualPages } from "./markdown.js";

test("every relative link and image in the docs leads somewhere", () => {
  expect(manualPages().flatMap(brokenLinks)).toEqual([]);
});

test("a missing page, heading or image is found in any form of link, and nothing else is", () => {
  const folder = temporaryFolder({
    "a shot.png": "",
    "docs/sight.md": "## Using `canSee`, twice",
    "docs/page.md": [
      "# Top",
      "[a](sight.md) [b](sight.md#using-cansee-twice) [c](#top) ![d](../a%20shot.png)",
      "[e](https://example.com/absent) `[f](in-code.md)`",
      "[g](sihgt.md)",
      "[h](sight.md#top)",
      "![i](shot.png)",
      'Then <img src="lost.png">',
      "",
      "[j]: gone.md",
    ].join("\n"),
  });
  const page = join(folder, "docs/page.md");
  const broken = ["4: sihgt.md", "5: sight.md#top", "6: shot.png", "7: lost.png", "9: gone.md"];
  expect(brokenLinks(page)).toEqual(broken.map((link) => `${page}:${link} leads nowhere.`));
});
