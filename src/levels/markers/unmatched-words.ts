// Checks the words of the "markers" option against the names in a level.
import { quote } from "../../core/input-error.js";
import type { Problem } from "../problems/problem.js";
import { splitWords } from "../walls/vocabulary.js";
import { roleOf } from "./kinds.js";
import { isMistyped, listNames, plainWord } from "./words.js";

/**
 * A problem for each word that matches nothing, with the name that was probably meant. It is not refused, because a game
 * may pass the same options for all its levels.
 */
export function unmatchedWords(
  markers: Readonly<Record<string, string>>,
  namesInFile: ReadonlySet<string>,
): Problem[] {
  if (Object.keys(markers).length === 0) return [];
  const names = [...namesInFile].filter((name) => name.trim() !== "");
  const [present, mapped] = [names, Object.keys(markers)].map((words) => new Set(words.map(plainWord)));
  const unused = names.filter((name) => !mapped.has(plainWord(name)) && !roleOf(name));
  return Object.entries(markers)
    .filter(([word]) => !present.has(plainWord(word)))
    .map(([word, kind]) => {
      const fault = `Nothing is called ${quote(word)}, which was given as a word for the marker kind ${quote(kind)}.`;
      const others = unused.filter((name) => plainWord(name) !== plainWord(kind));
      const meant =
        others.find((name) => isMistyped(word, name)) ??
        others.find((name) => splitWords(name).some((part) => isMistyped(word, part)));
      const choice =
        others.length > 0 ? `Choose from ${listNames(others)}, or leave it out.` : "Leave it out.";
      return {
        kind: "spelling",
        message: `${fault} ${meant === undefined ? choice : `Did you mean ${quote(meant)}?`}`,
      };
    });
}
