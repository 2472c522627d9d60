import { distance } from "earshot";
import { onNavcat } from "../../crowd/crowds.js";
import { placesOn, radiusFor, type Scene } from "../scene.js";
import { BEAT } from "./guards.js";

/** Its cheapest sampling of velocities. */
const QUICKEST = { depth: 1, range: 4 };
const VOXEL = 0.25;

/** navcat's crowd, spread as the searching guards are, only walking. It is stepped 30 times a second, as they are. */
export const NAVCAT_SCENE: Scene = {
  name: "navcat, walking",
  level: 256,
  sizes: [50, 500],
  counts: "walkers",
  stage(grid, size, seed) {
    const { near } = placesOn(grid, seed);
    const radius = radiusFor(size, BEAT);
    const trips = Array.from({ length: size }, () => ({ from: near(radius), to: near(radius) }));
    return () => {
      const crowd = onNavcat({ grid, trips }, QUICKEST, VOXEL);
      return {
        frame(frame) {
          if (frame % 2 === 1) crowd.step();
        },
        save: () => "",
        isBusy: () => crowd.positions().filter((at, i) => distance(at, trips[i].from) > 5).length > size / 2,
      };
    };
  },
};
