// Other ways of searching, at the stalker's pace. Each sees its own room, and which door the player leaves it by.
import {
  createRandom,
  type Doorway,
  farSide,
  hearInHouse,
  middleOf,
  randomIndex,
  roomIn,
  type RoomNoise,
  routeBetween,
  type Spot,
} from "earshot";
import { type Body, openDoor, passDoor, stepTowards } from "./body.js";
import { ACOUSTICS, type Contender, type Scene, TICK } from "./episode.js";

const SPEED = 2.75;
const MENACING_SPEED = 1.25;

interface Mind {
  readonly sense: (at: Spot, seenIn: string | null, noises: readonly RoomNoise[], player: Spot) => void;
  /** `current` is the door that it chose last, until it has gone through. */
  readonly choose: (at: Spot, current: Doorway | null) => Doorway | null;
  readonly chances: (at: Spot) => readonly number[] | null;
}

export const RANDOM_WALK = searcher(randomWalk);
export const LEAST_RECENT = searcher(leastRecent);
export const LAST_NOISE = searcher((scene) => lastNoise(scene, false));
export const LAST_TRUE_NOISE = searcher((scene) => lastNoise(scene, true));
export const CHEATING = searcher(cheating);

function searcher(createMind: (scene: Scene) => Mind): Contender {
  return (scene) => {
    const mind = createMind(scene);
    const body: Body = { spot: scene.monsterStart, passing: null };
    let door: Doorway | null = null;
    let sharedRoom: string | null = null;
    return {
      spot: () => body.spot,
      isInDoorway: () => body.passing !== null,
      chances: () => mind.chances(body.spot),
      step(player, noises) {
        const isTogether = player.room === body.spot.room;
        mind.sense(
          body.spot,
          isTogether || sharedRoom === body.spot.room ? player.room : null,
          noises,
          player,
        );
        sharedRoom = isTogether ? player.room : null;
        if (passDoor(body, TICK)) return;
        door = isTogether ? null : mind.choose(body.spot, door);
        if (isTogether) stepTowards(body, player.x, MENACING_SPEED * TICK);
        if (door && stepTowards(body, door.x, SPEED * TICK)) {
          openDoor(body, scene.graph, door);
          door = null;
        }
      },
    };
  };
}

function randomWalk(scene: Scene): Mind {
  const random = createRandom(scene.seed, "random walk");
  const { rooms } = scene.graph;
  return {
    sense() {},
    choose(at, current) {
      const doors = waysOut(scene, at);
      return current ?? doors[randomIndex(random, doors.length)];
    },
    chances: (at) => rooms.map(({ id }) => (id === at.room ? 0 : 1 / (rooms.length - 1))),
  };
}

/** Takes the door to the neighbour that it has not been in for longest, the nearest door among equals. */
function leastRecent(scene: Scene): Mind {
  const visited = new Map<string, number>();
  let tick = 0;
  const lastIn = (door: Doorway): number => visited.get(farSide(scene.graph, door).room) ?? 0;
  return {
    sense: (at) => visited.set(at.room, ++tick),
    choose: (at) =>
      waysOut(scene, at).sort(
        (a, b) => lastIn(a) - lastIn(b) || Math.abs(a.x - at.x) - Math.abs(b.x - at.x),
      )[0],
    chances: () => null,
  };
}

/** Is told where each noise that it hears was made, or where a door led. With none to go to, it patrols. */
function lastNoise(scene: Scene, knowsFalseNoises: boolean): Mind {
  const { graph } = scene;
  const patrol = leastRecent(scene);
  let guess: string | null = null;
  let goal: string | null = null;
  const originOf = ({ kind, spot }: RoomNoise): string =>
    kind === "door"
      ? farSide(
          graph,
          roomIn(graph, spot.room).doorways.find(({ x }) => x === spot.x)!,
        ).room
      : spot.room;
  return {
    sense(at, seenIn, noises, player) {
      patrol.sense(at, seenIn, noises, player);
      for (const noise of noises) {
        if (originOf(noise) === at.room || (knowsFalseNoises && noise.kind === "house")) continue;
        if (hearInHouse(graph, at, noise, ACOUSTICS)) guess = goal = originOf(noise);
      }
      if (seenIn) guess = goal = seenIn;
      if (goal === at.room || goal === graph.house.start) goal = null;
    },
    choose: (at, current) =>
      goal ? routeBetween(scene.walking, at, middleOf(graph, goal)).via : patrol.choose(at, current),
    chances: () => graph.rooms.map(({ id }) => Number(id === guess)),
  };
}

/** Knows where the player is. While that is the starting room, it waits at the nearest door to it. */
function cheating({ graph, walking, playerStart }: Scene): Mind {
  let known = playerStart;
  return {
    sense: (_at, _seenIn, _noises, player) => (known = player),
    choose(at) {
      const { via } = routeBetween(walking, at, known);
      return via && farSide(graph, via).room !== graph.house.start ? via : null;
    },
    chances: () => graph.rooms.map(({ id }) => Number(id === known.room)),
  };
}

function waysOut({ graph }: Scene, at: Spot): Doorway[] {
  return roomIn(graph, at.room).doorways.filter((door) => farSide(graph, door).room !== graph.house.start);
}
