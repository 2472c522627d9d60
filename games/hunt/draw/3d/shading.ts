// What the shaders share. The scene is Y-up, so a place (x, y, z) of the level is at (x, z, y). Colours are mixed as the
// flat game's canvas mixes them, with no conversion.
import type { Point } from "earshot";
import { DoubleSide, type IUniform, ShaderMaterial, Vector3 } from "three";
import type { Colour } from "../../../kit/palette.js";

/** The height above which the level is cut away. Every material holds the same one. */
export type Cut = IUniform<number>;

export function toScene({ x, y, z = 0 }: Point): Vector3 {
  return new Vector3(x, z, y);
}

export function toVector([red, green, blue]: Colour): Vector3 {
  return new Vector3(red, green, blue).divideScalar(255);
}

export function glsl(colour: Colour): string {
  return `vec3(${colour.join(", ")}) / 255.0`;
}

export const PLACE_VERTEX = /* glsl */ `
  varying vec3 place;
  void main() {
    place = (modelMatrix * vec4(position, 1.0)).xyz;
    gl_Position = projectionMatrix * viewMatrix * vec4(place, 1.0);
  }`;

/** A face's normal, on the side of the camera, and how brightly such a face is lit. */
export const FLAT_SHADING = /* glsl */ `
  varying vec3 place;
  vec3 faceNormal() { return normalize(cross(dFdx(place), dFdy(place))); }
  float brightness(vec3 normal) { return 0.68 + 0.32 * dot(normal, vec3(-0.42, 0.8, 0.42)); }`;

/** For a fitting of one colour, which is cut as the walls are. */
export function cutMaterial(cut: Cut, colour: Colour): ShaderMaterial {
  return new ShaderMaterial({
    side: DoubleSide,
    uniforms: { cut, colour: { value: toVector(colour) } },
    vertexShader: PLACE_VERTEX,
    fragmentShader: /* glsl */ `
      uniform float cut;
      uniform vec3 colour;
      ${FLAT_SHADING}
      void main() {
        float shade = brightness(faceNormal());
        if (place.y > cut) discard;
        gl_FragColor = vec4(colour * (gl_FrontFacing ? shade : 1.0), 1.0);
      }`,
  });
}
