// As much of each peer as the benchmark uses, so that it type-checks without their being installed.

declare module "kdbush" {
  export default class KDBush {
    constructor(count: number, nodeSize: number, coordinates: Uint16ArrayConstructor);
    readonly ids: Uint16Array | Uint32Array;
    add(x: number, y: number): number;
    finish(): this;
    withinInto(x: number, y: number, radius: number, found: Int32Array): number;
  }
}

declare module "yuka" {
  export class Vector3 {
    set(x: number, y: number, z: number): this;
    squaredDistanceTo(other: Vector3): number;
  }

  export class GameEntity {
    readonly position: Vector3;
  }

  export class CellSpacePartitioning<Entity extends GameEntity> {
    constructor(width: number, height: number, depth: number, cellsX: number, cellsY: number, cellsZ: number);
    updateEntity(entity: Entity): number;
    query(position: Vector3, radius: number, found: Entity[]): Entity[];
    makeEmpty(): this;
  }
}
