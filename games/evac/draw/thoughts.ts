// "See what they think": what each is after, which rule it follows, and how far a few of them sense.
import { distance, NOWHERE, type Point, SILENT, squareCentre } from "earshot";
import { contains } from "../../kit/box.js";
import { pinned, type Stage } from "../../kit/camera.js";
import { addTag } from "../../kit/captions.js";
import { setType } from "../../kit/lettering.js";
import { css } from "../../kit/palette.js";
import { fillDisc, strokeRing, traceLine } from "../../kit/shapes.js";
import { RANGES } from "../npcs.js";
import { SURVIVOR, ZOMBIE } from "../roll-call.js";
import type { World } from "../state.js";
import type { EvacView } from "../view.js";
import { EVAC, INKS } from "./colours.js";
import { placeOf } from "./crowd.js";
import { insetOf } from "./panel.js";

interface Person {
  readonly id: number;
  readonly position: Point;
}

/** In CSS pixels: between two numbers, between two names, and between a name and the vehicle. */
const GAP = { numbers: 11, names: 120, vehicle: 75 };
/** More numbers than this would hide the people. */
const MOST_NUMBERS = 300;

/** Under the people: a line from each to its target, and a ripple from each that cries out. */
export function drawIntentions(stage: Stage, { horde }: World, view: EvacView, ids: readonly number[]): void {
  const { context, pixel } = stage;
  const { quarry, goal, cry, kind } = horde.actors;
  context.lineWidth = pixel;
  for (const id of ids) {
    const target = quarry[id] >= 0 && kind[quarry[id]] === SURVIVOR ? placeOf(view, quarry[id]) : null;
    const end = target ?? (goal[id] === NOWHERE ? null : squareCentre(goal[id]));
    if (end) {
      context.strokeStyle = target ? css(EVAC.zombie, 0.6) : css(EVAC.survivor, 0.25);
      traceLine(context, [placeOf(view, id), end]);
      context.stroke();
    }
    if (cry[id] !== SILENT)
      strokeRing(
        context,
        placeOf(view, id),
        0.6 + view.stride,
        pixel,
        css(INKS[kind[id]], 0.6 * (1 - view.stride)),
      );
  }
}

/** Over them: each one's rule, and the range of the zombie and the survivor who are nearest the pointer. */
export function drawMinds(
  stage: Stage,
  world: World,
  view: EvacView,
  ids: readonly number[],
  pointer: Point | null,
): void {
  const { kind, rule } = world.horde.actors;
  const shown = ids
    .map((id) => ({ id, position: placeOf(view, id) }))
    .filter(({ position }) => contains(stage.camera, position));
  const apart = shown.filter(
    ({ position }) => distance(position, view.vehicle.position) > GAP.vehicle * stage.pixel,
  );
  const focus = pointer ?? view.vehicle.position;
  const nearest = [ZOMBIE, SURVIVOR].flatMap((wanted) =>
    apart
      .filter(({ id }) => kind[id] === wanted)
      .sort((a, b) => distance(a.position, focus) - distance(b.position, focus))
      .slice(0, 1),
  );
  const isBusy = ({ id }: Person): boolean => rule[id] > 0 && rule[id] < world.ruleNames[kind[id]].length - 1;

  for (const { id } of nearest) drawRange(stage, world, view, id);
  // Numbers mean nothing without the panel that lists them.
  const hasKey = insetOf(stage) > 0;
  if (hasKey)
    drawNumbers(
      stage,
      world,
      spacedOut(shown.filter(isBusy).slice(0, MOST_NUMBERS), GAP.numbers * stage.pixel),
    );
  const named = hasKey ? nearest : spacedOut([...nearest, ...apart.filter(isBusy)], GAP.names * stage.pixel);
  for (const { id, position } of named) {
    // Zombies' above and survivors' below, since the two are often side by side.
    const drop = (kind[id] === ZOMBIE ? -1 : 1) * (0.8 / stage.pixel + 12);
    addTag(stage, position, drop, world.ruleNames[kind[id]][rule[id]], INKS[kind[id]]);
  }
}

function drawNumbers(stage: Stage, { horde }: World, people: readonly Person[]): void {
  const { context, camera, pixel } = stage;
  const { kind, rule } = horde.actors;
  pinned(stage, { x: camera.left, y: camera.top }, () => {
    setType(context, 700, 9, "");
    for (const {
      id,
      position: { x, y },
    } of people) {
      context.fillStyle = css(INKS[kind[id]]);
      context.fillText(
        String(rule[id]),
        (x - 0.7 - camera.left) / pixel - 3,
        (y - 0.6 - camera.top) / pixel - 2,
      );
    }
  });
}

/** A survivor's shows the quarter in which it spots zombies. */
function drawRange(stage: Stage, { horde }: World, view: EvacView, id: number): void {
  const { context, pixel } = stage;
  const { kind, heading } = horde.actors;
  const at = placeOf(view, id);
  const ink = INKS[kind[id]];
  const range = kind[id] === ZOMBIE ? RANGES.zombieRange : RANGES.survivorRange;
  if (kind[id] === ZOMBIE) fillDisc(context, at, range, css(EVAC.zombie, 0.06));
  else {
    context.fillStyle = css(ink, 0.1);
    traceLine(context, [at]);
    context.arc(at.x, at.y, range, ((heading[id] - 0.5) * Math.PI) / 2, ((heading[id] + 0.5) * Math.PI) / 2);
    context.fill();
  }
  strokeRing(context, at, range, pixel, css(ink, 0.3));
}

/** Leaves out whoever is within `gap` cells of somebody earlier. */
function spacedOut(people: readonly Person[], gap: number): Person[] {
  const kept: Person[] = [];
  for (const person of people)
    if (kept.every(({ position }) => distance(position, person.position) >= gap)) kept.push(person);
  return kept;
}
