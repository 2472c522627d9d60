// Keys are bound by their place on the keyboard, so a hint has to ask what is printed there.
import { isTouchScreen } from "./controls.js";
import type { KeyNames, Screen } from "./screen.js";

export function keyName(code: string, names?: KeyNames): string {
  return names?.get(code) ?? code.replace(/^(Key|Digit)(?=.$)/, "");
}

/** Replaces each code in braces, such as `{KeyW}`, with the name of that key. */
export function nameKeys(text: string, names?: KeyNames): string {
  return text.replace(/\{(Key[A-Z]|Digit\d)\}/g, (_, code: string) => keyName(code, names));
}

/** What a prompt tells the player to press: the key, or on a touch screen the button. */
export function controlName({ keyNames }: Screen, code: string, button: string): string {
  return isTouchScreen() ? button : keyName(code, keyNames);
}
