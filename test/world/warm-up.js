// Makes two worlds in a new process, on the level that the argument names, and says whether they play alike.
import * as earshot from "earshot";

const { bystanderKind, cameraKind, createGrid, createWorld, followerKind, guardKind, monsterKind } = earshot;
const at = (x, y) => ({ x: x + 0.5, y: y + 0.5 });
const open = (width, height, more) => createGrid({ width, height, blocked: () => false, ...more });
const walled = () => createGrid({ width: 3, height: 3, blocked: () => true });
const guard = (more) => [{ kind: "guard", position: at(0, 0), ...more }];

const LEVELS = {
  room: () => [open(20, 20), guard()],
  "one cell": () => [open(1, 1), guard()],
  "all wall": () => [walled(), []],
  "a camera in a wall": () => [walled(), [{ kind: "camera", position: at(1, 1) }]],
  "all restricted": () => [
    open(9, 9, { zones: [{ id: "vault", needs: "staff", bounds: { x: 0, y: 0, width: 9, height: 9 } }] }),
    guard({ passes: ["staff"] }),
  ],
  "doorways and a drop": () => [
    open(5, 1, {
      doors: [0, 1].map((x) => ({ id: `door ${x}`, cells: [at(x, 0)], open: x === 0, key: "key" })),
      links: [{ id: "drop", from: at(0, 0), to: at(4, 0), oneWay: true }],
    }),
    guard(),
  ],
  "a wide body in a tight room": () => [
    open(2, 2),
    [{ kind: "monster", position: { x: 1, y: 1 }, radius: 1 }],
  ],
};

function play() {
  const [grid, agents] = LEVELS[process.argv[2]]();
  const kinds = {
    guard: guardKind(),
    monster: monsterKind(),
    bystander: bystanderKind(),
    camera: cameraKind(),
    follower: followerKind(),
  };
  const world = createWorld(grid, { kinds, agents });
  for (let tick = 0; tick < 30; tick++)
    earshot.stepWorld(world, 1 / 30, { noises: [{ position: at(2, 2), kind: "gunshot" }] });
  return earshot.saveWorld(world);
}

// Only the first is rehearsed.
console.log(play() === play() ? "same" : "different");
