import { canSee, distance, type LineOfSight, moveBody, type Point, stepSquad } from "earshot";
import { mountInspector } from "earshot/inspector";
import { markerOf, parseLevel, squadOf } from "earshot/levels";
import { Raycaster, Vector2, Vector3 } from "three";
import { createScenery } from "./scenery.js";

// 1. The floor plan. A cell is a metre, and its y is the world's z.
const level = parseLevel(`
  ########################
  #.......#......#.......#
  #.==.l..#.====.#..l..$.#
  #.......#..l.B.#.......#
  #....==.#......#.===...#
  #...1...#...2..#...3...#
  ###..######..######..###
  #...4......l.......4...#
  #.a...........A......b.#
  ###..###..#######..#####
  #...5..#.6....c.#..7...#
  #.===..#..===...#..==..#
  #.P..l.....l.......l...#
  #......................#
  ########################

  a: waypoint
  b: waypoint
  c: waypoint
  A: guard route=b,a
  B: guard route=c,B
  l: lamp
  1: room name=library
  2: room name=gallery
  3: room name=study
  4: room name=hall
  5: room name=kitchen
  6: room name=parlour
  7: room name=pantry
`);

// 2. Sight. The grid answers for the walls, which is cheap, and a ray for the furniture.
const HEIGHTS = { eye: 1.6, standing: 1.6, crouching: 0.6 }; // metres
const [raycaster, eye, ray] = [new Raycaster(), new Vector3(), new Vector3()];

const lineOfSight: LineOfSight = (from, to, target) => {
  if (!canSee(level.grid, from, to)) return false;
  // With no target, a guard is ruling a place out, and must allow for somebody crouching there.
  const height = target?.tags?.includes("standing") ? HEIGHTS.standing : HEIGHTS.crouching;
  eye.set(from.x, HEIGHTS.eye, from.y);
  raycaster.far = ray.set(to.x, height, to.y).sub(eye).length();
  raycaster.set(eye, ray.normalize());
  return raycaster.intersectObjects(scenery.furniture).length === 0;
};

// 3. The squad, the scene and the inspector.
const squad = squadOf(level, { seed: 1, sightRange: 8, lineOfSight });
const scenery = createScenery(level, squad.guards);
const inspector = mountInspector({ over: scenery.canvas, npcs: [squad], toScreen: scenery.toScreen });

// 4. The player.
const SPEEDS = { standing: 4, crouching: 2 }; // metres a second
const player = { position: markerOf(level, "player").position, facing: 0, isCrouching: false };
const keys = new Set<string>();
addEventListener("keydown", ({ code }) => (code === "KeyR" ? location.reload() : keys.add(code)));
addEventListener("keyup", ({ code }) => keys.delete(code));
addEventListener("blur", () => keys.clear());

function movePlayer(dt: number): void {
  const held = (code: string) => Number(keys.has(code));
  const way = new Vector2(held("ArrowRight") - held("ArrowLeft"), held("ArrowDown") - held("ArrowUp"));
  player.isCrouching = keys.has("KeyC");
  if (way.length() > 0) player.facing = way.angle();
  way.setLength(dt * (player.isCrouching ? SPEEDS.crouching : SPEEDS.standing));
  player.position = moveBody(level.grid, player.position, way);
}

// 5. The loop. Only the squad's senses read the truth that it is told.
const REACH = 0.9; // metres
const LONGEST_FRAME = 0.1; // seconds
const isNear = ({ position }: { position: Point }) => distance(position, player.position) < REACH;
let before: number | undefined;

scenery.renderer.setAnimationLoop((now) => {
  const elapsed = Math.min((now - (before ?? now)) / 1000, LONGEST_FRAME);
  const dt = inspector.pace(scenery.isOver() ? 0 : elapsed);
  before = now;
  if (dt > 0) movePlayer(dt);
  const tags = player.isCrouching ? [] : ["standing"];
  const events = stepSquad(squad, dt, { targets: [{ id: "player", position: player.position, tags }] });

  if (squad.guards.some((guard) => guard.state === "chase" && isNear(guard))) scenery.end("Caught.");
  else if (isNear(markerOf(level, "loot"))) scenery.end("The jewel is yours.");
  scenery.draw(player, events);
});
