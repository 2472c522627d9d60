import { resolveOptions } from "earshot";
import { createRecorder, lastTick, recordTick, replayRecording, saveRecording } from "earshot/playtest";
import { expect, test } from "vitest";
import { games } from "../../games/registry.js";
import { PHONE } from "../support/browser.js";
import {
  afterLoad,
  button,
  choose,
  openSection,
  press,
  savedRecording,
  startOwnWorld,
  timeline,
  timeShown,
} from "./inspecting.js";
import { shareBrowser } from "./tabs.js";

const open = await shareBrowser();
const named = (wanted) => games.find(({ name }) => name === wanted);
const [hunt, dread] = ["hunt", "dread"].map(named);

/** `changes` are the ticks that first show an agent in a new state. */
function playInNode(game, seed, ticks) {
  const setup = { seed, settings: resolveOptions(game.options), level: Object.values(game.levels)[0]() };
  const [recorder, bot] = [createRecorder(game, setup), game.bots.skilled(seed)];
  const [states, changes] = [new Map(), []];
  game.npcs(recorder.world)[0].onTrace = ({ part, agent, label }) => {
    if (part !== "self") return;
    if (states.has(agent) && states.get(agent) !== label)
      changes.push({ agent, label, time: recorder.tick / 60 });
    states.set(agent, label);
  };
  while (recorder.tick < ticks) recordTick(recorder, bot(game.view(recorder.world)));
  return { recorder, changes };
}

/** Where on the screen the first change of state is drawn. */
const firstMark = (page) =>
  page.locator('[data-marks="state"]').evaluate((path) => {
    const { x, y } = path.getPointAtLength(2).matrixTransform(path.getScreenCTM());
    return { x, y };
  });

const offer = (page, files) =>
  page.locator("#recording-file").setInputFiles(
    Object.entries(files).map(([name, text]) => ({
      name,
      mimeType: "text/plain",
      buffer: Buffer.from(text),
    })),
  );

test.for([
  ["click", undefined],
  ["tap", PHONE],
])("a %s beside a mark goes to its very tick", async ([how, device], context) => {
  const [{ agent, label, time }] = playInNode(dread, 15, 600).changes;
  const { page, pass, problems } = await open(context, "game=dread&seed=15&bot=skilled", device);
  await pass(Math.ceil(time) + 2, 4);
  await press(page, "Inspect");
  await choose(page, agent);
  const { x, y } = await firstMark(page);
  await (how === "tap" ? page.touchscreen.tap(x + 2, y + 20) : page.mouse.click(x + 2, y));
  await pass(0.5, 4);
  const stateShown = () => page.getByLabel("NPC", { exact: true }).locator(":checked").textContent();
  expect([await timeShown(page), await stateShown()]).toEqual([
    expect.closeTo(time, 1.99),
    expect.stringContaining(label),
  ]);

  await timeline(page).press("Home");
  for (let presses = 0; presses < 9 && (await timeShown(page)) < time - 0.01; presses++)
    await timeline(page).press("Shift+ArrowRight");
  expect([await timeShown(page), problems]).toEqual([expect.closeTo(time, 1.99), []]);
});

test("in a game that only saves and restores, a click on a mark goes to the frame that made it", async (context) => {
  const tab = await open(context, "game=none");
  const { page, pass } = tab;
  await startOwnWorld(tab);
  const now = () => page.evaluate(() => [window.game.world().time, window.game.world().agents[0].state]);
  while ((await now())[1] === "patrol") await pass(0.1);
  const then = await now();
  await pass(1);
  await page.evaluate(() => window.game.inspector.select("guard-1"));
  const { x, y } = await firstMark(page);
  await page.mouse.click(x - 2, y);
  expect(await now()).toEqual(then);
});

test.for([
  ["hunt", ["afraid", "chase", "flee", "investigate", "patrol", "search"]],
  ["haunt", ["fleeing", "pursuing", "searching", "stalking", "wandering"]],
  ["gala", ["alert", "crisis", "suspicious", "unaware"]],
])(
  "in %s, a breakpoint chooses from the states of the NPC, before it has been in them",
  async ([game, states], context) => {
    const { page, pass } = await open(context, `game=${String(game)}&seed=1`);
    await pass(0.5, 4);
    await openSection(page, "Stop on a state");
    const who = page.getByLabel("Who to stop for");
    const agents = await who.locator("option").allTextContents();
    await who.selectOption(agents.find((id) => /^(butler|stalker|guest)/.test(id)));
    const offered = await page.getByLabel("State to stop on").locator("option").allTextContents();
    expect(offered.slice(1)).toEqual(states);
  },
);

test.for(["present", "past"])("Take over in the %s takes the game from the bot", async (when, context) => {
  const { page, pass } = await open(context, "game=hunt&seed=1&bot=skilled");
  await pass(1, 4);
  if (when === "past") await timeline(page).press("PageDown");
  await press(page, "Take over here");
  const from = Math.round((await timeShown(page)) * 60);
  await page.keyboard.down("KeyS");
  await pass(0.5, 4);
  await page.keyboard.up("KeyS");
  await pass(0.5, 4);
  const recording = await savedRecording(page);
  const inputs = recording.reels[0].inputs.slice(from);
  expect(inputs.at(0).move).toEqual({ x: 0, y: 1 });
  expect(inputs.at(-1).move).toEqual({ x: 0, y: 0 });
  expect([
    await button(page, "Take over here").isDisabled(),
    replayRecording(hunt, recording).differsAt,
  ]).toEqual([true, null]);
});

test("a recording stops at its end, ignores what is tuned, and goes on only when it is taken over", async (context) => {
  const tab = await open(context, "game=hunt&seed=1");
  const { page, pass, problems } = tab;
  await page.evaluate(() => localStorage.setItem("earshot.tuning.hunt", '{"values":{"guard.speed":1}}'));
  await afterLoad(tab, () => offer(page, { "run.json": saveRecording(playInNode(hunt, 2, 60).recorder) }));
  await pass(2, 4);
  await press(page, "Step forward");
  await pass(0.5, 4);
  expect([await timeShown(page), lastTick(await savedRecording(page))]).toEqual([1, 60]);
  await press(page, "Replay");
  await pass(0.5, 4);
  expect(await timeShown(page)).toBe(0.5);
  await pass(1, 4);

  await press(page, "Take over here");
  await pass(0.5, 4);
  const recording = await savedRecording(page);
  expect([lastTick(recording), recording.reels.flatMap(({ tunings }) => tunings)]).toEqual([
    90,
    [{ tick: 60, changes: { "guard.speed": 1 } }],
  ]);
  expect([replayRecording(hunt, recording).differsAt, problems]).toEqual([null, []]);
});

test("Open takes a level, and refuses a bad one with the cause", async (context) => {
  const tab = await open(context, "game=haunt&seed=1");
  const { page, problems } = tab;
  expect(await page.locator("#recording-file").getAttribute("accept")).toBeNull();
  await offer(page, { "walls.tsx": "<tileset/>" });
  await expect.poll(() => page.locator("#notice-text").textContent()).toMatch(/no level in walls.tsx/);
  await afterLoad(tab, () =>
    offer(page, { "room.txt": "########\n#P...$E#\n#......#\n#.....G#\n########\n" }),
  );
  expect([(await savedRecording(page)).level.name, new URL(page.url()).search, problems]).toEqual([
    "room",
    "?game=hunt&level=opened",
    [],
  ]);
});
