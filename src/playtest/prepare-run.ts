import { checkFields, checkFunction, checkObject, checkText } from "../core/checks.js";
import { InputError, quote, refuse, refuseUnknown } from "../core/input-error.js";
import { type Options, resolveOptions, type Settings } from "../core/options.js";
import type { Level } from "../levels/level.js";
import type { Game, Setup } from "./game.js";
import { DEFAULT_BOT, PLAYTEST_OPTIONS } from "./options.js";
import { refusePromises } from "./refuse-promises.js";

/** Chooses the seed, bot, settings and level of a run. Every field is optional. */
export interface RunSpec<Declared extends Options = Options> {
  /** The seed of the run, or of the first of several runs. The default is 1. */
  readonly seed?: number;
  /** The name of one of the game's bots. The default is "skilled". */
  readonly bot?: string;
  /** Values for the game's options. Options that are left out have their defaults. */
  readonly settings?: Partial<Settings<Declared>>;
  /** The level to play. The default is the first of the game's `levels`. */
  readonly level?: Level;
}

export const RUN_FIELDS = ["seed", "bot", "settings", "level"] as const;

const GAME_FUNCTIONS = ["create", "step", "view", "outcome", "metrics"] as const;

/** Checks what was asked of a game that `checkGame` gave, and fills in the defaults. */
export function prepareRun<World, Input, View, Declared extends Options>(
  game: Game<World, Input, View, Declared>,
  spec: RunSpec<Declared>,
): Setup<Declared> & { readonly bot: string } {
  checkObject("The options", spec);
  checkFields("option", spec, RUN_FIELDS);
  const { bot = DEFAULT_BOT } = spec;
  if (!Object.hasOwn(game.bots, bot)) refuseUnknown("bot", bot, Object.keys(game.bots));
  return {
    seed: resolveOptions(PLAYTEST_OPTIONS, { seed: spec.seed }).seed,
    bot,
    settings: resolveOptions(game.options, spec.settings),
    level: levelFor(game, spec.level),
  };
}

/** Gives the game to play, which also refuses any promise that its functions return. */
export function checkGame<World, Input, View, Declared extends Options>(
  game: Game<World, Input, View, Declared>,
): Game<World, Input, View, Declared> {
  checkObject("The game", game);
  checkText("game.name", game.name);
  checkObject("game.options", game.options);
  checkObject("game.bots", game.bots);
  for (const name of GAME_FUNCTIONS) checkFunction(`game.${name}`, Reflect.get(game, name));
  return refusePromises(game);
}

function levelFor(
  game: Pick<Game, "name" | "levels" | "isFlatOnly">,
  level: Level | undefined,
): Level | undefined {
  const { name, levels } = game;
  if (level === undefined) return Object.values(levels ?? {}).at(0)?.();
  if (!levels)
    throw new InputError(`The game ${quote(name)} has no levels, so takes none. Leave out "level".`);
  if (!level?.grid) refuse("level", "what parseLevel gives, or loadLevel once it is awaited", level);
  checkTakesLevel(game, level);
  return level;
}

export function checkTakesLevel(
  { name, isFlatOnly }: Pick<Game, "name" | "isFlatOnly">,
  { grid }: Level,
): void {
  if (!isFlatOnly || !grid.space) return;
  throw new InputError(
    `The game ${quote(name)} cannot be played on a 3D level. Give it a flat level, or choose a game that can, such as hunt.`,
  );
}
