// "See what they think": the only drawing that looks past the view, into the NPCs and the director.
import { tracksOf } from "earshot";
import type { Stage } from "../../kit/camera.js";
import { addTag, drawLabel, drawOverWorld } from "../../kit/captions.js";
import type { Dock, Size } from "../../kit/dock.js";
import { drawPanel, write } from "../../kit/lettering.js";
import { type Colour, css, PALETTE } from "../../kit/palette.js";
import { strokeRing } from "../../kit/shapes.js";
import { GAITS } from "../../kit/stealth/prowler.js";
import { drawCone } from "../../kit/top-down/cone.js";
import { drawHeat } from "../../kit/top-down/heat.js";
import { drawPath } from "../../kit/top-down/thoughts.js";
import type { Easel } from "../../kit/wash.js";
import { MONSTER } from "../names.js";
import type { Npc } from "../npcs.js";
import type { World } from "../state.js";
import { type StationView, viewCrew, viewMonster, viewZombies } from "../view.js";
import { POSTURES } from "./cast/postures.js";
import { drawPointer } from "./hud/gauges.js";
import { DOCKED_TRACKER } from "./hud/tracker.js";
import { fillSlab } from "./sketch.js";

/** In CSS pixels from the top left corner of the screen. */
const PANEL = { left: 12, top: 64, width: 180, height: 84 };
/** The room in the dock for the tracker, with the panel on its right. */
export const DOCKED_READINGS: Size = {
  ...DOCKED_TRACKER,
  width: DOCKED_TRACKER.width + PANEL.left + PANEL.width,
};
const ROW = { inset: 10, first: 15, gap: 18, bar: 92 };
/** The opacities of the monster's cone, of its belief about its prey, and of its belief about a noise. */
const OPACITY = { cone: 0.6, hunt: 0.75, hunch: 0.5 };

/** The view with everybody in it. */
export function revealAll(view: StationView, world: World): StationView {
  const crew = world.npcs.agents
    .filter((agent) => agent.kind !== "monster")
    .map((agent) => view.crew.find(({ id }) => id === agent.id) ?? viewCrew(agent));
  return {
    ...view,
    crew,
    monster: view.monster ?? viewMonster(monsterOf(world)),
    zombies: viewZombies(world),
    blips: [],
  };
}

/** What lies on the floor: the monster's belief, its cone, its path, and the range within which it would pursue. */
export function drawMind(
  stage: Stage,
  easel: Easel,
  { grid, monster, player }: StationView,
  world: World,
): void {
  if (!monster) return;
  const { context, pixel } = stage;
  const { engageRange, path } = monsterOf(world);
  const colour = POSTURES[monster.state].eyes;
  for (const { belief, isHunted } of tracksOf(world.npcs, MONSTER))
    drawHeat(stage, easel, grid, belief, isHunted ? OPACITY.hunt : OPACITY.hunch);
  context.save();
  context.globalAlpha = OPACITY.cone;
  drawCone(stage, easel, grid, { ...monster, colour, visibility: GAITS[player.gait].visibility });
  context.setLineDash([5 * pixel, 6 * pixel]);
  strokeRing(context, monster.position, engageRange, 1.5 * pixel, css(colour));
  context.restore();
  drawPath(stage, monster.position, path, colour);
}

export function drawReadings(
  stage: Stage,
  { crew, monster, player, tension }: StationView,
  world: World,
  dock: Dock | null,
): void {
  if (!monster) return;
  const { context, pixel } = stage;
  const { engageRange, hunger } = monsterOf(world);
  const { position, radius, state, isLurking } = monster;
  const colour = POSTURES[state].eyes;
  const doing = isLurking ? `${state}, lurking` : state;
  const { width, height } = PANEL;
  const corner = dock ? { left: dock.panel.right - width, top: dock.panel.top } : PANEL;
  const [left, right] = [ROW.inset, width - ROW.inset];
  const writeRow = (row: number, name: string, value: string | number, tint: Colour): void => {
    const y = ROW.first + row * ROW.gap;
    write(context, name, left, y, { colour: PALETTE.steel, size: 11, align: "left" });
    if (typeof value === "string")
      return write(context, value, right, y, { colour: tint, size: 11, weight: 700, align: "right" });
    fillSlab(context, right - ROW.bar / 2, y, ROW.bar, 6, css(tint, 0.2), 3);
    fillSlab(context, right - ROW.bar * (1 - value / 2), y, ROW.bar * value, 6, css(tint), 3);
  };
  drawOverWorld(stage, { ...corner, right: corner.left + width, bottom: corner.top + height }, () => {
    drawPanel(context, { left: 0, top: 0, right: width, bottom: height }, 0.88);
    writeRow(0, "Director", world.pacing.phase, PALETTE.text);
    writeRow(1, "Tension", tension, PALETTE.alarm);
    writeRow(2, "Monster", doing, colour);
    writeRow(3, "Hunger", hunger, PALETTE.hunting);
  });
  drawLabel(stage, position, (2 * radius) / pixel, doing, colour);
  addTag(stage, { x: position.x, y: position.y - engageRange }, 0, "engage range", colour);
  drawPointer(stage, player.position, { name: "monster", position, colour });
  for (const member of crew)
    if (member.hidingPlace === null)
      addTag(stage, member.position, 0.5 / pixel + 11, member.state, PALETTE.calm);
}

function monsterOf({ npcs }: World): Npc & { kind: "monster" } {
  return npcs.agents.find((agent) => agent.kind === "monster")!;
}
