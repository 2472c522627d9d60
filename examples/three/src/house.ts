// Raises a floor plan into walls, furniture and lamps.
import { centreOf, getCell, type Point } from "earshot";
import type { Level } from "earshot/levels";
import * as THREE from "three";

/** In metres. The walls are drawn cut away, so that the camera sees into every room. */
const [WALL_HEIGHT, FURNITURE_HEIGHT] = [1.3, 1.05];

/** Adds the house to a scene, and returns its furniture. */
export function buildHouse(scene: THREE.Scene, { grid, markers }: Level): THREE.Object3D[] {
  function put(thing: THREE.Object3D, at: Point, height: number): THREE.Object3D {
    thing.position.set(at.x, height, at.y);
    scene.add(thing);
    return thing;
  }
  const middle = { x: grid.width / 2, y: grid.height / 2 };
  const cells = Array.from({ length: grid.width * grid.height }, (_, cell) => centreOf(grid, cell));
  const madeOf = (terrain: string) => cells.filter((cell) => getCell(grid, cell).terrain === terrain);

  const floor = block(grid.width, 0.1, grid.height, 0x34415e);
  floor.material.map = chequers(grid.width, grid.height);
  put(floor, middle, -0.05);
  const wall = block(1, WALL_HEIGHT, 1, 0x566590);
  const top = new THREE.Mesh(
    new THREE.BoxGeometry(1.04, 0.04, 1.04),
    new THREE.MeshBasicMaterial({ color: 0x3f4c70 }),
  );
  wall.add(top.translateY(WALL_HEIGHT / 2));
  for (const cell of madeOf("wall")) put(wall.clone(), cell, WALL_HEIGHT / 2);
  // Each fills its cell, or a ray would slip between two.
  const cabinet = block(1, FURNITURE_HEIGHT, 1, 0x6e5844);
  const furniture = madeOf("low").map((cell) => put(cabinet.clone(), cell, FURNITURE_HEIGHT / 2));

  const gold = new THREE.MeshLambertMaterial({ color: 0xffd65c, emissive: 0x806020 });
  for (const { kind, position } of markers) {
    if (kind === "lamp") put(new THREE.PointLight(0xffb060, 42, 6.5), position, 3.2);
    if (kind === "loot") put(new THREE.Mesh(new THREE.OctahedronGeometry(0.4), gold), position, 0.8);
  }
  const moon = new THREE.DirectionalLight(0xc8e0ff, 1.1);
  put(moon, { x: middle.x - 8, y: middle.y - 6 }, 20);
  put(moon.target, middle, 0);
  const reach = Math.hypot(middle.x, middle.y);
  Object.assign(moon.shadow.camera, { left: -reach, right: reach, top: reach, bottom: -reach });
  moon.shadow.mapSize.set(2048, 2048);
  moon.castShadow = true;
  scene.add(new THREE.AmbientLight(0xc8e0ff, 0.8));

  // A ray cast reads the matrices, and a guard may look before the first frame is drawn.
  scene.updateMatrixWorld();
  return furniture;
}

function block(width: number, height: number, depth: number, color: number) {
  const mesh = new THREE.Mesh(
    new THREE.BoxGeometry(width, height, depth),
    new THREE.MeshLambertMaterial({ color }),
  );
  mesh.castShadow = mesh.receiveShadow = true;
  return mesh;
}

function chequers(width: number, height: number): THREE.Texture {
  const pixels = [255, 215, 215, 255].flatMap((grey) => [grey, grey, grey, 255]);
  const texture = new THREE.DataTexture(new Uint8Array(pixels), 2, 2);
  texture.wrapS = texture.wrapT = THREE.RepeatWrapping;
  texture.repeat.set(width / 2, height / 2);
  texture.needsUpdate = true;
  return texture;
}
