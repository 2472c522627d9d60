import { clamp } from "earshot";
import { pinned, type Stage } from "../../kit/camera.js";
import { setType } from "../../kit/lettering.js";
import { type Colour, css, PALETTE } from "../../kit/palette.js";
import type { DoorView } from "../state.js";
import type { HauntView } from "../view.js";
import { HAUNT } from "./colours.js";
import { middleOfDoor, openingOf } from "./set.js";

/** Over each door: where it leads, and what else is worth knowing about it. */
export function drawPlates(stage: Stage, view: HauntView): void {
  const { context, pixel } = stage;
  const { left, right } = openingOf(view.room.width);
  for (const [i, door] of view.room.doors.toSorted((a, b) => a.x - b.x).entries()) {
    const [note, colour] = noteOn(view, door);
    const isCramped = pixel > 1 / 50;
    const at = {
      x: middleOfDoor(door),
      y: isCramped && view.room.doors.length > 3 && i % 2 === 1 ? -1.85 : -2.68,
    };
    pinned(stage, at, () => {
      const size = isCramped ? 10 : 13;
      const width =
        Math.max(setType(context, 700, size - 1, note), setType(context, 600, size, door.name)) + 12;
      const x = clamp(0, (left - at.x) / pixel + width / 2, (right - at.x) / pixel - width / 2);
      const line = size + 2;
      context.fillStyle = css(PALETTE.night, 0.8);
      context.beginPath();
      context.roundRect(x - width / 2, line / 2 + 2, width, -(note ? 2 : 1) * line - 4, 6);
      context.fill();
      context.fillStyle = css(door.isLocked ? HAUNT.quiet : PALETTE.text);
      context.fillText(door.name, x, 0);
      setType(context, 700, size - 1, note);
      context.fillStyle = css(colour);
      context.fillText(note, x, -line);
    });
  }
}

function noteOn({ stirring, player, visited, phase }: HauntView, door: DoorView): [string, Colour] {
  if (stirring?.door === door.id) {
    if (phase !== "ritual") return ["its scent", PALETTE.hunting];
    return [stirring.isBlocked ? "! held shut" : "! it is there", PALETTE.alarm];
  }
  if (door.isLocked) return ["locked", HAUNT.quiet];
  if (player.carrying && door.leadsHome) return ["way back", HAUNT.ritual];
  return [phase === "ritual" && !visited.includes(door.beyond) ? "unexplored" : "", PALETTE.player];
}
