import { once } from "node:events";
import { chmodSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer, get } from "node:http";
import { join } from "node:path";
import { parseLevel } from "earshot/levels";
import { expect, onTestFinished, test } from "vitest";
import { listen } from "../../apps/cli/play/listen.js";
import { EARSHOT, run, serve, start, TOY } from "./run.js";
import { temporaryFolder } from "./temporary-folder.js";

const QUIETLY = ["--port", "0", "--no-open"];
const ROOM = "####\n#..#\n####";

function emptyServer() {
  const server = createServer();
  onTestFinished(() => server.close());
  return server;
}

/** With node:http, since fetch would tidy the path and the Host header. */
async function statusOf({ hostname, port }, path, headers = {}) {
  const [response] = await once(get({ hostname, port, path, headers }), "response");
  return response.resume().statusCode;
}

async function serveRoom(...args) {
  const cwd = temporaryFolder({ "room.txt": ROOM, "notes.txt": "private" });
  const url = await serve(TOY, ["survey", "--level", "room.txt", ...args, ...QUIETLY], { cwd });
  return { url, file: join(cwd, "room.txt"), fetchLevel: () => fetch(new URL("level.json", url)) };
}

test("with no game named, the printed URL is the playground's page for hunt", async () => {
  const url = await serve(EARSHOT, QUIETLY, { cwd: temporaryFolder() });
  expect(url.href).toBe(`http://127.0.0.1:${url.port}/?game=hunt`);
  expect(await (await fetch(url)).text()).toBe(readFileSync("dist/playground/index.html", "utf8"));
});

test("one of the game's levels goes to the page by name", async () => {
  const url = await serve(TOY, ["survey", "--level", "long hall", ...QUIETLY]);
  expect(Object.fromEntries(url.searchParams)).toEqual({ game: "survey", level: "long hall" });
  expect(await statusOf(url, "/level.json")).toBe(404);
});

test("a seed, a bot and settings go to the page", async () => {
  const url = await serve(TOY, [
    "race",
    ..."--seed 7 --bot idle --set length=5 --set length=6".split(" "),
    ...QUIETLY,
  ]);
  expect(decodeURIComponent(url.search)).toBe("?game=race&seed=7&bot=idle&set=length=5&set=length=6");
});

test("the bare address leads to the printed URL, and an address with a query stays as it is", async () => {
  const { url } = await serveRoom("--seed", "7");
  const response = await fetch(url.origin);
  expect([response.status, response.url]).toEqual([200, url.href]);
  expect(await statusOf(url, "/?game=race")).toBe(200);
});

test("a level file is read afresh for each request, and may go missing for a while", async () => {
  const { url, file, fetchLevel } = await serveRoom("--name", "room");
  expect(url.search).toBe("?game=survey&level=file");
  const first = await fetchLevel();
  expect(first.headers.get("cache-control")).toBe("no-store");
  expect(await first.json()).toEqual({ source: ROOM, file: "room.txt", files: {}, name: "room" });

  rmSync(file);
  const missing = await fetchLevel();
  expect([missing.status, await missing.text()]).toEqual([422, "room.txt: There is no such file."]);

  writeFileSync(file, "#####\n#...#\n#####");
  const { source, ...options } = await (await fetchLevel()).json();
  expect(parseLevel(source, options).grid.width).toBe(5);
});

test("a level that parses is served with a warning, even if the game cannot start on it", async () => {
  const cwd = temporaryFolder({ "shut.txt": "#######\n#P#$EG#\n#######" });
  const { output } = start(EARSHOT, ["play", "--level", "shut.txt", ...QUIETLY], { cwd });
  await expect.poll(() => output.stdout, { timeout: 20_000 }).toMatch(/level=file\n$/);
  await expect
    .poll(() => output.stderr)
    .toMatch(/^warning: shut\.txt: .* cannot reach the loot.*\n.*painter/);
});

test("only requests addressed to this machine are answered", async () => {
  const { url } = await serveRoom();
  const statusAs = (host, path = "/level.json") => statusOf(url, path, { host: `${host}:${url.port}` });
  expect([await statusAs("localhost"), await statusAs("127.0.0.1")]).toEqual([200, 200]);
  expect(await statusAs("game.example")).toBe(403);
  expect(await statusAs("game.example", "/")).toBe(403);
  expect(await statusAs("localhost.example")).toBe(403);
});

test("nothing but the playground and the level is served, and odd requests do no harm", async () => {
  const { url } = await serveRoom();
  for (const path of ["/notes.txt", "/../../package.json", "/%2e%2e/src/index.js", "/%", "/%00"]) {
    expect(await statusOf(url, path), path).toBe(404);
  }
  expect(await statusOf(url, `/${url.search}`, { range: "bytes=9-3" })).toBe(200);
});

test("the server listens on loopback alone", async () => {
  const server = emptyServer();
  await listen(server, 0);
  expect(server.address().address).toBe("127.0.0.1");
});

test("with no --port, a second playground finds a port of its own", async () => {
  const first = await serve(TOY, ["--no-open"]);
  const second = await serve(TOY, ["--no-open"]);
  expect(second.port).not.toBe(first.port);
  expect(await statusOf(second, `/${second.search}`)).toBe(200);
});

test("a --port that is taken exits 2 and says what to do", async () => {
  const { port } = await listen(emptyServer(), 0);
  expect(await run(TOY, ["play", "--port", port, "--no-open"])).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(`^error: --port ${port} is taken .* leave out --port .*\n$`),
  });
});

test("the browser is sent to the printed URL, unless --no-open is given", async ({ skip }) => {
  skip(process.platform !== "linux", "only Linux lets BROWSER choose a stand-in");
  const cwd = temporaryFolder({ browser: '#!/bin/sh\necho "$1" >> opened\n' });
  chmodSync(join(cwd, "browser"), 0o755);
  const options = { cwd, env: { PATH: process.env.PATH, BROWSER: join(cwd, "browser") } };
  await serve(TOY, QUIETLY, options);
  const url = await serve(TOY, ["survey", "--level", "yard", "--port", "0"], options);
  const opened = join(cwd, "opened");
  await expect
    .poll(() => existsSync(opened) && readFileSync(opened, "utf8"), { timeout: 20_000 })
    .toBe(`${url}\n`);
});

test("it serves on a machine that has no browser", async ({ skip }) => {
  skip(process.platform !== "linux", "only Linux finds its browser through PATH");
  const url = await serve(TOY, ["--port", "0"], { env: { PATH: temporaryFolder() } });
  expect(await statusOf(url, `/${url.search}`)).toBe(200);
});
