import { checkFields, checkObject, checkText } from "../core/checks.js";
import { InputError, within } from "../core/input-error.js";
import { pickOptions } from "../core/options.js";
import { splitName } from "../levels/files/relative-path.js";
import { saveBakedLevel, signatureOf } from "./bake-file.js";
import { bakeGeometry } from "./bake/bake-geometry.js";
import { placeContents } from "./bake/markers.js";
import { anchorsOf, leavesOf, placeTag } from "./bake/place-tags.js";
import { planOf } from "./bake/plan.js";
import { type MeshLevel, openBakedLevel } from "./level.js";
import { BAKE_OPTIONS, type BakeOptions } from "./options.js";
import { withFrameAdvice } from "./problems/frame-problems.js";
import { geometryProblems } from "./problems/geometry-problems.js";
import type { MeshScene, Triangles } from "./scene.js";
import { tagScene } from "./tags/tag-scene.js";

/** Makes a level from Y-up triangles in metres, or from the scene that `sceneOf` gives for a three.js object. */
export function bakeLevel(source: Triangles | MeshScene, options: BakeOptions = {}): MeshLevel {
  checkObject("The options", options);
  checkFields("option", options, [...Object.keys(BAKE_OPTIONS), "up", "markers", "file"]);
  const settings = pickOptions(BAKE_OPTIONS, options);
  if (2 * settings.stepHeight >= settings.headroom)
    throw new InputError(
      `stepHeight is ${settings.stepHeight}, and must be under half of headroom, which is ${settings.headroom}.`,
    );
  const { file = "level", up, markers } = options;
  checkText("file", file);
  const scene = tagScene(source, { file, scale: settings.scale, up, markers });
  const frame = { scale: settings.scale, up: up ?? "y" };
  const subject = { meshes: [scene.opaque, scene.seeThrough], frame, settings };
  const advised = <Result>(step: () => Result): Result => within(file, () => withFrameAdvice(subject, step));
  const plan = advised(() => planOf(subject.meshes));
  const tags = scene.tags.map((tag) => placeTag(tag, plan.origin));
  const leaves = leavesOf(tags);
  const { bake, storeys } = advised(() => bakeGeometry(scene, plan, leaves, anchorsOf(tags), settings));
  const baked = {
    name: splitName(file).stem,
    origin: plan.origin,
    frame,
    bake,
    signature: signatureOf(bake),
    storeys,
    ...placeContents(bake, tags, { storeys, file, properties: scene.properties }),
  };
  const problems = [
    ...geometryProblems(openBakedLevel(baked, saveBakedLevel), subject),
    ...scene.problems,
    ...baked.problems,
  ];
  return openBakedLevel({ ...baked, problems }, saveBakedLevel);
}
