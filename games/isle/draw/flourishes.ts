// What has just happened, as something that swells and fades.
import { pointAt } from "earshot";
import type { Stage } from "../../kit/camera.js";
import { type Colour, css, PALETTE } from "../../kit/palette.js";
import { fillDisc, fillGlow, FULL_TURN, strokeRing } from "../../kit/shapes.js";
import { NEWS_SECONDS } from "../rules/news.js";
import { LANTERN } from "../rules/shades.js";
import type { IsleView } from "../view.js";
import { ISLE } from "./colours.js";
import { fillHeart } from "./marks.js";

const SPARKS = 9;

export function drawFlourishes({ context, pixel }: Stage, { news, time }: IsleView): void {
  for (const { type, position, time: began } of news) {
    const fade = Math.min(1, 1 - (time - began) / NEWS_SECONDS);
    if (fade <= 0) continue;
    const swell = 1 - fade ** 3;
    const ring = (radius: number, colour: Colour): void =>
      strokeRing(context, position, radius * swell, 2 * pixel, css(colour, fade * fade));
    const sparks = (radius: number, colour: Colour): void => {
      for (let i = 0; i < SPARKS; i++)
        fillDisc(
          context,
          pointAt(position, (FULL_TURN * i) / SPARKS, radius * swell),
          0.14 * fade,
          css(colour),
        );
    };
    if (type === "flash") {
      fillGlow(context, position, 1.5 * LANTERN.radius, PALETTE.lamplight, fade ** 4);
      strokeRing(context, position, LANTERN.radius, 3 * pixel, css(PALETTE.lamplight, fade ** 4));
    }
    if (type === "call") for (const radius of [7, 5.5]) ring(radius, PALETTE.sound);
    if (type === "hurt") for (const radius of [3, 2]) ring(radius, PALETTE.alarm);
    if (type === "banished" || type === "cleared") sparks(1.8, ISLE.blight);
    if (type === "watered") {
      sparks(1.6, ISLE.water);
      ring(4, ISLE.leaf);
    }
    if (type === "fond")
      fillHeart(context, { x: position.x + 0.9, y: position.y - 0.7 * swell }, 0.6, css(ISLE.berry, fade));
  }
}
