// From a person's hands to the camera.
import { clamp, distance, type Point } from "earshot";
import { boundsOf, contains, grow } from "../../kit/box.js";
import type { Camera } from "../../kit/camera.js";
import { type Controls, directionOf, type Gesture, isHeld } from "../../kit/controls.js";
import {
  applyGesture,
  cameraOf,
  frameRound,
  frameWhole,
  type Framing,
  framingBetween,
} from "../../kit/free-camera.js";
import type { Screen } from "../../kit/screen.js";
import type { EvacView } from "../view.js";
import { LEGIBLE_CELL } from "./crowd.js";
import { insetOf } from "./panel.js";

export interface Pilot {
  /** Null while it shows the whole map, whatever size the screen becomes. */
  framing: Framing | null;
  /** Where the camera is gliding to. */
  goal: Framing | null;
  /** What a click or Space would act on, in CSS pixels. */
  cursor: Point | null;
  /** The last place of the mouse, and the last landing site, to tell when either changes. */
  hover: Point | null;
  site: Point | null;
}

/** A second: the cursor's CSS pixels, the zoom's doublings, and the halvings of what is left of a glide. */
const RATE = { cursor: 300, zoom: 2, glide: 7 };
/** The keys' cursor pushes the map from this near the edge, in CSS pixels. */
const EDGE = 60;
/** The size of a cell once the camera has flown down to a site, in CSS pixels. */
const SITE_CELL = 14;
/** It follows this many CSS pixels past the map's edge, to keep a site there clear of the buttons. */
const OVERSHOOT = 70;

export function createPilot(): Pilot {
  return { framing: null, goal: null, cursor: null, hover: null, site: null };
}

export function cameraFor(pilot: Pilot, view: EvacView, screen: Screen): Camera {
  return cameraOf(pilot.framing ?? wholeMap(view, screen), screen);
}

export function look(pilot: Pilot, controls: Controls, view: EvacView, screen: Screen, dt: number): void {
  if (controls.hover !== pilot.hover) pilot.cursor = pilot.hover = controls.hover;
  for (const gesture of [...controls.gestures, ...steerByKeys(pilot, controls, screen, dt)]) {
    pilot.framing = applyGesture(
      pilot.framing ?? wholeMap(view, screen),
      gesture,
      screen,
      boundsOf(view.grid),
    );
    pilot.goal = null;
  }
  if (isHeld(controls, "whole")) pilot.goal = wholeMap(view, screen);
  followVehicle(pilot, view, screen);
  if (!pilot.goal) return;
  pilot.framing = framingBetween(
    pilot.framing ?? wholeMap(view, screen),
    pilot.goal,
    1 - 2 ** (-RATE.glide * dt),
  );
  const isThere = distance(pilot.framing.centre, pilot.goal.centre) * pilot.goal.cell < 1;
  if (isThere && Math.abs(pilot.framing.cell / pilot.goal.cell - 1) < 0.005)
    [pilot.framing, pilot.goal] = [pilot.goal, null];
}

function steerByKeys(pilot: Pilot, controls: Controls, screen: Screen, dt: number): Gesture[] {
  const way = directionOf(controls);
  const doublings =
    RATE.zoom * dt * (Number(isHeld(controls, "zoomIn")) - Number(isHeld(controls, "zoomOut")));
  if (way.x === 0 && way.y === 0 && doublings === 0) return [];
  const { x, y } = pilot.cursor ?? middleOf(screen);
  const from = { x: x + way.x * RATE.cursor * dt, y: y + way.y * RATE.cursor * dt };
  const to = { x: clamp(from.x, EDGE, screen.width - EDGE), y: clamp(from.y, EDGE, screen.height - EDGE) };
  pilot.cursor = to;
  return distance(from, to) > 0 || doublings !== 0 ? [{ from, to, zoom: 2 ** doublings }] : [];
}

/** Goes to a new landing site, if that is off the screen or too small to play at. */
function followVehicle(pilot: Pilot, view: EvacView, screen: Screen): void {
  const site = view.vehicle.destination;
  if (!site || site === pilot.site) return;
  pilot.site = site;
  const framing = pilot.framing ?? wholeMap(view, screen);
  const isLegible = framing.cell >= LEGIBLE_CELL;
  if (isLegible && contains(grow(cameraOf(framing, screen), -1), site)) return;
  const cell = isLegible ? framing.cell : SITE_CELL;
  pilot.goal = frameRound(site, cell, screen, grow(boundsOf(view.grid), OVERSHOOT / cell), insetOf(screen));
}

function wholeMap(view: EvacView, screen: Screen): Framing {
  return frameWhole(screen, grow(boundsOf(view.grid), 1), insetOf(screen));
}

export function middleOf({ width, height }: Screen): Point {
  return { x: width / 2, y: height / 2 };
}
