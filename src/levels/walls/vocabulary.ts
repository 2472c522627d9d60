// What the names that people give to layers, tiles, objects and properties say about walls.
// A word in a list also stands for itself with an "s" added.

/** A layer with such a name is drawn for physics alone, often over walls that another layer shows. */
const COLLISION =
  wordsIn(`collision coll collide collider collidable collideable colliding collidible colision colission
  collison colisione colisao colisoe collisione collisioni colisor kollision kollisionen kolizje hitbox hitboxe
  коллизия коллизии 碰撞 碰撞层 충돌`);
const BLOCKING = wordsIn(`solid blocked blocking blocker obstacle obstruction impassable impassible unpassable
  unwalkable barrier boundary boundarie obstaculo ostacoli hindernis hindernisse препятствия 障碍`);
/** These count only as the last word of a name, since "Wall lamps" are not walls. */
const WALL = wordsIn(
  `wall block pared parede muro muri mur wand wande walle sciany duvar стена стены 墙 墙壁 壁 벽`,
);
const WALKABLE = wordsIn("walkable passable traversable navigable");
const FLOOR = wordsIn("floor ground grass walkable path road suelo piso chao sol boden пол");
/** Words that add nothing to a name. */
const FILLER =
  wordsIn(`layer tile object obj map grid int intgrid mask area box boxe shape rect rectangle polygon
  entity is has can ge movement main base bottom lower left right north south east west horizontal vertical h v
  corner side de capa calque ebene`);
/** Words that tell one thing of a kind from another. */
const VARIANT =
  wordsIn(`a b c big small large mini fast slow red green blue yellow black white up down top point
  position pos zone`);
const NEGATION = wordsIn("no non not without");
/** Beside a word for walls, these say that the thing is drawn on walls, or stops something other than a walker. */
const QUALIFIER =
  wordsIn(`shadow deco decor decoration decorative decal detail above over overlay behind background backdrop fake secret
  illusory breakable destructible moving movable pushable push camera sensor sound audio vision sight light bullet
  projectile attack damage hurt debug`);

/** Characters, and the places where they start. */
const FIGURE =
  wordsIn(`player hero guard npc enemy enemie monster mob boss zombie skeleton ghost goblin orc slime bat
  rat spider snake demon alien soldier villager civilian survivor character actor person creature dog cat spawn
  spawner spawnpoint playerstart start`);
const SPAWN = wordsIn("spawn spawner spawnpoint");
const PICKUP =
  wordsIn(`pickup item loot coin gem gold key medkit medikit health heart potion ammo weapon gun pistol
  shotgun rifle sword armor armour powerup bonus collectible collectable food battery`);
const TRIGGER =
  wordsIn(`trigger sensor event portal teleport teleporter warp exit entrance goal checkpoint waypoint
  transition stair ladder action`);
const OVERHEAD = wordsIn("above overhead bridge");
const DOOR = wordsIn("door doorway gate");

/** Things that stop a walker in most games, but that some games only draw. */
const SCENERY =
  wordsIn(`tree trunk stump forest bush bushe hedge rock stone boulder cliff mountain house building
  structure tower pillar column statue fountain well furniture table desk counter shelf shelve bookshelf bookcase cabinet
  wardrobe bed sofa crate barrel car vehicle prop border edge bound oob arbol arbole arbre baum baume roca casa`);
/** The same, for what can be seen over. */
const LOW_SCENERY = wordsIn(
  "water river lake pond ocean sea lava pit hole chasm abyss void fence railing window agua eau wasser",
);
/** Names that games often give to a layer of tiles that collide. */
const SOLID_LAYER = wordsIn(
  "object obj world foreground middle midground environment stuff thing interior static physic meta",
);

/** A run of letters, which ends early after a leading "non" and before such words as "layer". */
const WORD = /non(?=\p{L}{4})|\p{L}{4,12}?(?=layer|tile|object|map)|\p{L}+/gu;

function wordsIn(text: string): ReadonlySet<string> {
  return new Set(
    plainLetters(text)
      .split(/\s+/)
      .flatMap((word) => [word, `${word}s`]),
  );
}

function plainLetters(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "");
}

/** "InvisibleWalls_2" is "invisible" and "walls", and "wallslayer" is "walls" and "layer". */
export function splitWords(name: string): string[] {
  if (name === "") return [];
  return (
    plainLetters(name)
      .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
      .toLowerCase()
      .match(WORD) ?? []
  );
}

function isIn(word: string, ...lists: ReadonlySet<string>[]): boolean {
  return lists.some((list) => list.has(word));
}

function mentions(words: readonly string[], ...lists: ReadonlySet<string>[]): boolean {
  return lists.some((list) => words.some((word) => list.has(word)));
}

/** Whether the name says, beyond doubt, that the thing stops a walker. */
export function isWallName(name: string): boolean {
  const words = splitWords(name);
  const last = words.findLast((word) => !FILLER.has(word)) ?? "";
  if (mentions(words, NEGATION)) return WALKABLE.has(last);
  const soundsSo = (WALL.has(last) && !words.includes("on")) || mentions(words, COLLISION, BLOCKING);
  if (!soundsSo || mentions(words, QUALIFIER, FLOOR)) return false;
  // "PlayerCollision" stops the player, but "Enemy colliders" may be the enemies themselves.
  const others = words.filter((word) => word !== "player");
  return WALL.has(last) || !mentions(others, FIGURE, PICKUP, TRIGGER, DOOR);
}

export function isCollisionName(name: string): boolean {
  return mentions(splitWords(name), COLLISION) && isWallName(name);
}

export function isDecorName(name: string): boolean {
  return mentions(splitWords(name), QUALIFIER, NEGATION);
}

export function isFloorName(name: string): boolean {
  const words = splitWords(name);
  return mentions(words, FLOOR) && !mentions(words, NEGATION, OVERHEAD, WALL, COLLISION, BLOCKING);
}

export function isFigureName(name: string): boolean {
  return isNamedFor(name, FIGURE);
}

/** A spawn, a pickup or a trigger: something that is walked into, even if it has a hitbox. */
export function isPassableName(name: string): boolean {
  return isNamedFor(name, FIGURE, PICKUP, TRIGGER);
}

export function isTriggerName(name: string): boolean {
  return isNamedFor(name, TRIGGER);
}

/** Whether a layer of this name is drawn over the walker's head, or is a way over what lies below it. */
export function isOverheadName(name: string): boolean {
  const words = splitWords(name);
  return mentions(words, OVERHEAD) && !mentions(words, COLLISION);
}

export function isDoorName(name: string): boolean {
  return mentions(splitWords(name), DOOR);
}

/** The last word that means anything says what a thing is: a "weapon rack" is no weapon, but a "tree spawn" is a spawn. */
function isNamedFor(name: string, ...lists: ReadonlySet<string>[]): boolean {
  const words = splitWords(name);
  const last = words.findLast((word) => isIn(word, ...lists) || !isIn(word, FILLER, VARIANT)) ?? "";
  const isPartOfWall = isIn(words[0], WALL, BLOCKING);
  return !isPartOfWall && (isIn(last, ...lists) || (lists.includes(FIGURE) && mentions(words, SPAWN)));
}

/** The option under which a thing of this name would probably block, if the name suggests that it does. */
export function optionSuggestedBy(name: string): "walls" | "lowWalls" | undefined {
  const words = splitWords(name);
  if (!mentions(words, COLLISION, BLOCKING, WALL, SCENERY, LOW_SCENERY)) return undefined;
  if (mentions(words, NEGATION) || /shadow|deco|decal/i.test(name) || isPassableName(name)) return undefined;
  if (mentions(words, LOW_SCENERY) && !mentions(words, WALL)) return "lowWalls";
  return isFloorName(name) ? undefined : "walls";
}

export function isUsualForSolidLayer(name: string): boolean {
  return mentions(splitWords(name), SOLID_LAYER) && !isDecorName(name) && !isFloorName(name);
}

/** What a property of this name says when it is true. "partly" is for such as `ge_collide_left` or `blocksLight`. */
export function meaningOfProperty(name: string): "solid" | "walkable" | "partly" | undefined {
  if (/^can[ _-]?walk$/i.test(name)) return "walkable";
  const isNegated = mentions(splitWords(name), NEGATION);
  const words = splitWords(name).filter(
    (word) => !isIn(word, NEGATION) && !/^(is|has|can|ge|tile|movement)$/.test(word),
  );
  const isSolid = words.some((word) => isIn(word, COLLISION, BLOCKING, WALL));
  if (words.length !== 1) return isSolid && !isNegated ? "partly" : undefined;
  if (!isSolid && !isIn(words[0], WALKABLE)) return undefined;
  return isSolid === isNegated ? "walkable" : "solid";
}

/** Whether the value of such a property says what the thing is, as in `type = "wall"`. */
export function isNamingProperty(name: string): boolean {
  return /^(tile)?[ _-]?(type|kind|class|name|category|tag|terrain|role)$/i.test(name);
}
