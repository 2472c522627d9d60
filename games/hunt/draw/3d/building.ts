// The level's own triangles, cut away above the player. What is cut away is left as a faint outline.
import { type IndexedTriangles, type MeshLevel, trianglesOf } from "earshot/mesh";
import {
  BackSide,
  BufferAttribute,
  BufferGeometry,
  DoubleSide,
  EdgesGeometry,
  Group,
  LineSegments,
  Mesh,
  ShaderMaterial,
  type ShaderMaterialParameters,
} from "three";
import { mix, PALETTE } from "../../../kit/palette.js";
import { type Cones, CONES_SHADER } from "./cones.js";
import { type Cut, FLAT_SHADING, glsl, PLACE_VERTEX } from "./shading.js";

/** An edge is drawn where two faces meet at more than this many degrees, on a level of at most so many triangles. */
const EDGES = { degrees: 35, mostTriangles: 200_000 };

/** `depth` is in metres under the cut. Lower storeys fade into the dark, and a bright line marks the cut. */
const FINISH = /* glsl */ `
  uniform float cut;
  ${FLAT_SHADING}
  float nearness(float depth) { return mix(1.0, 0.35, smoothstep(2.2, 9.0, depth)); }
  vec4 finish(vec3 colour, float depth, float rim) {
    vec3 faded = mix(${glsl(PALETTE.night)}, colour, nearness(depth));
    return vec4(mix(${glsl(PALETTE.edge)}, faded, smoothstep(0.0, rim, depth)), 1.0);
  }`;

const OUTSIDE = /* glsl */ `
  ${FINISH}
  ${CONES_SHADER}
  void main() {
    vec3 normal = faceNormal();
    float depth = cut - place.y;
    if (depth < 0.0) discard;
    if (normal.y < 0.6) {
      gl_FragColor = finish(${glsl(PALETTE.wall)} * brightness(normal), depth, 0.2);
      return;
    }
    // What is higher than the player's floor is lighter, so that steps and low cover stand out.
    vec3 ground = mix(${glsl(PALETTE.wall)}, ${glsl(PALETTE.floor)}, smoothstep(0.0, 1.9, depth));
    // Faint tiles show distance and movement on a bare floor.
    vec2 tile = step(0.5, fract(place.xz / 2.0));
    ground *= 0.96 + 0.08 * abs(tile.x - tile.y);
    gl_FragColor = finish(withCones(ground * brightness(normal) * 1.1, place), depth, 0.02);
  }`;

/** The back of a face is seen only through the cut, so one flat colour there makes a wall look solid. */
const INSIDE = /* glsl */ `
  ${FINISH}
  void main() {
    if (place.y > cut) discard;
    gl_FragColor = finish(${glsl(mix(PALETTE.wall, PALETTE.edge, 0.3))}, cut - place.y, 0.01);
  }`;

const GLASS = /* glsl */ `
  ${FINISH}
  void main() {
    if (place.y > cut) discard;
    gl_FragColor = vec4(${glsl(PALETTE.steel)}, 0.25 * nearness(cut - place.y));
  }`;

const LINES = /* glsl */ `
  ${FINISH}
  void main() {
    float depth = cut - place.y;
    float opacity = depth > 0.0 ? 0.3 * nearness(depth) : 0.07 * (1.0 - smoothstep(1.2, 2.6, -depth));
    gl_FragColor = vec4(${glsl(PALETTE.edge)}, opacity);
  }`;

export function createBuilding(level: MeshLevel, cut: Cut, cones: Cones): Group {
  const triangles = trianglesOf(level);
  const [opaque, seeThrough] = [triangles.opaque, triangles.seeThrough].map(geometryOf);
  const material = (fragmentShader: string, more: ShaderMaterialParameters): ShaderMaterial =>
    new ShaderMaterial({
      uniforms: { cut, ...cones.uniforms },
      vertexShader: PLACE_VERTEX,
      fragmentShader,
      ...more,
    });
  // Faces are set back from the lines on them. A wall's underside must also win against the floor that it stands on.
  const setBack = (units: number): ShaderMaterialParameters => ({
    polygonOffset: true,
    polygonOffsetFactor: 1,
    polygonOffsetUnits: units,
  });
  const faint = { transparent: true, depthWrite: false };
  const building = new Group().add(
    new Mesh(opaque, material(OUTSIDE, setBack(64))),
    new Mesh(opaque, material(INSIDE, { side: BackSide, ...setBack(16) })),
    new Mesh(seeThrough, material(GLASS, { side: DoubleSide, ...faint })),
  );
  for (const geometry of [opaque, seeThrough])
    if (geometry.index!.count / 3 <= EDGES.mostTriangles)
      building.add(new LineSegments(new EdgesGeometry(geometry, EDGES.degrees), material(LINES, faint)));
  const origin = level.toWorld({ x: 0, y: 0, z: 0 });
  building.position.set(-origin.x, 0, -origin.z);
  return building;
}

function geometryOf({ positions, indices }: IndexedTriangles): BufferGeometry {
  return new BufferGeometry()
    .setAttribute("position", new BufferAttribute(positions, 3))
    .setIndex(new BufferAttribute(indices, 1));
}
