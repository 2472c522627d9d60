import { distance, lerp, type Point, pointBetween } from "earshot";
import { boundsOf } from "../../kit/box.js";
import { aimCamera, type Camera, setStage } from "../../kit/camera.js";
import { drawTags } from "../../kit/captions.js";
import { directionOf } from "../../kit/controls.js";
import type { Frame, Scene } from "../../kit/display.js";
import { besideDock, dockOf, drawDock } from "../../kit/dock.js";
import { type Colour, css, PALETTE } from "../../kit/palette.js";
import type { Screen } from "../../kit/screen.js";
import { fillDisc, strokeRing } from "../../kit/shapes.js";
import { drawChart, type Pin } from "../../kit/top-down/chart.js";
import type { IsleInput } from "../input.js";
import { isGreen } from "../rules/groves.js";
import type { World } from "../state.js";
import type { IsleView } from "../view.js";
import { drawCreature, drawPlayer, drawShade, drawShades } from "./beings.js";
import { drawThought } from "./bubble.js";
import { ISLE } from "./colours.js";
import { drawFlourishes } from "./flourishes.js";
import { DOCKED, drawFunnel, PANEL } from "./funnel.js";
import { drawHints, drawPlayerCaption } from "./hints.js";
import { drawKnowledge, drawSight } from "./knowledge.js";
import { chartOf, createLand, drawLand } from "./land.js";
import { drawBerry, drawDrop } from "./marks.js";
import { drawFood, drawPlants } from "./plants.js";

const ORIGIN = { x: 0, y: 0 };

export function createScene({ island }: IsleView): Scene<World, IsleInput, IsleView> {
  const land = createLand();
  const chart = chartOf(island);

  /** Shows the whole island to the right of the panel, if that is legible. */
  function aimBesidePanel(screen: Screen, focus: Point): Camera | null {
    const width = screen.width - PANEL.width - PANEL.margin;
    const camera = aimCamera({ ...screen, width }, boundsOf(island.grid), focus);
    if (camera.isFollowing) return null;
    return {
      ...camera,
      left: camera.left - Math.round((screen.width - width) * screen.density) / camera.scale,
    };
  }

  return {
    read: (controls) => ({
      move: directionOf(controls),
      toss: controls.pressed.has("toss"),
      call: controls.pressed.has("call"),
      flash: controls.pressed.has("flash") || controls.tap !== null,
    }),

    draw(screen, frame) {
      const view = blend(frame);
      const companion = frame.thoughts?.companion;
      const focus = view.player.position;
      const dock = dockOf(screen, companion && DOCKED);
      const beside = companion && !dock ? aimBesidePanel(screen, focus) : null;
      const stage = setStage(
        screen,
        beside ?? aimCamera(besideDock(screen, dock), boundsOf(island.grid), focus),
      );
      const moves = (who: "player" | "creature"): boolean =>
        distance(frame.before[who].position, frame.view[who].position) > 0;

      drawLand(stage, land, view);
      if (companion) drawSight(stage, companion, view);
      drawPlants(stage, view);
      drawHints(stage, view);
      if (companion) drawKnowledge(stage, companion, view);
      drawCreature(stage, view, moves("creature"));
      // Under all that the player has to keep an eye on.
      drawThought(stage, view);
      drawPlayer(stage, view, moves("player"));
      drawFood(stage, view);
      drawShades(stage, view);
      drawFlourishes(stage, view);
      drawPlayerCaption(stage, view);
      drawDock(stage, dock);
      if (companion) drawFunnel(stage, companion, beside !== null, dock);
      if (stage.camera.isFollowing) drawChart(stage, chart, pinsOf(view), dock);
      drawTags(stage);
      return stage.camera;
    },
  };
}

/** The view as it would be between two ticks. */
function blend({ before, view, share }: Frame<World, IsleView>): IsleView {
  const between = <Body extends { position: Point }>(was: Body, is: Body): Body => ({
    ...is,
    position: pointBetween(was.position, is.position, share),
  });
  return {
    ...view,
    time: lerp(before.time, view.time, share),
    player: between(before.player, view.player),
    creature: between(before.creature, view.creature),
    shades: view.shades.map((shade) =>
      between(before.shades.find(({ id }) => id === shade.id) ?? shade, shade),
    ),
  };
}

function pinsOf({ island, groves, bushes, shades, creature, player, time }: IsleView): Pin[] {
  const pin = (items: readonly { position: Point }[], draw: Pin["draw"]): Pin[] =>
    items.map(({ position }) => ({ position, draw }));
  const ring =
    (colour: Colour): Pin["draw"] =>
    (context) =>
      strokeRing(context, ORIGIN, 0.5, 0.2, css(colour));
  return [
    ...pin(island.ponds, (context) => drawDrop(context, ORIGIN, 0.8)),
    ...pin(
      bushes.filter(({ ripeAt }) => ripeAt <= time),
      (context) => drawBerry(context, ORIGIN, 0.6),
    ),
    ...pin(
      groves.filter((grove) => !isGreen(grove)),
      ring(ISLE.blight),
    ),
    ...pin([creature], (context) => fillDisc(context, ORIGIN, 0.55, css(ISLE.fur))),
    ...pin(shades, (context) => drawShade(context, ORIGIN, 0.6, 0, 0)),
    ...pin([player], (context) => fillDisc(context, ORIGIN, 0.35, css(PALETTE.player))),
  ];
}
