// What is drawn in the house: figures, sight cones, rings and the guards' belief.
import { centreOf, chanceAt, type Guard, outlineCone, type Point, type Squad, tracksOf } from "earshot";
import { type MeshLevel, storeyAt } from "earshot/mesh";
import * as THREE from "three";

export interface Pose {
  readonly position: Point;
  readonly facing: number;
  /** In metres. */
  readonly height?: number;
}

/** Something to add to the scene, and the function that updates it for a frame. */
interface Mark<Given extends unknown[]> {
  readonly mesh: THREE.Object3D;
  readonly draw: (...given: Given) => void;
}

const FULL_HEIGHT = 1.8;
/** Marks lie this many metres above the floor, clear of the rugs. */
const LIFT = 0.04;
/** A cell with this share of the belief has a dot of full size. */
const FULL_CHANCE = 0.04;
const SEE_THROUGH = { transparent: true, depthWrite: false, side: THREE.DoubleSide };

export function createFigure(level: MeshLevel): Mark<[pose: Pose, colour: string]> {
  const body = new THREE.Mesh(
    new THREE.CapsuleGeometry(0.28, FULL_HEIGHT - 0.56, 8, 16).translate(0, FULL_HEIGHT / 2, 0),
    new THREE.MeshLambertMaterial(),
  );
  const visor = new THREE.BoxGeometry(0.24, 0.14, 0.42).translate(0.2, 1.55, 0);
  body.add(new THREE.Mesh(visor, new THREE.MeshBasicMaterial({ color: 0x080b13 })));

  function draw({ position, facing, height = FULL_HEIGHT }: Pose, colour: string): void {
    body.position.copy(level.toWorld(position));
    // A facing turns from +x towards +z, and three.js turns the other way.
    body.rotation.y = -facing;
    body.scale.y = height / FULL_HEIGHT;
    body.material.color.set(colour).multiplyScalar(0.6);
    body.material.emissive.set(colour).multiplyScalar(0.35);
  }
  return { mesh: body, draw };
}

/** A cone passes through windows, so it is clipped to the `bounds` of the house. */
export function createCone(level: MeshLevel, { min, max }: THREE.Box3): Mark<[guard: Guard, colour: string]> {
  const clippingPlanes = [
    new THREE.Plane(new THREE.Vector3(1, 0, 0), -min.x),
    new THREE.Plane(new THREE.Vector3(-1, 0, 0), max.x),
    new THREE.Plane(new THREE.Vector3(0, 0, 1), -min.z),
    new THREE.Plane(new THREE.Vector3(0, 0, -1), max.z),
  ];
  const paint = new THREE.MeshBasicMaterial({ ...SEE_THROUGH, opacity: 0.2, clippingPlanes });
  const cone = new THREE.Mesh(undefined, paint).rotateX(Math.PI / 2);

  function draw(guard: Guard, colour: string): void {
    const corners = outlineCone(level.grid, guard).map(level.toWorld);
    cone.geometry.dispose();
    cone.geometry = new THREE.ShapeGeometry(
      new THREE.Shape(corners.map(({ x, z }) => new THREE.Vector2(x, z))),
    );
    cone.position.y = corners[0].y + LIFT;
    paint.color.set(colour);
  }
  return { mesh: cone, draw };
}

export function createRing(
  level: MeshLevel,
  color: string,
): Mark<[position: Point, radius: number, opacity?: number]> {
  const paint = new THREE.MeshBasicMaterial({ ...SEE_THROUGH, color });
  const ring = new THREE.Mesh(new THREE.RingGeometry(0.88, 1, 40).rotateX(-Math.PI / 2), paint);

  function draw(position: Point, radius: number, opacity = 1): void {
    ring.position.copy(level.toWorld(position)).y += LIFT;
    ring.scale.setScalar(radius);
    paint.opacity = opacity;
  }
  return { mesh: ring, draw };
}

/** A dot on each cell, whose area shows how likely the guards think it is that the player is there. */
export function createBelief(level: MeshLevel, squad: Squad): Mark<[topStorey: number]> {
  const { grid, storeys } = level;
  const places = Array.from(grid.flags, (_, cell) => centreOf(grid, cell));
  const paint = new THREE.MeshBasicMaterial({
    ...SEE_THROUGH,
    map: createGlow(),
    blending: THREE.AdditiveBlending,
  });
  const dots = new THREE.InstancedMesh(new THREE.PlaneGeometry().rotateX(-Math.PI / 2), paint, places.length);
  dots.frustumCulled = false;
  const matrix = new THREE.Matrix4();

  function draw(topStorey: number): void {
    const tracks = tracksOf(squad);
    places.forEach((place, i) => {
      const chance = tracks.reduce((sum, { belief }) => sum + chanceAt(grid, belief, place), 0);
      const { x, y, z } = level.toWorld(place);
      const size = storeyAt(storeys, y) > topStorey ? 0 : 1.5 * Math.sqrt(Math.min(chance / FULL_CHANCE, 1));
      dots.setMatrixAt(i, matrix.makeScale(size, 1, size).setPosition(x, y + 3 * LIFT, z));
    });
    dots.instanceMatrix.needsUpdate = true;
  }
  return { mesh: dots, draw };
}

function createGlow(): THREE.Texture {
  const context = new OffscreenCanvas(64, 64).getContext("2d")!;
  const glow = context.createRadialGradient(32, 32, 0, 32, 32, 32);
  ["#ffd9a8", "#ff6a3cc0", "#ff3c6440", "#ff3c6400"].forEach((colour, i) => glow.addColorStop(i / 3, colour));
  context.fillStyle = glow;
  context.fillRect(0, 0, 64, 64);
  return Object.assign(new THREE.CanvasTexture(context.canvas), { colorSpace: THREE.SRGBColorSpace });
}
