import { quote } from "../../core/input-error.js";

/** The whole name, because "Wall shadows" is not walls. */
const WALL_NAME =
  /^(walls?|collisions?|collides?|colliders?|solids?|obstacles?|blocked|blocking)[ _-]?(layer|tiles|objects)?[ _-]?\d*$/i;
const MOST_LISTED = 40;

export const HOW_TO_CHOOSE =
  'Name the layers that are walls with the "walls" option (--walls on the command line)';

export function isWallName(name: string): boolean {
  return WALL_NAME.test(name.trim());
}

export function isSameName(a: string, b: string): boolean {
  return a.trim().normalize() === b.trim().normalize();
}

export function listNames(names: readonly string[]): string {
  const distinct = [...new Set(names)];
  return distinct.slice(0, MOST_LISTED).map(quote).join(", ") + (distinct.length > MOST_LISTED ? ", …" : "");
}
