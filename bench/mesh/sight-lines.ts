// What a guard's eye sees of a standing target, against rays that three-mesh-bvh casts at the same triangles.
import {
  centreOf,
  createEye,
  createRandom,
  moveBody,
  type Point,
  randomBetween,
  randomIndex,
  resolveOptions,
  SIGHT_OPTIONS,
  spotTargets,
} from "earshot";
import { type MeshLevel, trianglesOf } from "earshot/mesh";
import { BufferAttribute, BufferGeometry, DoubleSide, Ray, Vector3 } from "three";
import { MeshBVH } from "three-mesh-bvh";

export interface SightLines {
  /** The pairs in which the target's head is in view of the eye, and how many of those the guard did not see. */
  readonly open: number;
  readonly missed: number;
  /** The pairs in which no part of the target is, and how many of those it saw. */
  readonly hidden: number;
  readonly invented: number;
}

const SIGHT = resolveOptions(SIGHT_OPTIONS, {});
const [HEIGHT, HEAD] = [1.8, 1.65];
/** A target counts as hidden only if it is so at every one of this many heights. */
const SLICES = 60;

/** Both stand anywhere on any floor, within sight range of each other. The guard looks all round, but not steeply up or down. */
export function compareSight(level: MeshLevel, pairs: number, seed: number): SightLines {
  const { grid } = level;
  const { positions, indices } = trianglesOf(level).opaque;
  const geometry = new BufferGeometry().setAttribute("position", new BufferAttribute(positions, 3));
  const bvh = new MeshBVH(geometry.setIndex(new BufferAttribute(indices, 1)));
  const above = (point: Point, height: number): Vector3 =>
    new Vector3().copy(level.toWorld(point)).setY(point.z! + height);
  const isClear = (from: Vector3, to: Vector3): boolean =>
    !bvh.raycastFirst(new Ray(from, to.clone().sub(from).normalize()), DoubleSide, 0, from.distanceTo(to));
  const random = createRandom(seed, "sight lines");
  const somewhere = (): Point => {
    const shift = { x: randomBetween(random, -0.5, 0.5), y: randomBetween(random, -0.5, 0.5) };
    return moveBody(grid, centreOf(grid, randomIndex(random, grid.flags.length)), shift);
  };
  const counts = { open: 0, missed: 0, hidden: 0, invented: 0 };
  for (let done = 0; done < pairs;) {
    const [from, to] = [somewhere(), somewhere()];
    const [feet, eye] = [above(from, 0), above(from, SIGHT.eyeHeight)];
    // Somebody whose head would be in the ceiling stoops, which the oracle knows nothing of.
    const canStand = (point: Point): boolean => isClear(above(point, 0.6), above(point, HEIGHT + 0.1));
    if (feet.distanceTo(above(to, 0)) > SIGHT.sightRange || !canStand(from) || !canStand(to)) continue;
    done++;
    const isSeen =
      spotTargets(createEye(grid, from, null, SIGHT), [{ id: "target", position: to, height: HEIGHT }])
        .length > 0;
    if (isClear(eye, above(to, HEAD))) {
      counts.open++;
      counts.missed += Number(!isSeen);
    } else if (
      Array.from({ length: SLICES }, (_, i) => ((i + 1) * HEIGHT) / SLICES).every(
        (height) => !isClear(eye, above(to, height)),
      )
    ) {
      counts.hidden++;
      counts.invented += Number(isSeen);
    }
  }
  return counts;
}
