/** What is left of a word however it was typed: "Sight range", "sight_range" and "sightRange" are one. */
export function plainWord(word: string): string {
  return word
    .normalize()
    .toLowerCase()
    .replace(/[\s_-]+/g, "");
}
