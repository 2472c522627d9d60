import { once } from "node:events";
import { cpSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { InputError } from "earshot";
import { loadLevel, parseLevel, readLevelFiles } from "earshot/levels";
import sirv from "sirv";
import { build } from "vite";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { temporaryFolder } from "../cli/temporary-folder.js";
import { contentsOf, fixture, refusalOf } from "./reading.js";

const VAULT = fixture("vault/maps/vault.tmx");
const vault = contentsOf(await loadLevel(VAULT));

function copyOfVault() {
  const folder = temporaryFolder();
  cpSync(fixture("vault"), folder, { recursive: true });
  const at = (path) => join(folder, path);
  const edit = (path, change) => writeFileSync(at(path), change(readFileSync(at(path), "utf8")));
  return { at, edit };
}

async function serve(handle) {
  const server = createServer(handle).listen(0, "127.0.0.1");
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, "listening");
  return `http://127.0.0.1:${server.address().port}`;
}

async function rejectionOf(loading) {
  const error = await loading.catch((error) => error);
  expect(error).toBeInstanceOf(InputError);
  return error.message;
}

describe("loading", () => {
  test("a relative path, a file URL and a web address give the same level", async () => {
    const address = `${await serve(sirv(fixture("vault")))}/maps/vault.tmx?v=2`;
    for (const path of [relative(".", VAULT), pathToFileURL(VAULT), address]) {
      const level = await loadLevel(path);
      expect(contentsOf(level)).toEqual(vault);
      expect(level.name).toBe("vault");
    }
  });

  test("readLevelFiles gives just what the level needs, and nothing of this machine", async () => {
    const json = JSON.stringify(await readLevelFiles(VAULT));
    const { source, file, files } = JSON.parse(json);
    expect(file).toBe("vault.tmx");
    expect(Object.keys(files)).toEqual(["../tiles/stone.xml", "../templates/gem.tx", "../tiles/props.tsj"]);
    expect(json).not.toContain("fixtures");
    expect(contentsOf(parseLevel(source, { file, files }))).toEqual(vault);
  });

  test("a map and its tilesets may be JSON that is parsed already, which is left as it was", async () => {
    const { source, files } = await readLevelFiles(fixture("vault/maps/vault.tmj"));
    const [map, tileset] = [source, files["../tiles/props.tsj"]].map((text) => JSON.parse(text));
    const level = parseLevel(map, { files: { ...files, "../tiles/props.tsj": tileset } });
    expect(contentsOf(level)).toEqual(vault);
    expect(map).toEqual(JSON.parse(source));
  });

  test("readLevelFiles passes on no file that is not a tileset or a template", async () => {
    const { at, edit } = copyOfVault();
    writeFileSync(at("settings.json"), '{ "volume": 1 }');
    edit("maps/vault.tmx", (text) => text.replace("tiles/stone.xml", "settings.json"));
    expect(await rejectionOf(readLevelFiles(at("maps/vault.tmx")))).toBe(
      "../settings.json: It is not a Tiled tileset.",
    );
  });

  test("a bundle for the browser has no import of Node's", async () => {
    const lib = { entry: "src/levels/index.ts", formats: ["es"] };
    const [{ output }] = await build({ configFile: false, logLevel: "silent", build: { lib, write: false } });
    expect(output[0].exports).toContain("loadLevel");
    expect(output.flatMap(({ imports, dynamicImports }) => [...imports, ...dynamicImports])).toEqual([]);
    expect(
      output.flatMap(({ moduleIds }) => moduleIds).filter((id) => id.includes("browser-external")),
    ).toEqual([]);
  });
});

describe("in a page that has Node too", () => {
  /** `type` is Electron's `process.type`. */
  function enterPage(globals, type) {
    for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
    process.type = type;
    onTestFinished(() => {
      vi.unstubAllGlobals();
      delete process.type;
    });
  }
  const onDisk = (path) => pathToFileURL(fixture(path)).href;

  test.each([
    ["page", { document: { baseURI: `${onDisk("vault/index.html")}?level=1#menu` } }, "renderer"],
    ["worker", { location: { href: onDisk("vault/worker.js") } }, "worker"],
    ["page outside Electron", { document: { baseURI: onDisk("vault/index.html") } }, undefined],
  ])("a path is relative to a %s on file://, unless it is absolute", async (_, globals, type) => {
    enterPage(globals, type);
    for (const path of ["maps/vault.tmx", "../vault/maps/vault.tmx", VAULT, pathToFileURL(VAULT).href])
      expect(contentsOf(await loadLevel(path))).toEqual(vault);
    expect(await rejectionOf(loadLevel("maps/lost.tmx"))).toBe("maps/lost.tmx: There is no such file.");
  });

  test("an absolute path is not read as an address", async () => {
    const { at } = copyOfVault();
    renameSync(at("maps"), at("maps #2 100%"));
    enterPage({ document: { baseURI: onDisk("vault/index.html") } }, "renderer");
    expect(contentsOf(await loadLevel(at("maps #2 100%/vault.tmx")))).toEqual(vault);
  });

  test("a path is relative to an Electron page on a development server", async () => {
    enterPage({ document: { baseURI: `${await serve(sirv(fixture("vault")))}/` } }, "renderer");
    for (const path of ["maps/vault.tmx", VAULT]) expect(contentsOf(await loadLevel(path))).toEqual(vault);
  });

  test("under jsdom a path is relative to the working folder", async () => {
    enterPage({ document: { baseURI: "about:blank" } });
    expect(contentsOf(await loadLevel(relative(".", VAULT)))).toEqual(vault);
  });

  test("fs is given only Node's own URLs, since Electron opens asar archives for no others", async () => {
    const given = [];
    const files = process.getBuiltinModule("node:fs/promises");
    for (const name of ["stat", "readFile"]) given.push(vi.spyOn(files, name).mock.calls);
    onTestFinished(() => vi.restoreAllMocks());
    const NodeUrl = URL;
    enterPage({ document: { baseURI: onDisk("vault/index.html") }, URL: class extends URL {} }, "renderer");
    await loadLevel("maps/vault.tmx");
    expect(new Set(given.flat().map(([url]) => url.constructor))).toEqual(new Set([NodeUrl]));
  });
});

describe("files as people save them", () => {
  test.each([
    ["a byte-order mark", (text) => `\uFEFF${text}`],
    ["CRLF and trailing spaces", (text) => text.replaceAll("\n", "  \r\n")],
    ["no last newline", (text) => text.trimEnd()],
    ["a blank first line", (text) => `\n  ${text}`],
    ["Windows paths", (text) => text.replace(/"\.\.\/.*?"/g, (path) => path.replaceAll("/", "\\"))],
  ])("%s in every file changes nothing", async (_, change) => {
    const { at, edit } = copyOfVault();
    for (const path of ["maps/vault.tmx", "tiles/stone.xml", "tiles/props.tsj", "templates/gem.tx"])
      edit(path, change);
    expect(contentsOf(await loadLevel(at("maps/vault.tmx")))).toEqual(vault);
  });

  test("upper-case extensions and names with accents and signs change nothing", async () => {
    const { at, edit } = copyOfVault();
    edit("maps/vault.tmx", (text) => text.replace("stone.xml", "石 #1 100%.TSX"));
    renameSync(at("tiles/stone.xml"), at("tiles/石 #1 100%.TSX"));
    renameSync(at("maps/vault.tmx"), at("maps/Château 50%.TMX"));
    const level = await loadLevel(at("maps/Château 50%.TMX"));
    expect(contentsOf(level)).toEqual(vault);
    expect(level.name).toBe("Château 50%");
  });

  test("a tileset named by another machine's absolute path is looked for beside the level", async () => {
    const { at, edit } = copyOfVault();
    edit("maps/vault.tmx", (text) => text.replace("../tiles/stone.xml", String.raw`D:\Art\stone.xml`));
    renameSync(at("tiles/stone.xml"), at("maps/stone.xml"));
    expect(contentsOf(await loadLevel(at("maps/vault.tmx")))).toEqual(vault);
  });
});

describe("files that cannot be read", () => {
  test("a missing level, a folder and a missing tileset are named", async () => {
    const { at } = copyOfVault();
    rmSync(at("tiles/props.tsj"));
    expect(await rejectionOf(loadLevel(at("lost.tmx")))).toMatch(/lost.tmx: There is no such file/);
    expect(await rejectionOf(loadLevel(at("maps")))).toMatch(/maps: It is a folder/);
    expect(await rejectionOf(loadLevel(at("maps/vault.tmx")))).toMatch(
      /gem.tx, its tileset, file "..\/tiles\/props.tsj": There is no/,
    );
  });

  test("a server's 404, and its home page in place of one, are named", async () => {
    const origin = await serve(({ url }, response) =>
      response
        .writeHead(url === "/lost.tmx" ? 404 : 200, { "content-type": "text/html" })
        .end("<!doctype html>"),
    );
    expect(await rejectionOf(loadLevel(`${origin}/lost.tmx`))).toMatch(/lost.tmx: The server answered 404/);
    expect(await rejectionOf(loadLevel(`${origin}/other.tmx`))).toMatch(/with a web page/);
  });

  test("a file that is not UTF-8 is refused as such", async () => {
    const { at, edit } = copyOfVault();
    edit("maps/vault.tmx", (text) => Buffer.from(`\uFEFF${text}`, "utf16le"));
    expect(await rejectionOf(loadLevel(at("maps/vault.tmx")))).toMatch(/not UTF-8/);
  });

  test.each(["vault.tmx", "vault.tmj"])(
    "%s cut short after any line is refused with a line number",
    async (name) => {
      const { source, file, files } = await readLevelFiles(fixture(`vault/maps/${name}`));
      const lines = source.trimEnd().split("\n");
      for (let kept = 1; kept < lines.length; kept++) {
        const refusal = refusalOf(() => parseLevel(lines.slice(0, kept).join("\n"), { file, files }));
        expect(refusal).toMatch(new RegExp(`^${name}, line \\d+, column \\d+: .*cut short`));
      }
    },
  );

  test.each([
    ["a comment", (text) => `// By hand\n${text}`, "line 1, column 1"],
    ["a merge conflict", (text) => text.replace("      2, 1,", "<<<<<<< HEAD\n$&"), "line 9, column 1"],
    ["a last value left out", (text) => text.replace(/\]\s*\}\s*$/, ",]}"), "line 35, column 4"],
  ])("JSON with %s is refused with its line and column", async (_, damage, place) => {
    const { source, file } = await readLevelFiles(fixture("vault/maps/vault.tmj"));
    expect(refusalOf(() => parseLevel(damage(source), { file }))).toMatch(
      `vault.tmj, ${place}: It is not valid`,
    );
  });

  test("an object that is not a map is refused with its fields, and with the one that holds the map", () => {
    const data = { type: "map", layers: [] };
    expect(refusalOf(() => parseLevel({ format: 1, data }))).toBe(
      'level: It is not a Tiled map: it has the fields "format", "data". The map is in its field "data", so pass that instead.',
    );
    expect(refusalOf(() => parseLevel({ format: 0, data: "1,2" }))).toMatch(
      /fields "format", "data", and a map has "layers". Give the map as Tiled saves it/,
    );
  });

  test("a tileset given as the level is refused as such", async () => {
    expect(await rejectionOf(loadLevel(fixture("vault/tiles/stone.xml")))).toMatch(
      /not a Tiled map: its type is "tileset"/,
    );
  });
});

describe("options", () => {
  test("a name must be that of the file's one level, and names a level that has no file", () => {
    expect(parseLevel("..", { file: "maps/Keep.txt", name: "keep" }).name).toBe("Keep");
    expect(parseLevel("..", { name: "cellar" }).name).toBe("cellar");
    expect(refusalOf(() => parseLevel("..", { file: "keep.txt", name: "cellar" }))).toMatch(
      /one level, "keep"/,
    );
  });

  test.each([
    ["..", { walls: "Walls" }, /a text map, which has no layers/],
    ["type octile", { walls: ["Walls"] }, /a Moving AI map, which has no layers/],
    ["..", { lowWalls: "Water" }, /no layers. Leave out "lowWalls"/],
    ["..", { markers: { Enemy: 3 } }, /markers\["Enemy"\] must be/],
    ["..", { markers: ["Enemy"] }, /markers must be/],
    ["..", { wall: "Walls" }, /Did you mean "walls"/],
    ["..", { walls: 3 }, /walls must be a layer's name or a function/],
    ["..", { files: { "a.tsx": 3 } }, /must be the file's text/],
    ["maps/keep.tmx", {}, /Use loadLevel/],
    [undefined, {}, /its text or its parsed JSON/],
    [new Uint8Array(2), {}, /its text or its parsed JSON/],
  ])("parseLevel(%j, %j) is refused", (source, options, message) => {
    expect(refusalOf(() => parseLevel(source, options))).toMatch(message);
  });
});
