import KDBush from "kdbush";
import { CellSpacePartitioning, GameEntity, Vector3 } from "yuka";

/** Where the actors of one kind are. */
export interface Index {
  /** Takes in these actors, and leaves `ids` with neighbours together if it can, which makes queries quicker. */
  rebuild(ids: Int32Array, x: Uint16Array, y: Uint16Array): void;
  /** Writes the ids of those in range, and returns how many they are. */
  within(x: number, y: number, range: number, found: Int32Array): number;
}

export class KdbushIndex implements Index {
  readonly #nodeSize: number;
  #tree!: KDBush;
  #ids!: Int32Array;

  constructor(nodeSize: number) {
    this.#nodeSize = nodeSize;
  }

  rebuild(ids: Int32Array, x: Uint16Array, y: Uint16Array): void {
    const tree = (this.#tree = new KDBush(ids.length, this.#nodeSize, Uint16Array));
    for (let i = 0; i < ids.length; i++) tree.add(x[ids[i]], y[ids[i]]);
    tree.finish();
    this.#ids = ids.slice();
    for (let i = 0; i < ids.length; i++) ids[i] = this.#ids[tree.ids[i]];
  }

  within(x: number, y: number, range: number, found: Int32Array): number {
    const count = this.#tree.withinInto(x, y, range, found);
    for (let i = 0; i < count; i++) found[i] = this.#ids[found[i]];
    return count;
  }
}

class Body extends GameEntity {
  id = 0;
}

/** The query and distance test of Yuka's neighbourhoods, without the rest of its entity update. */
export class YukaIndex implements Index {
  readonly #cells: CellSpacePartitioning<Body>;
  readonly #bodies: Body[] = [];
  readonly #candidates: Body[] = [];
  readonly #centre = new Vector3();
  /** Yuka's space is centred on the origin. */
  readonly #half: number;

  constructor(side: number, cellsPerSide: number) {
    this.#cells = new CellSpacePartitioning(side, 1, side, cellsPerSide, 1, cellsPerSide);
    this.#half = side / 2;
  }

  rebuild(ids: Int32Array, x: Uint16Array, y: Uint16Array): void {
    this.#cells.makeEmpty();
    ids.forEach((id, i) => {
      const body = (this.#bodies[i] ??= new Body());
      body.id = id;
      body.position.set(x[id] - this.#half, 0, y[id] - this.#half);
      this.#cells.updateEntity(body);
    });
  }

  within(x: number, y: number, range: number, found: Int32Array): number {
    const centre = this.#centre.set(x - this.#half, 0, y - this.#half);
    let count = 0;
    for (const body of this.#cells.query(centre, range, this.#candidates))
      if (body.position.squaredDistanceTo(centre) <= range * range) found[count++] = body.id;
    return count;
  }
}
