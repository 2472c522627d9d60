export { type Inspector, mountInspector } from "./mount.js";
export type { InspectorSpec, Rewinder } from "./spec.js";
export type { Tuning } from "../core/tuning.js";
