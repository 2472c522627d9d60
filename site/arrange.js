// Arranges what TypeDoc has read: names the pages, sorts the exports by subject, and links their names.
import { relative } from "node:path";
import { Comment, CommentTag, ReferenceType, ReflectionFlag, ReflectionKind } from "typedoc";
import { PAGES, SUBJECTS } from "./contents.js";

const TITLE = /^# (.*)\n/;

const exportsOf = (project) => project.children.flatMap(({ children }) => children);

/** The file that a page or an export comes from, by its path from the repository's root. */
export function fileOf(reflection) {
  const { project } = reflection;
  const file = reflection.isDocument()
    ? project.files.getReflectionPath(reflection)
    : project.getSymbolIdFromReflection(reflection).fileName;
  return relative(".", file).replaceAll("\\", "/");
}

/** A page takes its name from its first heading, which the theme then shows. */
export function namePages(project) {
  for (const page of project.documents) {
    page.frontmatter.group = Object.keys(PAGES).find((group) => PAGES[group].includes(fileOf(page)));
    const [heading, title] = TITLE.exec(Comment.combineDisplayParts(page.content));
    page.name = title.replaceAll("`", "");
    for (let left = heading.length; left > 0;) {
      const [part] = page.content;
      const cut = Math.min(left, part.text.length);
      part.text = part.text.slice(cut);
      if (part.text === "") page.content.shift();
      left -= cut;
    }
  }
}

export function sortBySubject(project, logger) {
  for (const entry of project.children)
    entry.name = ["earshot", ...fileOf(entry).split("/").slice(2, -1)].join("/");
  for (const item of exportsOf(project)) {
    const file = fileOf(item).replace("dist/src/", "");
    const subject = Object.keys(SUBJECTS).findLast((name) => SUBJECTS[name].test(file));
    if (!subject) logger.error(`${item.name}, in ${file}, has no subject. Add one to site/contents.js.`);
    else (item.comment ?? item.signatures?.[0].comment)?.blockTags.push(tag("@category", subject));
  }
}

/** Nearly every field is read-only, so saying it of each one only gets in the way. */
export function hideReadonly(project) {
  for (const item of Object.values(project.reflections)) item.setFlag(ReflectionFlag.Readonly, false);
}

/** A set of options has its table, so the long type that says the same is not shown. */
export function shortenOptionTypes(project) {
  const options = exportsOf(project).find(({ name }) => name === "Options");
  for (const item of exportsOf(project)) {
    if (!item.kindOf(ReflectionKind.Variable) || !textOf(item.comment).includes("| Option |")) continue;
    if (item.type.declaration) project.removeReflection(item.type.declaration);
    item.type = ReferenceType.createResolvedReference("Options", options, project);
    item.defaultValue = undefined;
  }
}

/**
 * An export's name in backticks becomes a link to it, so that the Markdown and the comments stay plain.
 * A single lower-case word, such as `search`, is as often a state or a field, and is left alone.
 */
export function linkNames(project) {
  const byName = new Map(exportsOf(project).map((item) => [item.name, item]));
  const linked = (parts, self) =>
    parts.map((part, i) => {
      const name = part.kind === "code" && /^`(\w*[A-Z]\w*)(\(.*\))?`$/.exec(part.text)?.[1];
      const target = byName.get(name);
      // Neither a heading nor the text of a link can hold a link.
      const isLabel = () => /(^#.*|\[[^\]]*)$/.test(lastLineOf(parts.slice(0, i)));
      if (!target || target === self || isLabel()) return part;
      return { kind: "inline-tag", tag: "@linkcode", text: part.text.slice(1, -1), target };
    });
  project.readme = linked(project.readme);
  for (const item of Object.values(project.reflections)) {
    if (item.isDocument()) item.content = linked(item.content);
    else if (item.comment)
      item.comment.summary = linked(item.comment.summary, item.isSignature() ? item.parent : item);
  }
}

const tag = (name, text) => new CommentTag(name, [{ kind: "text", text }]);
const textOf = (comment) => Comment.combineDisplayParts(comment?.summary);
const lastLineOf = (parts) => Comment.combineDisplayParts(parts).split("\n").at(-1);
