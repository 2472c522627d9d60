// hunt on a 3D level. This folder and three.js are loaded only for one.
import { InputError } from "earshot";
import type { MeshLevel } from "earshot/mesh";
import { WebGLRenderer } from "three";
import { boundsOf } from "../../../kit/box.js";
import { setStage, toWorld } from "../../../kit/camera.js";
import type { Display, Scene } from "../../../kit/display.js";
import type { StealthInput } from "../../../kit/stealth/input.js";
import { blend } from "../../../kit/top-down/between.js";
import { readButtons } from "../../../kit/top-down/read-input.js";
import type { World } from "../../state.js";
import type { HuntView } from "../../view.js";
import { display as flat } from "../display.js";
import {
  CAMERA_BINDINGS,
  createFollowCamera,
  easingIn,
  type FollowCamera,
  frameOf,
  project,
  rotate,
  steerCamera,
  unproject,
} from "./follow-camera.js";
import { drawMarks } from "./marks.js";
import { createPicture, type Picture } from "./picture.js";

export function displayOn(level: MeshLevel): Display<World, StealthInput, HuntView> {
  const renderer = createRenderer();
  // These outlast a run, so a restart builds nothing again and keeps the view as the person set it.
  let picture: Picture | undefined;
  let camera: FollowCamera | undefined;
  return {
    ...flat,
    help: {
      ...flat.help,
      keyboard: [...flat.help.keyboard, ["{KeyZ} {KeyX}", "turn"], ["+ −", "zoom"], ["{KeyQ}", "look above"]],
    },
    bindings: { ...flat.bindings, ...CAMERA_BINDINGS },
    zooms: true,
    // The frame is measured from the player.
    focus: () => ({ x: 0, y: 0 }),
    createScene: (view) =>
      createScene(
        (picture ??= createPicture(renderer, level, view)),
        (camera ??= createFollowCamera(view.player.position, boundsOf(level.grid))),
      ),
  };
}

function createRenderer(): WebGLRenderer {
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("webgl2", { alpha: false, antialias: true });
  if (context) return new WebGLRenderer({ canvas, context });
  throw new InputError(
    "A 3D level is drawn with WebGL 2, which this browser does not offer. Turn on its graphics acceleration, or try " +
      "another browser. Flat levels and earshot playtest need no WebGL.",
  );
}

function createScene(picture: Picture, camera: FollowCamera): Scene<World, StealthInput, HuntView> {
  return {
    look(controls, view, _screen, dt) {
      steerCamera(camera, controls, view.player.position, dt);
      picture.swing(view, easingIn(dt));
    },
    read(controls, { player }, screen) {
      const tapped =
        controls.tap && unproject(camera, toWorld(screen, frameOf(camera, screen), controls.tap));
      const input = readButtons(controls, player, tapped);
      return { ...input, move: rotate(input.move, camera.yaw) };
    },
    toStage: (place) => project(camera, place),
    draw(screen, frame) {
      const view = blend(frame, "guards");
      camera.focus = { ...view.player.position, z: camera.focus.z };
      picture.draw(screen, camera, view, frame.thoughts);
      const stage = setStage(screen, frameOf(camera, screen));
      drawMarks(stage, camera, view, frame.thoughts);
      return stage.camera;
    },
  };
}
