// People. Each is drawn twice: faintly through everything, and then solid where nothing hides it.
import {
  BoxGeometry,
  BufferAttribute,
  type BufferGeometry,
  CylinderGeometry,
  Group,
  Mesh,
  ShaderMaterial,
  SphereGeometry,
} from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { mix, PALETTE } from "../../../kit/palette.js";
import type { Figure } from "../../../kit/top-down/figure.js";
import { FLAT_SHADING, glsl, toScene, toVector } from "./shading.js";

export interface Person extends Figure {
  /** Its opacity behind a wall, or on a storey that is cut away. */
  readonly ghost: number;
  readonly isCutAway: boolean;
  readonly isLying?: boolean;
}

export interface Figures {
  readonly group: Group;
  show(people: readonly Person[]): void;
}

type Model = Mesh<BufferGeometry, ShaderMaterial>;

const VERTEX = /* glsl */ `
  attribute vec3 part; // The shares of the two colours, and how far it swings.
  uniform vec3 colour, coat;
  uniform float swing;
  varying vec3 place, tint;
  void main() {
    tint = part.x * colour + part.y * coat + (1.0 - part.x - part.y) * ${glsl(PALETTE.night)};
    place = (modelMatrix * vec4(position + vec3(part.z * swing, 0.0, 0.0), 1.0)).xyz;
    gl_Position = projectionMatrix * viewMatrix * vec4(place, 1.0);
  }`;

const FRAGMENT = /* glsl */ `
  uniform float opacity;
  varying vec3 tint;
  ${FLAT_SHADING}
  void main() { gl_FragColor = vec4(tint * (0.15 + 0.9 * brightness(faceNormal())), opacity); }`;

export function createFigures(): Figures {
  const shapes = { cap: shapeOf(true), mask: shapeOf(false) };
  const group = new Group();
  const pool: { ghost: Model; solid: Model }[] = [];

  function pose(model: Model, person: Person, opacity: number): void {
    const {
      position,
      facing,
      colour,
      coat = mix(colour, PALETTE.shadow, 0.3),
      wears,
      swing,
      size,
      isLying,
    } = person;
    const { uniforms } = model.material;
    model.geometry = wears === "cap" ? shapes.cap : shapes.mask;
    model.position.copy(toScene(position)).y += isLying ? 0.25 : 0;
    model.rotation.set(0, -facing, isLying ? Math.PI / 2 : 0);
    // One who crouches is lower, but no thinner.
    model.scale.set(Math.max(1, size), size, Math.max(1, size));
    [uniforms.colour.value, uniforms.coat.value] = [toVector(colour), toVector(coat)];
    [uniforms.swing.value, uniforms.opacity.value] = [swing, opacity];
  }

  return {
    group,
    show(people) {
      group.clear();
      people.forEach((person, i) => {
        const { ghost, solid } = (pool[i] ??= { ghost: createModel(false), solid: createModel(true) });
        pose(ghost, person, person.ghost);
        pose(solid, person, 1);
        group.add(ghost, ...(person.isCutAway ? [] : [solid]));
      });
    },
  };
}

function createModel(isSolid: boolean): Model {
  const material = new ShaderMaterial({
    uniforms: Object.fromEntries(["colour", "coat", "swing", "opacity"].map((name) => [name, { value: 0 }])),
    vertexShader: VERTEX,
    fragmentShader: FRAGMENT,
    transparent: true,
    depthTest: isSolid,
  });
  return Object.assign(new Mesh(undefined, material), { renderOrder: isSolid ? 2 : 1 });
}

/** A person 1.8 m tall who faces +x. A guard has a peaked cap, and a thief a mask. The parts are listed from the feet up. */
function shapeOf(hasCap: boolean): BufferGeometry {
  const part = (
    shape: BufferGeometry,
    [x, y, z]: number[],
    colour: number,
    coat: number,
    swing = 0,
  ): BufferGeometry => {
    const { count } = shape.attributes.position;
    const parts = new Float32Array(3 * count).map((_, i) => [colour, coat, swing][i % 3]);
    return shape.translate(x, y, z).setAttribute("part", new BufferAttribute(parts, 3));
  };
  const headwear = hasCap
    ? [
        part(new BoxGeometry(0.3, 0.05, 0.36), [0.3, 1.62, 0], 0.3, 0),
        part(new CylinderGeometry(0.28, 0.24, 0.16, 12), [0, 1.72, 0], 1, 0),
        part(new CylinderGeometry(0.16, 0.16, 0.02, 3).rotateY(Math.PI / 2), [0.03, 1.81, 0], 0, 0),
      ]
    : [part(new BoxGeometry(0.2, 0.13, 0.42), [0.17, 1.62, 0], 0, 0)];
  return mergeGeometries([
    ...[-1, 1].map((side) =>
      part(new BoxGeometry(0.2, 0.6, 0.18), [0, 0.3, 0.13 * side], 0, 0.7, 0.16 * side),
    ),
    part(new CylinderGeometry(0.36, 0.26, 0.75, 10).scale(0.7, 1, 1), [0, 0.95, 0], 0, 1),
    ...[-1, 1].map((side) =>
      part(new SphereGeometry(0.11, 8, 6), [0.16, 0.9, 0.38 * side], 1, 0, -0.14 * side),
    ),
    part(new SphereGeometry(0.25, 12, 8), [0.02, 1.53, 0], 1, 0),
    ...headwear,
  ]);
}
