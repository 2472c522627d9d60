/** What a terminal would act on and not show: escape sequences, line breaks, changes of direction. */
const UNPRINTABLE = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

/** One line of text from a user's file, made safe for a terminal. Its escapes are JSON's, so JSON stays JSON. */
export function printable(line: string): string {
  return line.replace(
    UNPRINTABLE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
