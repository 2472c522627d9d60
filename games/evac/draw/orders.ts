// From a person's clicks and keys to orders in cells.
import { distance, type Point } from "earshot";
import { boundsOf, contains } from "../../kit/box.js";
import { type Camera, toWorld } from "../../kit/camera.js";
import type { Controls } from "../../kit/controls.js";
import type { Screen } from "../../kit/screen.js";
import { type EvacInput, NO_INPUT } from "../input.js";
import { middleOfCell } from "../rules/orders.js";
import type { EvacView } from "../view.js";
import { cameraFor, middleOf, type Pilot } from "./pilot.js";

/** A click this near a thing is on it, in CSS pixels. */
const GRAB = 14;

export function read(pilot: Pilot, controls: Controls, view: EvacView, screen: Screen): EvacInput {
  const { pressed, tap, secondTap } = controls;
  const cursor = pilot.cursor ?? middleOf(screen);
  const flyTo = secondTap ?? (pressed.has("fly") ? cursor : null);
  const actOn = tap ?? (pressed.has("act") ? cursor : null);
  if (pressed.has("liftOff")) return { order: "lift off" };
  const point = flyTo ?? actOn;
  // Past the screen's edge is the dock.
  if (!point || !contains(boundsOf(screen), point)) return NO_INPUT;
  const camera = cameraFor(pilot, view, screen);
  return flyTo ? { order: "land", at: toWorld(screen, camera, flyTo) } : orderAt(point, view, screen, camera);
}

/** The natural thing for a click to do. */
export function orderAt(
  point: Point,
  { vehicle, beacons }: EvacView,
  screen: Screen,
  camera: Camera,
): EvacInput {
  const place = toWorld(screen, camera, point);
  const reach = Math.max(Math.SQRT1_2, (GRAB * screen.density) / camera.scale);
  const away = ({ position }: { position: Point }): number => distance(position, place);
  const beacon = beacons.toSorted((a, b) => away(a) - away(b)).at(0);
  if (beacon && away(beacon) <= reach) return { order: "pick up", at: beacon.position };
  if (vehicle.phase === "landed" && away(vehicle) <= reach) return { order: "lift off" };
  const isBound = vehicle.phase === "landed" || vehicle.destination !== null;
  return { order: isBound ? "place beacon" : "land", at: middleOfCell(place) };
}
