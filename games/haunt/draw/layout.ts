// Where things go on the screen, in CSS pixels.
import { clamp } from "earshot";
import { type Box, intersects } from "../../kit/box.js";
import type { Camera } from "../../kit/camera.js";
import type { Screen } from "../../kit/screen.js";
import { openingOf } from "./set.js";

export interface Layout {
  /** A line above the room. */
  readonly banner: Box;
  /** From the front of the room's floor to the foot of the screen. */
  readonly foot: Box;
  readonly camera: Camera;
  /** For "see what they think", if that is on. A small screen has no room for the mind's panels. */
  readonly plan: Box | null;
  readonly mind: Box | null;
  readonly scores: Box | null;
}

const BANNER = 44;
const GAP = 10;
const PANEL_WIDTH = 250;
/** Every room is drawn at the scale that fits one this wide, in metres, unless the screen is narrow. */
const WIDEST_ROOM = 9.6;
const NARROW = 700;
const LOWEST_PLAN = 130;
/** The least ratio of width to height at which the plan is legible beside the room. */
const LANDSCAPE = 1.4;
const LOW = 420;
/** What the touch buttons take from the foot of a narrow screen. */
const BUTTONS = 80;

export function layOut(screen: Screen, roomWidth: number, showsThoughts: boolean): Layout {
  const { width, height } = screen;
  const box = (left: number, top: number, right: number, bottom: number): Box => ({
    left,
    top,
    right,
    bottom,
  });
  const roomIn = (area: Box): Pick<Layout, "banner" | "foot" | "camera"> =>
    frameRoom(screen, area, roomWidth);
  const none = { plan: null, mind: null, scores: null };
  if (!showsThoughts) return { ...none, ...roomIn(box(0, 0, width, height - GAP)) };

  if (height < LOW && width > LANDSCAPE * height) {
    const split = 0.62 * width;
    return {
      ...none,
      ...roomIn(box(0, 0, split, height)),
      plan: box(split + GAP, GAP, width - GAP, height - BUTTONS),
    };
  }
  if (width < NARROW) {
    const split = Math.min(BANNER + 0.46 * width, 0.55 * height);
    const bottom = clamp(split + GAP + LOWEST_PLAN, height - BUTTONS, height - GAP);
    return {
      ...none,
      ...roomIn(box(0, 0, width, split)),
      plan: box(GAP, split + GAP, width - GAP, bottom),
    };
  }
  const split = 0.6 * height;
  const side = Math.min(PANEL_WIDTH, width / 4);
  const below = (left: number, right: number): Box => box(left, split + GAP, right, height - GAP);
  return {
    ...roomIn(box(0, 0, width, split)),
    mind: below(GAP, GAP + side),
    plan: below(2 * GAP + side, width - side - 2 * GAP),
    scores: below(width - side - GAP, width - GAP),
  };
}

/** The plan gives way to a notice that would hide it, as far as it can and still be read. */
export function clearOf(plan: Box, notice: Box): Box {
  if (!intersects(plan, notice)) return plan;
  return { ...plan, top: Math.max(plan.top, Math.min(notice.bottom + GAP / 2, plan.bottom - LOWEST_PLAN)) };
}

function frameRoom(
  { width, height, density }: Screen,
  area: Box,
  roomWidth: number,
): Pick<Layout, "banner" | "foot" | "camera"> {
  const across = area.right - area.left;
  const most = openingOf(across < NARROW ? roomWidth : WIDEST_ROOM);
  const tall = most.bottom - most.top;
  const fit = Math.min(across / (most.right - most.left), (area.bottom - area.top - BANNER) / tall);
  const scale = Math.max(1, Math.floor(fit * density));
  const metre = scale / density;
  const roomTop = (area.top + BANNER + area.bottom - tall * metre) / 2;
  const snap = (metres: number): number => Math.round(metres * scale) / scale;
  const left = snap(roomWidth / 2 - (area.left + across / 2) / metre);
  const top = snap(most.top - roomTop / metre);
  return {
    banner: { ...area, top: roomTop - BANNER, bottom: roomTop },
    foot: { left: area.left + GAP, top: roomTop + tall * metre, right: area.right - GAP, bottom: height },
    camera: {
      left,
      top,
      right: left + width / metre,
      bottom: top + height / metre,
      scale,
      isFollowing: false,
    },
  };
}
