// All that is only for show: the camera, the figures, their cones and the lines of text above the game.
import { type Guard, outlineCone, type Point, type SquadEvent } from "earshot";
import type { Level } from "earshot/levels";
import * as THREE from "three";
import { buildHouse } from "./house.js";

export interface Scenery {
  readonly renderer: THREE.WebGLRenderer;
  readonly canvas: HTMLCanvasElement;
  readonly furniture: THREE.Object3D[];
  readonly toScreen: (cell: Point) => Point;
  draw(player: { position: Point; facing: number; isCrouching: boolean }, events: SquadEvent[]): void;
  end(outcome: string): void;
  isOver(): boolean;
}

const LOOKS: Record<string, { mark: string; colour: string }> = {
  patrol: { mark: "", colour: "#d6e2ff" },
  investigate: { mark: "? ", colour: "#ffd66e" },
  search: { mark: "? ", colour: "#ff9f5a" },
  chase: { mark: "! ", colour: "#ff5c64" },
};
const NEWS: Record<string, string> = {
  glimpsed: "A guard glimpsed you.",
  spotted: "A guard spotted you.",
  lost: "They lost you.",
  dismissed: "A guard found nothing.",
  "gave-up": "They gave up.",
};

export function createScenery(level: Level, guards: readonly Guard[]): Scenery {
  const [main, status, news, outcome] = ["main", "#status", "#news", "#outcome"].map((selector) =>
    document.querySelector<HTMLElement>(selector)!,
  );
  const renderer = new THREE.WebGLRenderer({ antialias: true, alpha: true });
  renderer.shadowMap.enabled = true;
  const canvas = main.appendChild(renderer.domElement);
  const [scene, camera] = [new THREE.Scene(), new THREE.PerspectiveCamera(20, 1, 10, 500)];

  function fit(): void {
    const { width, height } = level.grid;
    renderer.setPixelRatio(devicePixelRatio);
    renderer.setSize(main.clientWidth, main.clientHeight);
    camera.aspect = main.clientWidth / main.clientHeight;
    camera.updateProjectionMatrix();
    // Far enough back to hold the whole house, with room below for the inspector's bar.
    const away = 3.15 * Math.max(height, width / camera.aspect);
    camera.position.set(width / 2, 0.91 * away, height / 2 + 0.42 * away);
    camera.lookAt(width / 2, 0, height / 2 + 0.7);
  }
  fit();
  addEventListener("resize", fit);

  function toScreen(cell: Point, height = 0): Point {
    const { x, y } = new THREE.Vector3(cell.x, height, cell.y).project(camera);
    return { x: ((1 + x) / 2) * main.clientWidth, y: ((1 - y) / 2) * main.clientHeight };
  }

  function addFigure() {
    const body = new THREE.Mesh(
      new THREE.CapsuleGeometry(0.3, 1.1, 8, 16).translate(0, 0.85, 0),
      new THREE.MeshLambertMaterial(),
    );
    const visor = new THREE.BoxGeometry(0.24, 0.14, 0.46).translate(0.22, 1.45, 0);
    scene.add(body.add(new THREE.Mesh(visor, new THREE.MeshBasicMaterial({ color: 0x080b13 }))));
    body.castShadow = true;
    const label = main.appendChild(Object.assign(document.createElement("span"), { className: "label" }));
    return (
      { position, facing }: { position: Point; facing: number },
      colour: string,
      text: string,
      stature = 1,
    ) => {
      body.position.set(position.x, 0, position.y);
      // A facing turns from +x towards +z, and three.js turns the other way.
      body.rotation.y = -facing;
      body.scale.y = stature;
      body.material.color.set(colour);
      body.material.emissive.set(colour).multiplyScalar(0.25);
      const { x, y } = toScreen(position, 1.7 * stature + 0.7);
      Object.assign(label.style, { left: `${x}px`, top: `${y}px`, color: colour });
      label.textContent = text;
    };
  }

  function addCone() {
    const cone = new THREE.Mesh(
      undefined,
      new THREE.MeshBasicMaterial({
        transparent: true,
        opacity: 0.22,
        depthWrite: false,
        side: THREE.BackSide,
      }),
    );
    scene.add(cone.translateY(0.02).rotateX(Math.PI / 2));
    return (corners: Point[], colour: string) => {
      cone.geometry.dispose();
      cone.geometry = new THREE.ShapeGeometry(
        new THREE.Shape(corners.map(({ x, y }) => new THREE.Vector2(x, y))),
      );
      cone.material.color.set(colour);
    };
  }

  const drawPlayer = addFigure();
  const cast = guards.map((guard) => ({ guard, drawFigure: addFigure(), drawCone: addCone() }));
  return {
    renderer,
    canvas,
    furniture: buildHouse(scene, level),
    toScreen,
    draw(player, events) {
      drawPlayer(
        player,
        "#5eead4",
        player.isCrouching ? "you, crouching" : "you",
        player.isCrouching ? 0.45 : 1,
      );
      for (const { guard, drawFigure, drawCone } of cast) {
        const { mark, colour } = LOOKS[guard.state] ?? LOOKS.patrol;
        drawFigure(guard, colour, mark + guard.state);
        drawCone(outlineCone(level.grid, guard), colour);
      }
      status.textContent = `Guards: ${guards.map(({ state }) => state).join(", ")}`;
      for (const { type } of events) if (type in NEWS) news.textContent = NEWS[type];
      renderer.render(scene, camera);
    },
    end: (text) => Object.assign(outcome, { hidden: false, textContent: `${text} Press R to play again.` }),
    isOver: () => !outcome.hidden,
  };
}
