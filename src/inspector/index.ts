export { type Inspector, mountInspector } from "./mount.js";
export type { InspectorSpec, Rewinder } from "./spec.js";
export type { TunedValues, Tuning } from "../core/tuning.js";
