// The part of the screen that three.js draws. It is made once for a level, and shows any moment of any run on it.
import { centreOf, distance, type Grid, type Point, type SoundField } from "earshot";
import type { MeshLevel } from "earshot/mesh";
import { Color, OrthographicCamera, Scene, Vector3, type WebGLRenderer } from "three";
import { toSeconds } from "../../../clock.js";
import { contains, grow } from "../../../kit/box.js";
import type { Camera } from "../../../kit/camera.js";
import { mix, PALETTE } from "../../../kit/palette.js";
import { standingPlace } from "../../../kit/placement/marked.js";
import type { Screen } from "../../../kit/screen.js";
import { GAITS } from "../../../kit/stealth/prowler.js";
import { swingAt } from "../../../kit/top-down/figure.js";
import { beliefsOf } from "../../../kit/top-down/thoughts.js";
import type { Din } from "../../noises.js";
import type { World } from "../../state.js";
import type { HuntView } from "../../view.js";
import { figureOfBody, figureOfGuard } from "../people.js";
import { conesOf, opacityOfNoise } from "../senses.js";
import { createBuilding } from "./building.js";
import { createCones } from "./cones.js";
import { createFigures, type Person } from "./figures.js";
import { createFittings } from "./fittings.js";
import {
  addBelief,
  addFarSight,
  addHighGround,
  addLamplight,
  addRipple,
  fieldOf,
  groundOf,
} from "./floor-light.js";
import { cutOf, type FollowCamera, frameOf, PITCH, project, rotate } from "./follow-camera.js";
import { createGlow, DISC_RADIUS, discsOf } from "./glow.js";
import { toScene } from "./shading.js";

export interface Picture {
  /** Moves the doors this share of the way to where they are in the view. */
  swing(view: HuntView, share: number): void;
  draw(screen: Screen, camera: FollowCamera, view: HuntView, thoughts: World | null): void;
}

/** The opacity of what is on a storey that is cut away, or behind a wall. */
const GHOST = { glow: 0.8, guard: 0.3, player: 0.85 };
/** The camera stands this many metres from the focus, and sees as far beyond it. */
const STAND_OFF = 250;
/** A finer screen is drawn with this many pixels for each CSS pixel. */
const MOST_DENSITY = 2;

export function createPicture(renderer: WebGLRenderer, level: MeshLevel, first: HuntView): Picture {
  const cut = { value: 0 };
  const cones = createCones();
  const figures = createFigures();
  const fittings = createFittings(level, first.grid, cut);
  const discs = discsOf(first.grid);
  const [lamplight, glow] = [0, GHOST.glow].map((ghost) => createGlow(first.grid, discs, cut, ghost));
  const scene = new Scene().add(
    createBuilding(level, cut, cones),
    fittings.group,
    lamplight.mesh,
    glow.mesh,
    figures.group,
  );
  const lens = new OrthographicCamera();
  const floor = floorCells(first.grid);
  const ground = groundOf(
    first.grid,
    floor.map(({ cell }) => cell),
  );
  const fields = new WeakMap<Din, SoundField>();
  renderer.setClearColor(new Color(`rgb(${PALETTE.night.join(",")})`));
  fittings.swing(first, 1);

  function paintFloor(view: HuntView, cells: readonly number[], focus: Point, thoughts: World | null): void {
    const { grid, noises, time } = view;
    const sights = conesOf(view)
      .map((cone) => ({ ...cone, position: standingPlace(grid, cone.position) }))
      .sort((a, b) => distance(a.position, focus) - distance(b.position, focus));
    cones.show(grid, sights);
    if (grid.lights.length + grid.torches.size > 0)
      lamplight.repaint((add) => addLamplight(add, grid, cells));
    glow.repaint((add) => {
      addHighGround(
        add,
        grid,
        cells.filter((cell) => ground.has(cell)),
        cut.value,
      );
      for (const cone of sights) addFarSight(add, grid, cone, cone.opacity);
      for (const noise of noises) {
        if (!fields.has(noise)) fields.set(noise, fieldOf(grid, noise));
        addRipple(add, grid, noise, fields.get(noise)!, time - toSeconds(noise.tick), opacityOfNoise(noise));
      }
      for (const { belief, strength } of thoughts ? beliefsOf(thoughts.npcs) : [])
        addBelief(add, grid, cells, belief, strength);
    });
  }

  return {
    swing: (view, share) => fittings.swing(view, share),
    draw(screen, camera, view, thoughts) {
      const frame = frameOf(camera, screen);
      const near = grow(frame, DISC_RADIUS);
      cut.value = cutOf(camera);
      const cells = floor
        .filter(({ centre }) => contains(near, project(camera, centre)))
        .map(({ cell }) => cell);
      paintFloor(view, cells, camera.focus, thoughts);
      figures.show(peopleOf(view, cut.value));
      aim(lens, camera, frame);
      render(renderer, scene, lens, screen);
    },
  };
}

function floorCells(grid: Grid): { cell: number; centre: Point }[] {
  return [...grid.flags.keys()].map((cell) => ({ cell, centre: centreOf(grid, cell) }));
}

function peopleOf({ bodies, guards, player }: HuntView, cut: number): Person[] {
  const { position, facing, gait, isDisguised, hidingPlace } = player;
  const others = [
    ...bodies.map((body) => ({ ...figureOfBody(body), isLying: true })),
    ...guards.map(figureOfGuard),
  ];
  const thief: Person = {
    position,
    facing,
    colour: PALETTE.player,
    coat: isDisguised ? PALETTE.calm : mix(PALETTE.player, PALETTE.shadow, 0.3),
    wears: "mask",
    swing: swingAt(position),
    size: GAITS[gait].height / GAITS.walk.height,
    ghost: GHOST.player,
    isCutAway: false,
  };
  return [
    ...others.map((figure) => ({ ...figure, ghost: GHOST.guard, isCutAway: figure.position.z! > cut })),
    ...(hidingPlace === null ? [thief] : []),
  ];
}

function aim(lens: OrthographicCamera, { focus, yaw }: FollowCamera, frame: Camera): void {
  const back = rotate({ x: 0, y: Math.cos(PITCH) }, yaw);
  const target = toScene(focus);
  Object.assign(lens, {
    left: frame.left,
    right: frame.right,
    top: -frame.top,
    bottom: -frame.bottom,
    far: 2 * STAND_OFF,
  });
  lens.position.copy(target).addScaledVector(new Vector3(back.x, Math.sin(PITCH), back.y), STAND_OFF);
  lens.lookAt(target);
  lens.updateProjectionMatrix();
}

/** The picture is copied to the page's own canvas, so that captions, pointers and the inspector need know nothing of it. */
function render(renderer: WebGLRenderer, scene: Scene, lens: OrthographicCamera, screen: Screen): void {
  const { context, density } = screen;
  const canvas = renderer.domElement;
  const [width, height] = [screen.width, screen.height].map((side) =>
    Math.round(side * Math.min(density, MOST_DENSITY)),
  );
  if (canvas.width !== width || canvas.height !== height) renderer.setSize(width, height, false);
  renderer.render(scene, lens);
  context.resetTransform();
  context.drawImage(canvas, 0, 0, context.canvas.width, context.canvas.height);
}
