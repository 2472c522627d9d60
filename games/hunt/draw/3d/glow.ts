// Light on the floor, cell by cell. Each cell adds a soft disc whose rim was found by walking out from its centre, so the
// discs blend into one glow that follows stairs and stops at walls.
import { centreOf, copyGrid, type Grid, moveBody, type Point, pointAt, setDoor } from "earshot";
import {
  AdditiveBlending,
  BufferAttribute,
  BufferGeometry,
  DoubleSide,
  DynamicDrawUsage,
  Mesh,
  ShaderMaterial,
} from "three";
import type { Colour } from "../../../kit/palette.js";
import type { Cut } from "./shading.js";

/** A cell's centre, and then its rim. */
export type Discs = (cell: number) => readonly Point[];

export interface Glow {
  readonly mesh: Mesh;
  /** Replaces what it shows with all that `paint` adds. */
  repaint(paint: (add: AddGlow) => void): void;
}

/** With `offRing`, only a thin line is lit, where that gives 0. It is in metres. */
export type AddGlow = (
  cell: number,
  colour: Colour,
  strength: number,
  offRing?: (point: Point) => number,
) => void;

export const DISC_RADIUS = 1.5;
const CORNERS = 8;
const WALKER_RADIUS = 0.05;
const MOST_DISCS = 8000;
/** With this weight, the discs of a square metre of cells add up to 1. */
const WEIGHT = 3 / (Math.PI * DISC_RADIUS ** 2);

const VERTEX = /* glsl */ `
  attribute vec3 colour, offset;
  varying vec3 tint, local;
  varying float height;
  void main() {
    tint = colour;
    local = offset;
    height = position.y;
    // Moved towards the camera, it stays where it is on the screen, and clears the edges of steps.
    gl_Position = projectionMatrix * (viewMatrix * vec4(position, 1.0) + vec4(0.0, 0.0, 0.3, 0.0));
  }`;

const FRAGMENT = /* glsl */ `
  uniform float cut, ghost;
  varying vec3 tint, local;
  varying float height;
  void main() {
    float falloff = max(0.0, 1.0 - dot(local.xy, local.xy));
    float ring = 1.0 - smoothstep(0.02, 0.12, abs(local.z));
    float stripe = step(0.5, fract((gl_FragCoord.x + gl_FragCoord.y) / 7.0));
    gl_FragColor = vec4(tint * falloff * falloff * ring * (height > cut ? ghost * stripe : 1.0), 1.0);
  }`;

/** Each disc is worked out when it is first asked for, with every door open. */
export function discsOf(level: Grid): Discs {
  const grid = copyGrid(level);
  for (const { id } of grid.doors) setDoor(grid, id, { open: true, locked: false });
  const discs: Point[][] = [];
  const discOf = (centre: Point): Point[] => [
    centre,
    ...Array.from({ length: CORNERS }, (_, i) =>
      moveBody(
        grid,
        centre,
        pointAt({ x: 0, y: 0 }, (2 * Math.PI * i) / CORNERS, DISC_RADIUS),
        WALKER_RADIUS,
      ),
    ),
  ];
  return (cell) => (discs[cell] ??= discOf(centreOf(grid, cell)));
}

/** On a storey that is cut away it is drawn in stripes, which have `ghost` of its strength. */
export function createGlow(grid: Grid, discs: Discs, cut: Cut, ghost: number): Glow {
  const [position, colour, offset] = [0, 1, 2].map(() =>
    new BufferAttribute(new Float32Array(3 * (CORNERS + 1) * MOST_DISCS), 3).setUsage(DynamicDrawUsage),
  );
  const geometry = new BufferGeometry().setIndex(new BufferAttribute(fans(), 1));
  for (const [name, attribute] of Object.entries({ position, colour, offset }))
    geometry.setAttribute(name, attribute);
  const material = new ShaderMaterial({
    uniforms: { cut, ghost: { value: ghost } },
    vertexShader: VERTEX,
    fragmentShader: FRAGMENT,
    blending: AdditiveBlending,
    side: DoubleSide,
    forceSinglePass: true,
    transparent: true,
    depthWrite: false,
  });
  let vertices = 0;

  const add: AddGlow = (cell, [red, green, blue], strength, offRing) => {
    if (vertices === position.count) return;
    const disc = discs(cell);
    const share = (strength * WEIGHT * grid.space!.areaOf(cell)) / 255;
    for (const point of disc) {
      const [dx, dy] = [point.x - disc[0].x, point.y - disc[0].y];
      position.setXYZ(vertices, point.x, point.z!, point.y);
      colour.setXYZ(vertices, red * share, green * share, blue * share);
      offset.setXYZ(vertices++, dx / DISC_RADIUS, dy / DISC_RADIUS, offRing?.(point) ?? 0);
    }
  };

  return {
    mesh: Object.assign(new Mesh(geometry, material), { frustumCulled: false }),
    repaint(paint) {
      vertices = 0;
      paint(add);
      geometry.setDrawRange(0, (3 * CORNERS * vertices) / (CORNERS + 1));
      for (const attribute of vertices > 0 ? [position, colour, offset] : []) {
        attribute.addUpdateRange(0, 3 * vertices);
        attribute.needsUpdate = true;
      }
    },
  };
}

/** The triangles of every disc. */
function fans(): Uint32Array {
  return new Uint32Array(3 * CORNERS * MOST_DISCS).map((_, i) => {
    const [triangle, corner] = [Math.floor(i / 3), i % 3];
    const centre = Math.floor(triangle / CORNERS) * (CORNERS + 1);
    return corner === 0 ? centre : centre + 1 + ((triangle + corner) % CORNERS);
  });
}
