/** The whole name, because "Wall shadows" is not walls. */
const WALL_NAME =
  /^(walls?|collisions?|collides?|colliders?|solids?|obstacles?|blocked|blocking)[ _-]?(layer|tiles|objects)?[ _-]?\d*$/i;

export const HOW_TO_CHOOSE =
  'Name the layers that are walls with the "walls" option (--walls on the command line)';

export function isWallName(name: string): boolean {
  return WALL_NAME.test(name.trim());
}
