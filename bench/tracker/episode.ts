import {
  createDirector,
  createHouseNoises,
  createRandom,
  createRoomGraph,
  farSide,
  houseNoisesUntil,
  randomFloat,
  randomIndex,
  resolveOptions,
  ROOM_ACOUSTICS_OPTIONS,
  type RoomGraph,
  roomIn,
  type RoomNoise,
  type Spot,
} from "earshot";
import {
  createPlayer,
  type Manner,
  MOTIONLESS,
  type Player,
  stepPlayer,
  type Surroundings,
} from "./players.js";

export const TICK = 1 / 30;
export const ACOUSTICS = resolveOptions(ROOM_ACOUSTICS_OPTIONS);

export interface Scene extends Surroundings {
  readonly seed: number;
  /** The monster's graph, which avoids the starting room. */
  readonly walking: RoomGraph;
  readonly monsterStart: Spot;
  readonly playerStart: Spot;
  readonly manner: Manner;
}

export interface Monster {
  readonly spot: () => Spot;
  readonly isInDoorway: () => boolean;
  /** Its chance for each room, if it has an opinion. */
  readonly chances: () => readonly number[] | null;
  readonly step: (player: Spot, noises: readonly RoomNoise[]) => void;
}

export type Contender = (scene: Scene) => Monster;

/** One of the director's houses, with the two in rooms that no door joins. */
export function createScene(seed: number, manner: Manner): Scene {
  const { house, items } = createDirector({ seed });
  const graph = createRoomGraph(house);
  const random = createRandom(seed, "scene");
  const anywhereBut = (barred: readonly string[]): Spot => {
    const rooms = graph.rooms.filter(({ id }) => !barred.includes(id));
    const { id, width } = rooms[randomIndex(random, rooms.length)];
    return { room: id, x: width * randomFloat(random) };
  };
  const monsterStart = anywhereBut([house.start]);
  const beside = roomIn(graph, monsterStart.room).doorways.map((doorway) => farSide(graph, doorway).room);
  return {
    seed,
    manner,
    graph,
    walking: createRoomGraph(house, { avoid: [house.start] }),
    items: items.map(({ place }) => place),
    monsterStart,
    playerStart: anywhereBut([monsterStart.room, ...beside, ...(manner === MOTIONLESS ? [house.start] : [])]),
  };
}

/** Yields the player after each tick. The player and the house do the same whoever hunts. */
export function* play(scene: Scene, monster: Monster, seconds: number): Generator<Player> {
  const player = createPlayer(scene.manner, scene.playerStart, scene.seed);
  const house = createHouseNoises(scene.seed);
  for (let tick = 1; tick <= Math.round(seconds / TICK); tick++) {
    const time = tick * TICK;
    const made = stepPlayer(player, scene, TICK).map((noise) => ({ ...noise, time }));
    monster.step(player.spot, [...houseNoisesUntil(house, scene.graph, time, ACOUSTICS), ...made]);
    yield player;
  }
}
