import { lerp, type Point } from "earshot";
import { TICK_SECONDS } from "../../clock.js";
import { setStage, type Stage } from "../../kit/camera.js";
import { directionOf, isHeld } from "../../kit/controls.js";
import type { Frame, Scene } from "../../kit/display.js";
import { css, PALETTE } from "../../kit/palette.js";
import type { HauntInput } from "../input.js";
import type { World } from "../state.js";
import type { HauntView } from "../view.js";
import { type Backdrop, createBackdrop, drawBackdrop } from "./backdrop.js";
import { drawItems, drawPlayer, drawStalker } from "./cast.js";
import { drawDoors, drawStirring } from "./doors.js";
import { drawCurtain, drawEffects, drawGloom } from "./effects.js";
import { clearOf, layOut } from "./layout.js";
import { drawDoorScores, drawMind } from "./mind.js";
import { drawBanner, drawOmens, drawPrompts, layOutOmens } from "./notices.js";
import { drawPentagram } from "./pentagram.js";
import { drawPlan } from "./plan.js";
import { drawPlates } from "./plates.js";
import { openingOf } from "./set.js";

/** A drag of this many stick radii is a run. */
const SPRINT = 2;

export function createScene(): Scene<World, HauntInput, HauntView> {
  const backdrop = createBackdrop();
  let toPlan: ((place: Point) => Point) | null = null;
  return {
    toInset: (place) => toPlan?.(place) ?? null,

    read(controls) {
      const { x } = directionOf(controls);
      return {
        move: Math.sign(x),
        run: isHeld(controls, "run") || Math.abs(x) > SPRINT,
        enter: controls.pressed.has("enter"),
        take: controls.pressed.has("take"),
      };
    },

    draw(screen, frame) {
      const { context, width, height, density } = screen;
      const { thoughts } = frame;
      const view = blend(frame);
      const { banner, foot, camera, plan, mind, scores } = layOut(screen, view.room.width, thoughts !== null);
      const inPixels = (): void => context.setTransform(density, 0, 0, density, 0, 0);
      inPixels();
      context.fillStyle = css(PALETTE.night);
      context.fillRect(0, 0, width, height);

      const stage = setStage(screen, camera);
      drawRoom(stage, backdrop, view, paceOf(frame));
      drawPrompts(stage, view);

      inPixels();
      drawBanner(context, banner, view);
      const omens = layOutOmens(context, scores ?? foot, view);
      toPlan = null;
      if (thoughts && plan) {
        const pointOf = drawPlan(context, omens ? clearOf(plan, omens.box) : plan, thoughts, view.time);
        toPlan = ({ x, y }) => pointOf({ room: thoughts.director.house.rooms[y].id, x });
      }
      if (thoughts && mind) drawMind(context, mind, thoughts);
      if (thoughts && scores && !omens) drawDoorScores(context, scores, thoughts);
      if (omens) drawOmens(context, omens);
      return stage.camera;
    },
  };
}

function drawRoom(stage: Stage, backdrop: Backdrop, view: HauntView, monsterPace: number): void {
  const { context } = stage;
  const { left, top, right, bottom } = openingOf(view.room.width);
  context.save();
  context.beginPath();
  context.rect(left, top, right - left, bottom - top);
  context.clip();
  drawBackdrop(stage, backdrop, view.room);
  drawDoors(stage, view);
  drawGloom(stage, view);
  if (view.room.isStart) drawPentagram(stage, view);
  drawStirring(stage, view);
  drawPlates(stage, view);
  drawStalker(stage, view, monsterPace);
  drawPlayer(stage, view);
  drawItems(stage, view);
  drawEffects(stage, view);
  drawCurtain(stage, view);
  context.restore();
}

/** The view as it would be between two ticks. */
function blend({ before, view, share }: Frame<World, HauntView>): HauntView {
  if (before.room.id !== view.room.id) return view;
  const { player, monster } = view;
  return {
    ...view,
    time: lerp(before.time, view.time, share),
    player: { ...player, spot: { ...player.spot, x: lerp(before.player.spot.x, player.spot.x, share) } },
    monster: monster && { ...monster, x: lerp(before.monster?.x ?? monster.x, monster.x, share) },
  };
}

function paceOf({ before, view }: Frame<World, HauntView>): number {
  return before.monster && view.monster ? Math.abs(view.monster.x - before.monster.x) / TICK_SECONDS : 0;
}
