export { type Inspector, mountInspector } from "./mount.js";
export type { InspectorSpec, Rewinder, Tuning } from "./spec.js";
