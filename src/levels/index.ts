export { guardsOf, type LevelGuard } from "./guards-of.js";
export type { Level, LevelFiles, LevelOptions, Marker, ParseOptions } from "./level.js";
export { loadLevel, readLevelFiles } from "./load-level.js";
export { parseLevel } from "./parse-level.js";
