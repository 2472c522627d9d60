// What is drawn over the picture with the flat game's own code. The view is projected first, so that code sees a flat one.
import type { Point } from "earshot";
import { contains, grow } from "../../../kit/box.js";
import type { Stage } from "../../../kit/camera.js";
import { addTag, drawTags, keepButtonsClear, keepClear } from "../../../kit/captions.js";
import { css, PALETTE } from "../../../kit/palette.js";
import { drawAt, fillDisc } from "../../../kit/shapes.js";
import { crownOf } from "../../../kit/top-down/figure.js";
import { drawLamp } from "../../../kit/top-down/fittings.js";
import { drawExit, drawLoot } from "../../../kit/top-down/loot.js";
import { drawPebble } from "../../../kit/top-down/pebble.js";
import { drawBreath } from "../../../kit/top-down/prowler.js";
import type { World } from "../../state.js";
import type { HuntView } from "../../view.js";
import { drawBarks, drawCaptions, drawMeters } from "../captions.js";
import { drawFurnishings } from "../furnishings.js";
import { drawKeysOf, drawSleep } from "../people.js";
import { pinsOf } from "../pins.js";
import { drawIntentions } from "../thoughts.js";
import { isLadder } from "./fittings.js";
import { cutOf, floorOf, type FollowCamera, project } from "./follow-camera.js";

/** In metres above the floor: where a person's tags are measured from, where their meter is, and where a thing floats. */
const LIFT = { person: 0.9, meter: 1.4, thing: 0.5 };
/** Floor that is this many metres under the one on show is another storey, and a lamp lights it from at most this high. */
const [DOWNSTAIRS, HIGHEST_LAMP] = [2.2, 3];
/** The opacity of a thing on another storey. */
const ELSEWHERE = 0.45;
/** In CSS pixels. */
const EDGE_PIN = { size: 13, radius: 11, margin: 16 };
const TAG = { rise: 20, aside: 12 };
const ARROWS = { above: "↑", below: "↓" };

export function drawMarks(stage: Stage, camera: FollowCamera, view: HuntView, thoughts: World | null): void {
  const flat = flatten(camera, view, () => true);
  const isHere = (place: Point): boolean => storeyOf(camera, place) === null;
  drawFixtures(stage, camera, view);
  drawThings(stage, flatten(camera, view, isHere), view.loot.length === 0);
  stage.context.globalAlpha = ELSEWHERE;
  drawThings(
    stage,
    flatten(camera, view, (place) => !isHere(place)),
    view.loot.length === 0,
  );
  stage.context.globalAlpha = 1;

  for (const { position } of [flat.player, ...flat.guards]) keepClear(stage, position, crownOf(stage));
  for (const guard of flat.guards) drawKeysOf(stage, guard);
  for (const body of flat.bodies) drawSleep(stage, body, flat.time);
  drawBreath(stage, flat.player);
  if (thoughts) drawIntentions(stage, flat, thoughts, (place) => project(camera, place));
  nameStoreys(stage, camera, view);
  const guards = view.guards.map((guard) => ({
    ...guard,
    position: project(camera, guard.position, LIFT.meter),
  }));
  drawMeters(stage, { ...flat, guards });
  drawCaptions(stage, flat);
  drawEdgePins(stage, flat);
  keepButtonsClear(stage);
  drawBarks(stage, { ...flat, guards });
  drawTags(stage);
}

/** It is null for a place on the storey on show. */
function storeyOf(camera: FollowCamera, { z }: Point): "above" | "below" | null {
  return z! > cutOf(camera) ? "above" : z! < floorOf(camera) - DOWNSTAIRS ? "below" : null;
}

/** The view with its places in the camera's frame. Of its things, it has only those that are kept. */
function flatten(camera: FollowCamera, view: HuntView, keep: (place: Point) => boolean): HuntView {
  const places = (list: readonly Point[], lift: number): Point[] =>
    list.filter(keep).map((place) => project(camera, place, lift));
  const move = <Thing extends { position: Point; facing?: number }>(thing: Thing, lift: number): Thing => ({
    ...thing,
    position: project(camera, thing.position, lift),
    facing: (thing.facing ?? 0) - camera.yaw,
  });
  const things = <Thing extends { position: Point }>(list: readonly Thing[], lift: number): Thing[] =>
    list.filter(({ position }) => keep(position)).map((thing) => move(thing, lift));
  return {
    ...view,
    player: move(view.player, LIFT.person),
    guards: things(view.guards, LIFT.person),
    bodies: things(view.bodies, 0),
    cameras: things(view.cameras, 0),
    switches: things(view.switches, LIFT.person),
    signs: things(view.signs, 0),
    keys: things(view.keys, LIFT.thing),
    uniforms: places(view.uniforms, LIFT.thing),
    glassCases: places(view.glassCases, LIFT.thing),
    loot: places(view.loot, LIFT.thing),
    exits: places(view.exits, 0),
    pebbles: view.pebbles
      .filter(({ to }) => keep(to))
      .map(({ from, to, tick }) => ({
        from: project(camera, from, LIFT.person),
        to: project(camera, to),
        tick,
      })),
  };
}

function drawThings(stage: Stage, flat: HuntView, isExitOpen: boolean): void {
  drawFurnishings(stage, flat);
  for (const exit of flat.exits) drawExit(stage, exit, isExitOpen, flat.time);
  for (const jewel of flat.loot) drawLoot(stage, jewel, 0.6, flat.time);
  for (const pebble of flat.pebbles) drawPebble(stage, pebble, flat.time);
}

/** The lamps of the storey on show, and the ends of the links that can be taken from it. */
function drawFixtures(stage: Stage, camera: FollowCamera, { grid }: HuntView): void {
  for (const light of grid.lights) {
    const height = light.position.z! - floorOf(camera);
    if (height > 0 && height < HIGHEST_LAMP)
      drawLamp(stage, { ...light, position: project(camera, light.position) });
  }
  for (const link of grid.links) {
    const name = isLadder(link) ? "ladder" : link.oneWay ? "drop" : "passage";
    for (const end of link.oneWay ? [link.from] : [link.from, link.to])
      if (storeyOf(camera, end) === null) addTag(stage, project(camera, end), 0, name, PALETTE.steel);
  }
}

/** Whatever matters on another storey says so. A guard has tags enough, so it gets only the arrow, to one side. */
function nameStoreys(stage: Stage, camera: FollowCamera, { exits, guards, loot }: HuntView): void {
  for (const place of [...loot, ...exits]) {
    const storey = storeyOf(camera, place);
    if (storey)
      addTag(
        stage,
        project(camera, place, LIFT.thing),
        -TAG.rise,
        `${ARROWS[storey]} ${storey}`,
        PALETTE.steel,
      );
  }
  for (const { position } of guards) {
    const storey = storeyOf(camera, position);
    const { x, y } = project(camera, position, LIFT.person);
    if (storey)
      addTag(stage, { x: x - crownOf(stage) - TAG.aside * stage.pixel, y }, 0, ARROWS[storey], PALETTE.text);
  }
}

/** There is no chart of a 3D level, so what is off the screen is pinned to its edge, in its direction from the player. */
function drawEdgePins(stage: Stage, flat: HuntView): void {
  const { context, camera, pixel } = stage;
  const { left, top, right, bottom } = grow(camera, -EDGE_PIN.margin * pixel);
  for (const pin of pinsOf(flat)) {
    if (contains(camera, pin.position)) continue;
    const { x, y } = pin.position;
    const share = Math.min(Math.abs((x < 0 ? left : right) / x), Math.abs((y < 0 ? top : bottom) / y));
    const at = { x: x * share, y: y * share };
    fillDisc(context, at, EDGE_PIN.radius * pixel, css(PALETTE.night, 0.85));
    drawAt(context, at, EDGE_PIN.size * pixel, () => pin.draw(context));
    keepClear(stage, at, EDGE_PIN.radius * pixel);
  }
}
