// Builds the site from the built package: the manual, the reference, the search index and the playground.
// Every address in it is relative, so it works under any path. It fails on an export with no doc comment, or a dead link.
// Usage, from the repository's root: node site/build.js [--check] [folder]
import { cpSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import * as pagefind from "pagefind";
import { Application, Converter } from "typedoc";
import { hideReadonly, linkNames, namePages, shortenOptionTypes, sortBySubject } from "./arrange.js";
import { PAGES, SUBJECT_ORDER } from "./contents.js";
import { nameOptionTypes, nameParameters } from "./name-types.js";
import { useTheme } from "./theme.js";

const { values, positionals } = parseArgs({
  options: { check: { type: "boolean" } },
  allowPositionals: true,
});
const [folder = "site/dist"] = positionals;
const ENTRY_POINTS = ["", "levels/", "mesh/", "playtest/", "inspector/"];
/** Before TypeDoc's own listeners, which read the groups and categories. */
const EARLY = 1000;

const app = await Application.bootstrapWithPlugins({
  name: "Earshot",
  tsconfig: "site/tsconfig.json",
  entryPoints: ENTRY_POINTS.map((entry) => `dist/src/${entry}index.d.ts`),
  sortEntryPoints: false,
  readme: "README.md",
  projectDocuments: Object.values(PAGES).flat(),
  groupOrder: [...Object.keys(PAGES), "*"],
  categoryOrder: SUBJECT_ORDER,
  kindSortOrder: ["Function", "Variable", "Class", "Interface", "TypeAlias"],
  navigation: { includeGroups: true, includeCategories: true, includeFolders: false },
  useFirstParagraphOfCommentAsSummary: true,
  validation: { notDocumented: true, invalidLink: true, invalidPath: true, notExported: false },
  requiredToBeDocumented: ["Function", "Variable", "Class", "Interface", "TypeAlias"],
  locales: { en: { kind_plural_module: "Reference", theme_documents: "Pages" } },
  headings: { readme: false, document: true },
  highlightLanguages: ["typescript", "javascript", "json", "bash", "html"],
  visibilityFilters: {},
  includeHierarchySummary: false,
  disableSources: true,
  hideGenerator: true,
  customCss: "site/style.css",
  router: "earshot",
  customJs: "site/search-keys.js",
  logLevel: "Warn",
});
useTheme(app);
app.converter.on(
  Converter.EVENT_RESOLVE_BEGIN,
  ({ project }) => {
    namePages(project);
    sortBySubject(project, app.logger);
    nameOptionTypes(project);
    nameParameters(project, app.logger);
    shortenOptionTypes(project);
    hideReadonly(project);
  },
  EARLY,
);

const project = await app.convert();
if (project) app.validate(project);
if (project && !values.check) await write(project);
if (app.logger.hasErrors() || app.logger.hasWarnings()) process.exitCode = 1;

async function write(project) {
  linkNames(project);
  await app.generateDocs(project, folder);
  const { index } = await pagefind.createIndex();
  const steps = [
    await index.addDirectory({ path: folder }),
    await index.writeFiles({ outputPath: join(folder, "pagefind") }),
  ];
  await pagefind.close();
  for (const error of steps.flatMap(({ errors }) => errors)) app.logger.error(error);
  cpSync("dist/playground", join(folder, "play"), { recursive: true });
  console.log(`The site is in ${folder}.`);
}
