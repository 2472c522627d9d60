import { canTouch, distance, moveBody, type Noise, type Point, setDoor, stepSquad } from "earshot";
import { mountInspector } from "earshot/inspector";
import { markerOf, squadOf } from "earshot/levels";
import { bakeLevel, sceneOf } from "earshot/mesh";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { readControls } from "./controls.js";
import { createScenery } from "./scenery.js";

// 1. The level. Bake it before the drawing moves any part of the model.
const gltf = await new GLTFLoader().loadAsync("house.glb");
const level = bakeLevel(sceneOf(gltf.scene));
const { grid } = level;

// 2. The squad, the scene and the inspector.
const squad = squadOf(level, { seed: 1, sightRange: 8, noiseKinds: { footstep: { range: 4 } } });
const scenery = createScenery(gltf.scene, level, squad);
const inspector = mountInspector({ over: scenery.canvas, npcs: [squad], toScreen: scenery.toScreen });

// 3. The player. Lengths are in metres, and speeds in metres a second.
const STANDING = { height: 1.8, speed: 3.6 };
const CROUCHING = { height: 0.9, speed: 1.8 };
const [STRIDE, REACH, TOUCH] = [1.5, 1.4, 0.9];
const player = {
  position: markerOf(level, "player").position,
  facing: 0,
  height: STANDING.height,
  hasLoot: false,
};
const isNear = (point: Point, reach = REACH) => distance(point, player.position) < reach;
let sinceFootstep = 0;

/** Returns the noises that the move made. */
function movePlayer(way: Point, isCrouching: boolean, dt: number): Noise[] {
  const { height, speed } = isCrouching ? CROUCHING : STANDING;
  const position = moveBody(grid, player.position, { x: way.x * speed * dt, y: way.y * speed * dt });
  if (!isCrouching) sinceFootstep += distance(player.position, position);
  if (way.x !== 0 || way.y !== 0) player.facing = Math.atan2(way.y, way.x);
  Object.assign(player, { position, height });
  if (sinceFootstep < STRIDE) return [];
  sinceFootstep = 0;
  return [{ position, kind: "footstep" }];
}

// 4. Doors, the ladder and the drop from the balcony.
function use(): void {
  const door = grid.doors.find(({ cells }) => isNear(cells[0]));
  const link = grid.links.find(({ from, to, oneWay }) => isNear(from) || (!oneWay && isNear(to)));
  if (door) setDoor(grid, door.id, { open: !door.open });
  else if (link) player.position = isNear(link.from) ? link.to : link.from;
}

// 5. The rules. Only the squad's senses read the truth that it is told.
const [loot, exit] = [markerOf(level, "loot"), markerOf(level, "exit")];
const touches = ({ position }: { position: Point }) =>
  isNear(position, TOUCH) && canTouch(grid, position, player.position);

function step(dt: number): void {
  const { way, isCrouching, isUsing } = readControls();
  if (isUsing) use();
  const noises = movePlayer(way, isCrouching, dt);
  const targets = [{ id: "player", position: player.position, height: player.height }];
  const events = stepSquad(squad, dt, { targets, noises });
  for (const event of events) {
    if (event.type === "open-door") setDoor(grid, event.door, { open: true });
    if (event.type === "close-door") setDoor(grid, event.door, { open: false });
  }
  scenery.show(events, noises);

  if (touches(loot)) player.hasLoot = true;
  if (squad.guards.some((guard) => guard.state === "chase" && guard.target === "player" && touches(guard)))
    scenery.end("Caught.");
  else if (player.hasLoot && touches(exit)) scenery.end("You got away with the gold.");
}

// 6. The loop.
const LONGEST_FRAME = 0.1; // seconds
let before: number | undefined;

scenery.renderer.setAnimationLoop((now) => {
  const elapsed = Math.min((now - (before ?? now)) / 1000, LONGEST_FRAME);
  const dt = inspector.pace(scenery.isOver() ? 0 : elapsed);
  before = now;
  if (dt > 0) step(dt);
  scenery.draw(player, elapsed);
});
