export { cellsOf } from "./markers/bounds.js";
export { guardsOf, type LevelGuard } from "./agents/guards-of.js";
export type {
  Bounds,
  ExtraMarker,
  Level,
  LevelFiles,
  LevelOptions,
  Marker,
  ParseOptions,
  WallCandidate,
  WallSelector,
} from "./level.js";
export { loadLevel, readLevelFiles } from "./load-level.js";
export { mainArea } from "./grid/main-area.js";
export type { MarkerData } from "./agents/marker-settings.js";
export { markerOf } from "./markers/marker-of.js";
export { parseLevel } from "./parse-level.js";
export type { Problem } from "./problems/problem.js";
export { problemsOf } from "./problems/problems-of.js";
export { type MarkerProperties, propertiesOf } from "./markers/properties-of.js";
export { guardOptionsOf, squadOf } from "./agents/squad-of.js";
export { placesOf } from "./agents/places-of.js";
export { type LevelKinds, worldOf } from "./agents/world-of.js";
