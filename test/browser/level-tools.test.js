import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { getCell } from "earshot";
import { loadLevel, parseLevel } from "earshot/levels";
import { expect, test } from "vitest";
import { temporaryFolder } from "../cli/temporary-folder.js";
import { fixture } from "../levels/reading.js";
import { line, objectLayer, tiledMap } from "../levels/tiled-maps.js";
import { PHONE } from "../support/browser.js";
import { downloaded, drop, leave, paintedText, press, type } from "./actions.js";
import { shareBrowser } from "./tabs.js";

const open = await shareBrowser();
/** A small window, since drawing is most of what these tests cost. */
const SMALL = { viewport: { width: 800, height: 500 } };
const [WIDTH, HEIGHT] = [10, 8];
const RIM = Array.from({ length: WIDTH * HEIGHT }, (_, i) =>
  Number(i < WIDTH || i >= WIDTH * (HEIGHT - 1) || i % WIDTH === 0 || i % WIDTH === WIDTH - 1),
);

/** The fixture has too little floor for hunt to place things in, and a key that fits no door. This copy has neither fault. */
function playableVault() {
  const vault = join(temporaryFolder(), "vault");
  cpSync(fixture("vault"), vault, { recursive: true });
  const paths = ["maps/vault.tmx", "templates/gem.tx", "tiles/props.tsj", "tiles/stone.xml"];
  const loose = paths.map((path) => join(vault, path));
  const marks = '<object id="8" type="player" x="40" y="40"/><object id="9" type="exit" x="40" y="56"/>';
  const text = readFileSync(loose[0], "utf8");
  writeFileSync(loose[0], text.replace(", iron", "").replace("</objectgroup>", `${marks}$&`));
  return { vault, loose };
}

async function toolsText(page) {
  await press(page, "Level…");
  return page.getByRole("dialog").innerText();
}

const painted = async (page) => parseLevel(await paintedText(page));

function wallsInside({ grid }) {
  const cells = [];
  for (let y = 1; y < grid.height - 1; y++)
    for (let x = 1; x < grid.width - 1; x++)
      if (getCell(grid, { x, y }).terrain === "wall") cells.push([x, y]);
  return cells;
}

test("a drop that will not do is named and changes nothing, and a whole one plays in hunt", async (context) => {
  const { page, problems } = await open(context, "game=isle", SMALL);
  const folder = temporaryFolder({
    "cupboard.txt": "####\n#..#\n####",
    "keys.txt": "P$GE\nG: guard keys=tin",
    "cut.tmx": "<map ",
  });
  const { vault, loose } = playableVault();
  const refusals = [
    [[loose[0]], /vault\.tmx.*needs the file "\.\.\/tiles\//],
    [[loose[2]], /no level in props\.tsj/],
    [[join(folder, "cut.tmx")], /^cut\.tmx/],
    [[join(folder, "cupboard.txt")], /^cupboard\.txt: hunt needs/],
    [
      [join(folder, "keys.txt")],
      /^keys\.txt: The guard at \(2\.5, 0\.5\) has the key "tin", which fits no door/,
    ],
  ];
  for (const [files, message] of refusals) {
    await drop(page, files);
    await expect.poll(() => page.locator("#notice-text").textContent()).toMatch(message);
  }
  expect(page.url()).toMatch(/\?game=isle$/);

  expect(await leave(page, () => drop(page, loose))).toEqual({ game: "hunt", level: "opened" });
  const { grid, wallRule } = await loadLevel(loose[0]);
  expect(await toolsText(page)).toContain(
    `${grid.width} × ${grid.height} cells. Walls were chosen by ${wallRule}`,
  );

  await drop(page, [vault]);
  await page.getByLabel("File").selectOption("vault/maps/vault.tmx");
  await leave(page, () => press(page, "Play in hunt"));

  const recording = await downloaded(page, "Save recording");
  expect(await leave(page, () => drop(page, [recording]))).toEqual({ game: "hunt", recording: "opened" });
  expect(problems).toEqual([]);
});

test("each tab keeps the level that was dropped on it", async (context) => {
  const room = (width) =>
    ["#".repeat(width), ...Array(6).fill(`#${".".repeat(width - 2)}#`), "#".repeat(width)].join("\n");
  const folder = temporaryFolder({ "first.txt": room(10), "second.txt": room(12) });
  const { page } = await open(context, "game=hunt", SMALL);
  await leave(page, () => drop(page, [join(folder, "first.txt")]));
  const [other] = await Promise.all([
    page.waitForEvent("popup"),
    page.evaluate(() => void window.open("?game=hunt")),
  ]);
  await other.locator("#status:not(:empty)").waitFor();
  await leave(other, () => drop(other, [join(folder, "second.txt")]));
  expect(await toolsText(other)).toContain("12 × 8 cells");
  await other.close();
  await leave(page, () => page.reload());
  expect(await toolsText(page)).toContain("10 × 8 cells");
});

test("the person picks a file, chooses its walls, and is told of its problems as text", async (context) => {
  const { page, problems } = await open(context, "game=hunt&seed=4", SMALL);
  const tiles = (name, data) => ({ type: "tilelayer", name, width: WIDTH, height: HEIGHT, data });
  const captive = { id: 1, type: "<b>bo</b>", x: 24, y: 24, point: true };
  const cornerShut = RIM.with(WIDTH + 2, 1).with(2 * WIDTH + 1, 1);
  const map = {
    orientation: "orthogonal",
    width: WIDTH,
    height: HEIGHT,
    tilewidth: 16,
    tileheight: 16,
    tilesets: [{ firstgid: 1, name: "all", tilecount: 1 }],
    layers: [
      tiles(
        "Grass",
        RIM.map(() => 1),
      ),
      tiles("Hedge", cornerShut),
      { type: "objectgroup", name: "Cast", objects: [captive] },
    ],
  };
  const file = join(temporaryFolder({ "garden.json": JSON.stringify(map) }), "garden.json");
  await press(page, "Level…");
  const [picker] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Open files…")]);
  await picker.setFiles(file);
  expect(await page.getByRole("button", { name: "Play in hunt" }).isDisabled()).toBe(true);
  await page.getByLabel("Hedge").selectOption("Walls");
  expect(await leave(page, () => press(page, "Play in hunt"))).toEqual({
    game: "hunt",
    seed: "4",
    level: "opened",
  });
  expect(await page.locator("#notice-text").textContent()).toMatch(/<b>bo<\/b>.* is sealed off/);
  expect(await toolsText(page)).toMatch(/"Hedge"[^]*<b>bo<\/b>.* is sealed off/);
  await press(page, "Choose walls…");
  expect(await page.getByLabel("Hedge").inputValue()).toBe("walls");
  expect(problems).toEqual([]);
});

test("a level's plan shows its thin walls", async (context) => {
  const { page } = await open(context, "game=hunt", SMALL);
  const lines = ["wall", "window", "fence"].map((name, i) => ({
    name,
    x: 20 + 20 * i,
    y: 0,
    polyline: line([0, 0], [0, 10]),
  }));
  const map = JSON.stringify(tiledMap([objectLayer("Walls", lines)], { width: WIDTH, height: HEIGHT }));
  await leave(page, () => drop(page, [join(temporaryFolder({ "yard.tmj": map }), "yard.tmj")]));
  await press(page, "Level…");
  // The colours down the first cell of four borders, of which the last has no edge.
  const borders = await page.getByRole("img", { name: "A plan of" }).evaluate((canvas, width) => {
    const cell = canvas.width / width;
    const colourAt = (x, y) =>
      canvas
        .getContext("2d")
        .getImageData(x * cell, y * cell, 1, 1)
        .data.join();
    return [2, 4, 6, 8].map((x) => [0.1, 0.4].map((y) => colourAt(x, y)).join());
  }, WIDTH);
  expect(new Set(borders).size).toBe(4);
});

test("a level is painted by keyboard and mouse, undone, downloaded and played", async (context) => {
  const { page, problems } = await open(context, "game=hunt", SMALL);
  await press(page, "Level…");
  await press(page, "Paint this level");
  await press(page, "Blank");
  await page.keyboard.down("Space");
  await type(page, "ArrowRight", "ArrowDown");
  await page.keyboard.up("Space");
  await type(page, "ArrowDown", "4", "Space", "ArrowDown", "6", "Space", "z", "1");
  const level = await painted(page);
  const [x, y] = [level.grid.width / 2, level.grid.height / 2];
  expect(wallsInside(level)).toEqual([
    [x, y],
    [x + 1, y],
    [x + 1, y + 1],
  ]);
  expect(level.markers).toMatchObject([{ kind: "player", position: { x: x + 1.5, y: y + 2.5 } }]);

  const board = await page.getByRole("application").boundingBox();
  await page.mouse.move(board.x + board.width / 2 - 100, board.y + 2);
  await page.mouse.down();
  await page.mouse.move(board.x + board.width / 2 - 100, board.y + board.height - 2);
  await page.mouse.up();
  expect(wallsInside(await painted(page))).toHaveLength(3 + level.grid.height - 2);

  expect(await leave(page, () => type(page, "Enter"))).toEqual({ game: "hunt", level: "opened" });
  expect(await toolsText(page)).toContain(`${2 * x} × ${2 * y} cells`);
  expect(problems).toEqual([]);
});

test("one finger paints, and two leave no mark", async (context) => {
  const { page, problems } = await open(context, "game=haunt", { ...PHONE, deviceScaleFactor: 1 });
  await press(page, "Menu");
  await press(page, "Level…");
  await press(page, "Paint a level");
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...xs) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints: xs.map((x, id) => ({ x, y: 400, id })) });
  await touch("touchStart", 100);
  await touch("touchStart", 100, 200);
  await touch("touchMove", 90, 220);
  await touch("touchEnd");
  expect(wallsInside(await painted(page))).toEqual([]);
  await touch("touchStart", 100);
  await touch("touchMove", 220);
  await touch("touchEnd");
  const walls = wallsInside(await painted(page));
  expect(walls.length).toBeGreaterThan(3);
  expect(walls).toEqual(walls.map((_, i) => [walls[0][0] + i, walls[0][1]]));
  expect(problems).toEqual([]);
});
