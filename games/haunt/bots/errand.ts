import type { DoorView } from "../state.js";
import type { HauntView } from "../view.js";
import { metresThrough, recall, type Recollection } from "./recollection.js";

/** Somewhere to go in this room, and what to do there. */
export interface Errand {
  readonly x: number;
  readonly does: "enter" | "take" | "wait";
  readonly runs: boolean;
}

/** What the bot would walk, in metres, rather than take each risk. */
const DETOURS = { pastMonster: 60, intoAmbush: 5, blocked: 200, astray: 5, leadsNowhere: 70 };
/** In metres: the monster can reach what is this near to it. */
const DANGER = 2;
/** A door is an ambush once the monster is this near behind it. */
const AMBUSH = 0.4;
/** How many seconds it waits for an ambush to lift before it chances the door. */
const PATIENCE = 2;
/** Turned back from a room this many times, it makes a dash past the monster. */
const TRIES = 2;

export function chooseErrand(recollection: Recollection, view: HauntView): Errand {
  const { room, player, monster, stirring, wanted, time } = view;
  recall(recollection, view);
  if (view.phase !== "ritual") return chase(view);
  if (player.carrying && room.isStart) return { x: room.width / 2, does: "wait", runs: false };

  const runs = monster !== null || (stirring !== null && stirring.nearness > AMBUSH && !room.isStart);
  const item = room.items.find(({ name }) => name === wanted?.name);
  const isDesperate = recollection.entries.get(room.id)! > TRIES;
  if (item && (isDesperate || !isGuarded(view, item.x))) return { x: item.x, does: "take", runs };

  const open = room.doors.filter(({ isLocked }) => !isLocked);
  const costs = open.map((door) => metresToGoal(recollection, view, door) + riskOf(view, door, isDesperate));
  const door = open[costs.indexOf(Math.min(...costs))];
  if (monster || !isAmbush(view, door)) recollection.stalledSince = null;
  else if (time - (recollection.stalledSince ??= time) < PATIENCE)
    return { x: player.spot.x, does: "wait", runs: false };
  return { x: door.x, does: "enter", runs };
}

function metresToGoal(recollection: Recollection, view: HauntView, door: DoorView): number {
  const { player, wanted, visited } = view;
  const isGoal = (id: string): boolean => {
    if (player.carrying) return recollection.rooms.get(id)?.isStart === true;
    return wanted?.seenIn ? id === wanted.seenIn.id : !visited.includes(id);
  };
  const metres = metresThrough(recollection, door, isGoal);
  const walk = Math.abs(door.x - player.spot.x);
  return (
    walk + Math.min(metres, DETOURS.leadsNowhere) + (player.carrying && !door.leadsHome ? DETOURS.astray : 0)
  );
}

function riskOf(view: HauntView, door: DoorView, isDesperate: boolean): number {
  if (!isDesperate && isGuarded(view, door.x)) return DETOURS.pastMonster;
  if (!isAmbush(view, door)) return 0;
  return view.stirring?.isBlocked ? DETOURS.blocked : DETOURS.intoAmbush;
}

function isGuarded({ monster, player: { spot } }: HauntView, x: number): boolean {
  if (!monster || Math.abs(x - spot.x) < DANGER / 4) return false;
  return (
    (monster.x - spot.x) * (x - spot.x) > 0 && Math.abs(monster.x - spot.x) < Math.abs(x - spot.x) + DANGER
  );
}

function isAmbush({ stirring }: HauntView, { id }: DoorView): boolean {
  return stirring?.door === id && stirring.nearness > AMBUSH;
}

function chase({ room, monster, stirring }: HauntView): Errand {
  if (monster) return { x: monster.x, does: "wait", runs: true };
  return { x: room.doors.find(({ id }) => id === stirring?.door)!.x, does: "enter", runs: true };
}
