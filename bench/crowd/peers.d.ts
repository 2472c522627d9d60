// The parts of navcat that the race uses, so that the benchmarks type-check without it being installed.
declare module "navcat" {
  export type Vec3 = [number, number, number];
  export type NavMesh = object;
  export interface NearestPoly {
    readonly nodeRef: number;
    readonly position: Vec3;
  }
  export const DEFAULT_QUERY_FILTER: object;
  export function createFindNearestPolyResult(): NearestPoly;
  export function findNearestPoly(
    result: NearestPoly,
    mesh: NavMesh,
    centre: Vec3,
    halfExtents: Vec3,
    filter: object,
  ): NearestPoly;
}

declare module "navcat/blocks" {
  import type { NavMesh, Vec3 } from "navcat";

  interface Crowd {
    readonly agents: Record<string, { readonly position: Vec3 }>;
    maxIterationsPerUpdate: number;
  }
  export const crowd: {
    readonly CrowdUpdateFlags: Record<
      "ANTICIPATE_TURNS" | "OBSTACLE_AVOIDANCE" | "OPTIMIZE_VIS" | "OPTIMIZE_TOPO",
      number
    >;
    readonly DEFAULT_OBSTACLE_AVOIDANCE_PARAMS: object;
    create(largestRadius: number): Crowd;
    addAgent(crowd: Crowd, mesh: NavMesh, position: Vec3, parameters: object): string;
    requestMoveTarget(crowd: Crowd, id: string, node: number, position: Vec3): boolean;
    resetMoveTarget(crowd: Crowd, id: string): boolean;
    update(crowd: Crowd, mesh: NavMesh, seconds: number): void;
  };
  export function generateSoloNavMesh(
    input: { readonly positions: ArrayLike<number>; readonly indices: ArrayLike<number> },
    options: Record<string, number>,
  ): { readonly navMesh: NavMesh };
}
