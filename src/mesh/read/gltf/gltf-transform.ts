// All that Earshot uses of glTF-Transform. That package's one file also holds its reader for Node, whose imports of
// node:fs and node:path make esbuild fail and Vite warn, even in a game that reads no glTF. So vite.config.js builds
// a copy of this module without that reader, and the "browser" field of package.json points bundlers to the copy.
export { Accessor, type Document, type JSONDocument, Logger, MathUtils, WebIO } from "@gltf-transform/core";
export { EXTMeshoptCompression, KHRDracoMeshCompression } from "@gltf-transform/extensions";
