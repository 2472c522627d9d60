import { fileURLToPath } from "node:url";
import { build } from "vite";

const built = (path) => fileURLToPath(new URL(`../../dist/${path}/index.js`, import.meta.url));

/** Bundles a file against the built package, as a user's bundler would. Gives `{ code, moduleIds }`. */
export async function bundle(entry) {
  const [{ output }] = await build({
    configFile: false,
    logLevel: "error",
    resolve: {
      alias: [
        { find: /^earshot$/, replacement: built("src") },
        { find: "earshot/inspector", replacement: built("inspector") },
        { find: /^earshot\/(\w+)$/, replacement: built("src/$1") },
      ],
    },
    build: { lib: { entry, formats: ["es"] }, write: false, minify: false },
  });
  return output[0];
}
