// A tilted camera that follows the player. It is orthographic, so a metre has one size all over the screen, and the flat
// game's captions can be drawn over its picture.
import { clamp, lerp, type Point } from "earshot";
import type { Box } from "../../../kit/box.js";
import type { Camera } from "../../../kit/camera.js";
import { type Bindings, type Controls, isHeld } from "../../../kit/controls.js";
import type { Screen } from "../../../kit/screen.js";

export interface FollowCamera {
  /** The place on the plan that it follows, and the height of the floor there. */
  focus: Required<Point>;
  /** The plan of the level, which it keeps on the screen. */
  readonly bounds: Box;
  /** The facing that points to the right of the screen. */
  yaw: number;
  zoom: number;
  /** How far the person has raised the cut, in metres, and widened the view, from 0 to 1. */
  lift: number;
  width: number;
}

export const CAMERA_BINDINGS: Bindings = {
  turnLeft: { keys: ["KeyZ"] },
  turnRight: { keys: ["KeyX"], button: { label: "Turn", isSmall: true } },
  zoomIn: { keys: ["+", "="] },
  zoomOut: { keys: ["-"] },
  lookUp: { keys: ["KeyQ"], button: { label: "Above", latches: true, isSmall: true } },
  widen: { keys: [], button: { label: "Wide", latches: true, isSmall: true } },
};

/** Below the horizon, in radians. */
export const PITCH = 0.96;
const FIRST_YAW = -0.4;
/** Each second: radians of turn, doublings of zoom, and how fast a height is caught up with. */
const SPEED = { turn: 2, zoom: 1.5, easing: 9 };
const ZOOM = { least: 0.25, most: 3, wide: 0.5 };
/** At first the screen's shorter side shows the level's length, within these limits in metres, if a metre then has at least so many CSS pixels. */
const FIRST_VIEW = { least: 12, most: 18, pixels: 24 };
/** The focus keeps this share of the screen from each edge. */
const MARGIN = 0.25;
/** In metres: the level is cut this far above the player's feet, which is under a door's lintel, and a storey higher to look up. */
const CUT = { height: 1.9, lift: 3 };

export function createFollowCamera({ x, y, z = 0 }: Point, bounds: Box): FollowCamera {
  return { focus: { x, y, z }, bounds, yaw: FIRST_YAW, zoom: 1, lift: 0, width: 0 };
}

/** The share of the way that something eased goes in a frame. */
export function easingIn(dt: number): number {
  return 1 - Math.exp(-SPEED.easing * dt);
}

/** Only the height is eased, so that a ladder does not jerk the picture. */
export function steerCamera(camera: FollowCamera, controls: Controls, player: Point, dt: number): void {
  const held = (action: string): number => Number(isHeld(controls, action));
  const doublings = SPEED.zoom * dt * (held("zoomIn") - held("zoomOut"));
  const zoom = controls.gestures.reduce((product, { zoom }) => product * zoom, 2 ** doublings);
  camera.zoom = clamp(camera.zoom * zoom, ZOOM.least, ZOOM.most);
  camera.yaw += SPEED.turn * dt * (held("turnRight") - held("turnLeft"));
  camera.lift = lerp(camera.lift, CUT.lift * held("lookUp"), easingIn(dt));
  camera.width = lerp(camera.width, held("widen"), easingIn(dt));
  camera.focus = { ...camera.focus, z: lerp(camera.focus.z, player.z!, easingIn(dt)) };
}

/** The height of the floor that is on show. */
export function floorOf({ focus, lift }: FollowCamera): number {
  return focus.z + lift;
}

/** Nothing solid is drawn above this height. */
export function cutOf(camera: FollowCamera): number {
  return floorOf(camera) + CUT.height;
}

/** The screen, in metres from the focus. */
export function frameOf(camera: FollowCamera, { width, height, density }: Screen): Camera {
  const { bounds } = camera;
  const metres = clamp(Math.max(bounds.right, bounds.bottom), FIRST_VIEW.least, FIRST_VIEW.most);
  const first = Math.max(FIRST_VIEW.pixels, Math.min(width, height) / metres);
  const pixels = first * camera.zoom * lerp(1, ZOOM.wide, camera.width);
  const [across, down] = [width / pixels, height / pixels];
  const corners = [bounds.left, bounds.right].flatMap((x) =>
    [bounds.top, bounds.bottom].map((y) => project(camera, { x, y })),
  );
  const left = edgeOf(
    across,
    corners.map(({ x }) => x),
  );
  const top = edgeOf(
    down,
    corners.map(({ y }) => y),
  );
  return { left, top, right: left + across, bottom: top + down, scale: pixels * density, isFollowing: true };
}

/** Where the frame starts on one axis. It is centred on the focus, but moves off it rather than show what is past the level. */
function edgeOf(span: number, corners: readonly number[]): number {
  const [from, to] = [Math.min(...corners), Math.max(...corners)];
  const wanted = span >= to - from ? (from + to - span) / 2 : clamp(-span / 2, from, to - span);
  return clamp(wanted, -span * (1 - MARGIN), -span * MARGIN);
}

/** Where a place, or a point some metres above it, is in the frame. */
export function project({ focus, yaw }: FollowCamera, { x, y, z = focus.z }: Point, above = 0): Point {
  const turned = rotate({ x: x - focus.x, y: y - focus.y }, -yaw);
  return { x: turned.x, y: turned.y * Math.sin(PITCH) - (z + above - focus.z) * Math.cos(PITCH) };
}

/** The place at the height of the focus that is at a point of the frame. */
export function unproject({ focus, yaw }: FollowCamera, { x, y }: Point): Point {
  const offset = rotate({ x, y: y / Math.sin(PITCH) }, yaw);
  return { x: focus.x + offset.x, y: focus.y + offset.y, z: focus.z };
}

export function rotate({ x, y }: Point, angle: number): Point {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}
