export { cellsOf } from "./bounds.js";
export { guardsOf, type LevelGuard } from "./guards-of.js";
export type {
  Bounds,
  Level,
  LevelFiles,
  LevelOptions,
  Marker,
  ParseOptions,
  WallCandidate,
  WallSelector,
} from "./level.js";
export { loadLevel, readLevelFiles } from "./load-level.js";
export { mainArea } from "./main-area.js";
export type { MarkerData } from "./marker-settings.js";
export { markerOf } from "./marker-of.js";
export { parseLevel } from "./parse-level.js";
export type { Problem } from "./problems/problem.js";
export { problemsOf } from "./problems/problems-of.js";
export { type MarkerProperties, propertiesOf } from "./properties-of.js";
export { guardOptionsOf, squadOf } from "./squad-of.js";
export { placesOf } from "./places-of.js";
export { type LevelKinds, worldOf } from "./world-of.js";
