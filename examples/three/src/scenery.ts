// The scene, the camera, the labels and the lines of text above the game.
import type { Noise, Point, Squad, SquadEvent } from "earshot";
import type { InspectorSpec } from "earshot/inspector";
import { markerOf } from "earshot/levels";
import { type MeshLevel, storeyAt } from "earshot/mesh";
import * as THREE from "three";
import { showHouse } from "./house.js";
import { createBelief, createCone, createFigure, createRing, type Pose } from "./marks.js";

export interface Scenery {
  readonly renderer: THREE.WebGLRenderer;
  readonly canvas: HTMLCanvasElement;
  /** It gives null for a place on another storey than the player's. */
  readonly toScreen: InspectorSpec["toScreen"];
  show(events: SquadEvent[], noises: Noise[]): void;
  draw(player: Required<Pose> & { hasLoot: boolean }, dt: number): void;
  end(outcome: string): void;
  isOver(): boolean;
}

const [TEAL, GOLD] = ["#5eead4", "#ffd65c"];
const LOOKS: Record<string, { mark: string; colour: string }> = {
  patrol: { mark: "", colour: "#d6e2ff" },
  investigate: { mark: "? ", colour: "#ffd66e" },
  search: { mark: "? ", colour: "#ff9f5a" },
  chase: { mark: "! ", colour: "#ff5c64" },
};
const NEWS: Record<string, string> = {
  heard: "A guard heard something.",
  noticed: "A guard noticed an open door.",
  glimpsed: "A guard glimpsed you.",
  spotted: "A guard spotted you.",
  lost: "They lost you.",
  dismissed: "A guard found nothing.",
  "gave-up": "They gave up.",
};
const RIPPLE_SECONDS = 0.4;

export function createScenery(model: THREE.Object3D, level: MeshLevel, squad: Squad): Scenery {
  const [main, goal, status, news, outcome] = ["main", "#goal", "#status", "#news", "#outcome"].map(
    (selector) => document.querySelector<HTMLElement>(selector)!,
  );
  const renderer = new THREE.WebGLRenderer({ antialias: true, alpha: true });
  renderer.localClippingEnabled = true;
  const canvas = main.appendChild(renderer.domElement);
  const [scene, camera] = [new THREE.Scene(), new THREE.PerspectiveCamera(20, 1, 10, 500)];
  const moon = new THREE.DirectionalLight(0xb4ccff, 0.75);
  moon.position.set(-1, 3, 1.5);
  scene.add(model, moon, new THREE.AmbientLight(0xb4ccff, 0.4));
  const bounds = new THREE.Box3().setFromObject(model);
  const [size, focus] = [bounds.getSize(new THREE.Vector3()), bounds.getCenter(new THREE.Vector3()).setY(0)];
  const storeyOf = (point: Point) => storeyAt(level.storeys, point);
  let storey = 0;

  function fit(): void {
    renderer.setPixelRatio(devicePixelRatio);
    renderer.setSize(main.clientWidth, main.clientHeight);
    camera.aspect = main.clientWidth / main.clientHeight;
    camera.updateProjectionMatrix();
  }
  fit();
  addEventListener("resize", fit);

  /** It holds the whole house, with room below for the inspector's bar, and rises with the player. */
  function aimCamera(height: number): void {
    const away = 3.2 * Math.max(size.z, size.x / camera.aspect);
    camera.position.set(focus.x, height + 0.87 * away, focus.z + 0.5 * away);
    camera.lookAt(focus.x, height, focus.z + 0.8);
    camera.updateMatrixWorld();
  }

  function project(point: Point, above = 0): Point {
    const { x, y, z } = level.toWorld(point);
    const seen = new THREE.Vector3(x, y + above, z).project(camera);
    return { x: ((1 + seen.x) / 2) * main.clientWidth, y: ((1 - seen.y) / 2) * main.clientHeight };
  }

  /** The label of something on another storey is faint, and has an arrow. */
  function addLabel() {
    const label = main.appendChild(Object.assign(document.createElement("span"), { className: "label" }));
    return (point: Point, above: number, color: string, text: string) => {
      const side = Math.sign(storeyOf(point) - storey);
      const { x, y } =
        side === 0 ? project(point, above + 0.6) : project({ ...point, z: level.storeys[storey].height });
      Object.assign(label.style, { left: `${x}px`, top: `${y}px`, color, opacity: side === 0 ? 1 : 0.6 });
      label.textContent = ["↓ ", "", "↑ "][side + 1] + text;
    };
  }

  const drawHouse = showHouse(model, level);
  const [you, belief] = [createFigure(level), createBelief(level, squad)];
  const [target, ripple] = [createRing(level, GOLD), createRing(level, TEAL)];
  const [labelYou, labelTarget] = [addLabel(), addLabel()];
  const cast = squad.guards.map((guard) => ({
    guard,
    figure: createFigure(level),
    cone: createCone(level, bounds),
    label: addLabel(),
  }));
  for (const { mesh } of [you, belief, target, ripple]) scene.add(mesh);
  for (const { figure, cone } of cast) scene.add(figure.mesh, cone.mesh);
  let footstep = { position: markerOf(level, "player").position, age: RIPPLE_SECONDS };

  function drawGuards(): void {
    for (const { guard, figure, cone, label } of cast) {
      const { mark, colour } = LOOKS[guard.state] ?? LOOKS.patrol;
      figure.mesh.visible = cone.mesh.visible = storeyOf(guard.position) <= storey;
      figure.draw(guard, colour);
      cone.draw(guard, colour);
      label(guard.position, 1.8, colour, mark + guard.state);
    }
    belief.draw(storey);
    status.textContent = `Guards: ${squad.guards.map(({ state }) => state).join(", ")}`;
  }

  function drawGoal(hasLoot: boolean): void {
    const { position } = markerOf(level, hasLoot ? "exit" : "loot");
    model.getObjectByName("Loot")!.visible = !hasLoot;
    target.mesh.visible = storeyOf(position) <= storey;
    target.draw(position, 0.6);
    labelTarget(position, hasLoot ? 0.6 : 1.6, GOLD, hasLoot ? "exit" : "gold");
    if (hasLoot) goal.textContent = "You have the gold. Leave by the front door.";
  }

  return {
    renderer,
    canvas,
    toScreen: (point) => (storeyOf(point) === storey ? project(point) : null),
    show(events, noises) {
      for (const { type } of events) if (type in NEWS) news.textContent = NEWS[type];
      for (const { position } of noises) footstep = { position, age: 0 };
    },
    draw(player, dt) {
      storey = storeyOf(player.position);
      aimCamera(level.toWorld(player.position).y);
      drawHouse(storey, dt);
      you.draw(player, TEAL);
      labelYou(player.position, player.height, TEAL, "you");
      footstep.age += dt;
      const spread = Math.min(footstep.age / RIPPLE_SECONDS, 1);
      ripple.draw(footstep.position, 0.3 + spread, 0.6 * (1 - spread));
      drawGuards();
      drawGoal(player.hasLoot);
      renderer.render(scene, camera);
    },
    end: (text) => Object.assign(outcome, { hidden: false, textContent: `${text} Press R to play again.` }),
    isOver: () => !outcome.hidden,
  };
}
