// Shows the model as a doll's house: it hides the storeys above the player, cuts the walls low and swings the doors.
import type { Door } from "earshot";
import type { MeshLevel } from "earshot/mesh";
import * as THREE from "three";

/** The model's group for each storey, lowest first. */
const STOREYS = ["Ground", "Upper"];
/** In metres. */
const [CUT_HEIGHT, DOOR_WIDTH, DOOR_HEIGHT, LAMP_HEIGHT] = [1.25, 0.9, 2.1, 2.3];
/** In radians a second. */
const SWING_SPEED = 6;

type Part = THREE.Mesh<THREE.BufferGeometry, THREE.Material>;

/** Returns the function that updates the house for a frame. */
export function showHouse(model: THREE.Object3D, level: MeshLevel): (storey: number, dt: number) => void {
  const named = (name: string) => model.getObjectByName(name)!;
  const cuts = STOREYS.map((name) =>
    ["Walls", "Glass"].map((part) => cutAway(named(`${part}_${name}`) as Part)),
  );
  (named("Loot") as Part).material = new THREE.MeshLambertMaterial({ color: 0xffd65c, emissive: 0x806020 });
  model.traverse((part) => {
    if (part.name.startsWith("Shade_") && part.parent instanceof THREE.Light)
      part.position.y = CUT_HEIGHT - LAMP_HEIGHT;
  });
  named("Entrance").scale.y = 0.55;
  named("Loot").translateY(1.1).scale.setScalar(1.4);
  const swings = level.grid.doors.map((door) => hang(named(door.id), door));

  return (storey, dt) => {
    STOREYS.forEach((name, i) => (named(name).visible = i <= storey));
    cuts.forEach((parts, i) => parts.forEach((setCut) => setCut(i === storey)));
    for (const swing of swings) swing(dt);
  };
}

/** Returns the function that switches a mesh between whole and cut low. The mesh is made of boxes of eight corners. */
function cutAway(mesh: Part): (isCut: boolean) => void {
  const [whole, low] = [mesh.geometry, mesh.geometry.clone()];
  const { position } = whole.attributes;
  for (let i = 0; i < position.count; i++) {
    // A box's first corner is at its bottom. One that is all above the cut, such as a lintel, shrinks to a point.
    if (position.getY(i - (i % 8)) > CUT_HEIGHT) low.attributes.position.setXYZ(i, 0, 0, 0);
    else low.attributes.position.setY(i, Math.min(position.getY(i), CUT_HEIGHT));
  }
  return (isCut) => (mesh.geometry = isCut ? low : whole);
}

/** Puts a leaf on a hinge, and returns the function that turns it towards the state of its door. */
function hang(leaf: THREE.Object3D, door: Door): (dt: number) => void {
  const hinge = new THREE.Group().copy(leaf, false).translateX(-DOOR_WIDTH / 2);
  leaf.parent!.add(hinge);
  hinge.attach(leaf);
  hinge.scale.y = CUT_HEIGHT / DOOR_HEIGHT;
  const closed = hinge.quaternion.clone();
  const open = hinge.clone(false).rotateY(Math.PI / 2).quaternion;
  if (door.open) hinge.quaternion.copy(open);
  return (dt) => hinge.quaternion.rotateTowards(door.open ? open : closed, SWING_SPEED * dt);
}
