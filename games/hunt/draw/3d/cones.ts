// Sight cones, which the floor's shader paints, so that they lie on stairs and ramps. As in the flat game, rays give the
// outline and the library's model of sight gives the shade.
import { castRay, clarityAt, createEye, type Grid, pointAt } from "earshot";
import { DataTexture, type IUniform, LinearFilter, RedFormat, Vector4 } from "three";
import { type Cone, coneOpacity } from "../../../kit/top-down/cone.js";
import { toVector } from "./shading.js";

export interface Cones {
  readonly uniforms: Record<string, IUniform>;
  /** The first `MOST_CONES` are drawn. */
  show(grid: Grid, cones: readonly (Cone & { readonly opacity: number })[]): void;
}

const MOST_CONES = 12;
/** Each cone has a row of so many rays, and a table of shades by angle and distance. */
const RAYS = 96;
const SHADES = { angles: 12, steps: 16 };
/** A cone is painted on floor from this many metres below the watcher's feet to this many above. */
export const CONE_BAND = { below: 1.8, above: 1.5 };

export const CONES_SHADER = /* glsl */ `
  uniform int coneCount;
  uniform vec4 eyes[${MOST_CONES}]; // The feet and the range.
  uniform vec4 aims[${MOST_CONES}]; // The direction ahead, and the angle.
  uniform vec4 tints[${MOST_CONES}];
  uniform sampler2D reaches, shades;

  float texel(float share, float count) { return 0.5 + share * (count - 1.0); }

  vec3 withCones(vec3 colour, vec3 at) {
    for (int i = 0; i < coneCount; i++) {
      vec3 offset = at - eyes[i].xyz;
      float away = length(offset.xz) / eyes[i].w;
      if (away > 1.0 || offset.y < -${CONE_BAND.below} || offset.y > ${CONE_BAND.above}) continue;
      vec2 ahead = aims[i].xy;
      float across = 0.5 + atan(ahead.x * offset.z - ahead.y * offset.x, dot(ahead, offset.xz)) / aims[i].z;
      if (across < 0.0 || across > 1.0) continue;
      vec2 ray = vec2(texel(across, ${RAYS}.0) / ${RAYS}.0, (float(i) + 0.5) / ${MOST_CONES}.0);
      if (away > textureLod(reaches, ray, 0.0).r) continue;
      vec2 shade = vec2(
        texel(across, ${SHADES.angles}.0) / ${SHADES.angles}.0,
        (float(i * ${SHADES.steps}) + texel(away, ${SHADES.steps}.0)) / ${MOST_CONES * SHADES.steps}.0);
      colour = mix(colour, tints[i].rgb, tints[i].a * textureLod(shades, shade, 0.0).r);
    }
    return colour;
  }`;

export function createCones(): Cones {
  const [eyes, aims, tints] = [0, 1, 2].map(() => Array.from({ length: MOST_CONES }, () => new Vector4()));
  const reaches = createTable(RAYS, MOST_CONES);
  const shades = createTable(SHADES.angles, MOST_CONES * SHADES.steps);
  const count = { value: 0 };

  function measure(
    grid: Grid,
    { position, facing, sight, visibility }: Cone,
    range: number,
    i: number,
  ): void {
    const angleAt = (share: number): number => facing + sight.sightAngle * (share - 0.5);
    const lengths = Array.from({ length: RAYS }, (_, ray) =>
      castRay(grid, position, angleAt(ray / (RAYS - 1)), range),
    );
    reaches.bytes.set(
      lengths.map((length) => Math.round((255 * length) / range)),
      i * RAYS,
    );
    // The rays have seen to walls and to the angle already.
    const eye = createEye(grid, position, null, { ...sight, nearRange: 0 }, () => true);
    for (let step = 0; step < SHADES.steps; step++) {
      for (let column = 0; column < SHADES.angles; column++) {
        const place = pointAt(
          position,
          angleAt(column / (SHADES.angles - 1)),
          (range * step) / (SHADES.steps - 1),
        );
        const clarity = step < SHADES.steps - 1 ? clarityAt(eye, place, visibility) : 0;
        shades.bytes[(i * SHADES.steps + step) * SHADES.angles + column] =
          clarity && 255 * coneOpacity(clarity);
      }
    }
  }

  return {
    uniforms: {
      coneCount: count,
      eyes: { value: eyes },
      aims: { value: aims },
      tints: { value: tints },
      reaches: { value: reaches.texture },
      shades: { value: shades.texture },
    },
    show(grid, cones) {
      const shown = cones.filter(({ sight }) => sight.sightRange * sight.sightAngle > 0).slice(0, MOST_CONES);
      count.value = shown.length;
      shown.forEach((cone, i) => {
        const { position, facing, sight, colour, visibility, opacity } = cone;
        const range = sight.sightRange * Math.min(1, visibility);
        eyes[i].set(position.x, position.z!, position.y, range);
        aims[i].set(Math.cos(facing), Math.sin(facing), sight.sightAngle, 0);
        tints[i].set(...toVector(colour).toArray(), opacity);
        measure(grid, cone, range, i);
      });
      reaches.texture.needsUpdate = shades.texture.needsUpdate = true;
    },
  };
}

function createTable(width: number, height: number): { bytes: Uint8Array; texture: DataTexture } {
  const bytes = new Uint8Array(width * height);
  const texture = new DataTexture(bytes, width, height, RedFormat);
  texture.magFilter = texture.minFilter = LinearFilter;
  return { bytes, texture };
}
