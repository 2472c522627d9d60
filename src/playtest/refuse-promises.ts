// Nothing waits for a game, so a promise would pass for a result, and whatever it threw would go unseen.
import { checkFunction } from "../core/checks.js";
import { InputError } from "../core/input-error.js";
import type { Bot, Rules } from "./game.js";

type Call = (...args: never[]) => unknown;

/** Any game, with or without its bots. */
type Members = Pick<Rules<unknown>, "name" | "options" | "levels"> & {
  readonly bots?: object;
  readonly tuning?: { readonly live: readonly string[]; readonly apply: Call };
};

const FUNCTIONS = [
  "create",
  "step",
  "view",
  "outcome",
  "metrics",
  "states",
  "save",
  "restore",
  "pulse",
  "keyframeSeconds",
  "npcs",
  "npcTuning",
  "lookout",
  "remember",
] as const satisfies readonly (keyof Rules<unknown>)[];

/**
 * A copy of a game whose functions throw if they return a promise.
 * A member that is a promise, or is declared `async`, is refused at once.
 */
export function refusePromises<Checked extends Members>(game: Checked): Checked {
  const { name, options, bots, levels, tuning } = game;
  for (const [key, value] of Object.entries({ options, bots, levels, tuning }))
    checkNoPromise(`game.${key}`, "is", value);
  return {
    ...game,
    name,
    options,
    ...checkedFunctions("game", game, FUNCTIONS),
    ...(bots && { bots: checkedBots(bots) }),
    ...(levels && { levels: checkedFunctions("game.levels", levels) }),
    ...(tuning && { tuning: { live: tuning.live, ...checkedFunctions("game.tuning", tuning, ["apply"]) } }),
  };
}

function checkedBots(bots: object): Record<string, Call> {
  const makers = Object.entries(checkedFunctions("game.bots", bots)) as [string, Bot<never, unknown>][];
  return Object.fromEntries(
    makers.map(([name, makePlayer]) => [
      name,
      (seed: number) => checked(`The player that game.bots.${name} makes`, makePlayer(seed)),
    ]),
  );
}

function checkedFunctions(
  place: string,
  owner: object,
  keys: readonly string[] = Object.keys(owner),
): Record<string, Call> {
  const present = keys.filter((key) => Reflect.get(owner, key));
  return Object.fromEntries(
    present.map((key) => [key, checked(`${place}.${key}`, Reflect.get(owner, key), owner)]),
  );
}

function checked(name: string, call: Call, owner?: object): Call {
  checkNoPromise(name, "is", call);
  checkFunction(name, call);
  if (String(Reflect.get(call, Symbol.toStringTag)).startsWith("Async")) refusePromise(name, "is async");
  return (...args) => {
    const result = call.apply(owner, args);
    checkNoPromise(name, "returned", result);
    return result;
  };
}

function checkNoPromise(name: string, verb: string, value: unknown): void {
  if (typeof (value as Partial<PromiseLike<unknown>> | null | undefined)?.then !== "function") return;
  // Left unhandled, its rejection would end a program that has caught the refusal.
  Promise.resolve(value).catch(() => {});
  refusePromise(name, `${verb} a promise`);
}

function refusePromise(name: string, fault: string): never {
  throw new InputError(
    `${name} ${fault}, but a game must be synchronous. Await what it needs at the top of its module, before any run.`,
  );
}
