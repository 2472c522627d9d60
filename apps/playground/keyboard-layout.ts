// What is printed on the player's keys. Chromium says. In other browsers it is learned from the keys that are pressed.
import type { KeyNames } from "../../games/kit/screen.js";
import { storage, store } from "./storage.js";

interface LayoutSource {
  readonly keyboard?: { getLayoutMap?(): Promise<ReadonlyMap<string, string>> };
}

/** The keys that have letters on QWERTY, row by row. Digits are printed in the same places on all common layouts. */
const CODES = Array.from("QWERTYUIOPASDFGHJKLZXCVBNM", (letter) => `Key${letter}`);
/** The same keys on QWERTY, QWERTZ, AZERTY, Dvorak and Colemak. One key press often tells which it is. */
const COMMON_LAYOUTS = [
  "QWERTYUIOPASDFGHJKLZXCVBNM",
  "QWERTZUIOPASDFGHJKLYXCVBNM",
  "AZERTYUIOPQSDFGHJKLWXCVBN,",
  "',.PYFGCRLAOEUIDHTN;QJKXBM",
  "QWFPGJLUY;ARSTDHNEIZXCVBKM",
];
/** A keyboard for another script has the Latin letters printed on it too, so its own letters are passed over. */
const NAME = /^[\p{Script=Latin}!-~]$/u;
const LETTER = /^\p{L}$/u;
/** Each game is a page of its own, so what is learned is stored: a character for each code, or a space. */
const STORED = "earshot keyboard";

/** Returns names that it keeps up to date, and calls `onChange` each time that it has changed them. */
export function watchKeyboardLayout(onChange: (names: KeyNames) => void): KeyNames {
  const known = new Map<string, string>();
  const names = new Map<string, string>();

  function learn(code: string, typed: string): void {
    if (!CODES.includes(code) || !NAME.test(typed)) return;
    // The capital of "ß" is two letters.
    const name = typed.toUpperCase().length === 1 ? typed.toUpperCase() : typed;
    // A key that has changed, or a letter that has moved, means that the player has switched layouts.
    if ([...known].some(([other, its]) => (other === code) !== (its === name))) known.clear();
    known.set(code, name);
  }

  function publish(): void {
    const layout =
      COMMON_LAYOUTS.find((each) => [...known].every(([code, name]) => each[CODES.indexOf(code)] === name)) ??
      COMMON_LAYOUTS[0];
    const next = CODES.map((code, i) => known.get(code) ?? layout[i]);
    if (next.every((name, i) => names.get(CODES[i]) === name)) return;
    next.forEach((name, i) => names.set(CODES[i], name));
    onChange(names);
  }

  async function askBrowser(): Promise<void> {
    // A page in a frame is refused, and then learns from key presses alone.
    const map = await (navigator as LayoutSource).keyboard?.getLayoutMap?.().catch(() => undefined);
    map?.forEach((typed, code) => learn(code, typed));
    publish();
  }

  addEventListener(
    "keydown",
    (event) => {
      const { code, key, ctrlKey, altKey, metaKey, shiftKey } = event;
      const isShifted = shiftKey || event.getModifierState("CapsLock");
      if (ctrlKey || altKey || metaKey || event.getModifierState("AltGraph")) return;
      if (isShifted && !LETTER.test(key)) return;
      const before = known.get(code);
      learn(code, key);
      if (known.get(code) === before) return;
      publish();
      const isQwerty = CODES.every((each, i) => names.get(each) === COMMON_LAYOUTS[0][i]);
      if (isQwerty) storage()?.removeItem(STORED);
      else store(STORED, CODES.map((each) => known.get(each) ?? " ").join(""));
    },
    // Dialogs and the inspector stop the keys that they use.
    { capture: true },
  );
  addEventListener("focus", () => void askBrowser());
  Array.from(storage()?.getItem(STORED) ?? "").forEach((typed, i) => learn(CODES[i], typed));
  publish();
  void askBrowser();
  return names;
}
