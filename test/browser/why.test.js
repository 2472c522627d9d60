// test/inspector/true-reasons.test.js checks every reason against the facts. These check what the panel shows of them.
import { resolveOptions } from "earshot";
import { expect, test } from "vitest";
import { games } from "../../games/registry.js";
import { choose, press, startOwnWorld } from "./inspecting.js";
import { shareBrowser } from "./tabs.js";

const open = await shareBrowser();
const FRAMES_PER_SECOND = 4;
const panel = (page) => page.getByRole("complementary");
const why = (page) => page.getByRole("note", { name: "Why" }).textContent();
const chosen = (page) => page.getByLabel("NPC", { exact: true }).locator(":checked").textContent();

/** Plays the bot's game of `hunt` in Node, and gives the first frame of the page's in which a guard is as wanted. */
function firstGuard(seed, isWanted) {
  const hunt = games.find(({ name }) => name === "hunt");
  const world = hunt.create({ seed, settings: resolveOptions(hunt.options), level: hunt.levels.house() });
  const bot = hunt.bots.skilled(seed);
  for (let tick = 1; !hunt.outcome(world); tick++) {
    hunt.step(world, bot(hunt.view(world)));
    const guard = tick % (60 / FRAMES_PER_SECOND) === 0 && world.npcs.agents.find(isWanted);
    if (guard) return { ...guard, time: tick / 60 };
  }
  throw new Error("No guard is ever as wanted. Choose another seed.");
}

async function inspect(context, query, seconds, agent) {
  const tab = await open(context, `${query}&bot=skilled`);
  await tab.pass(seconds, FRAMES_PER_SECOND);
  await press(tab.page, "Pause");
  await press(tab.page, "Inspect");
  await (agent
    ? choose(tab.page, agent)
    : tab.page.getByLabel("NPC", { exact: true }).selectOption({ index: 1 }));
  return tab;
}

test("a guard who chases on a colleague's word says who told it", async (context) => {
  const { id, time } = firstGuard(7, ({ state, awareness }) => state === "chase" && awareness === 0);
  const { page } = await inspect(context, "game=hunt&seed=7", time, id);
  expect(await why(page)).toMatch(/^chase.*was told by (librarian|clerk|butler|gardener)/);
  expect(await panel(page).innerText()).not.toMatch(/sensed nothing|a target is in sight/);
});

test("a guard who looks at the player and does not chase gives its awareness", async (context) => {
  const isLooking = ({ state, sees, awareness }) => state !== "chase" && sees.length > 0 && awareness > 0.4;
  const { id, time, awareness } = firstGuard(7, isLooking);
  const { page } = await inspect(context, "game=hunt&seed=7", time, id);
  const [, shown] = /chase: .*awareness.* ([\d.]+) of 1/.exec(await panel(page).innerText());
  expect(Number(shown)).toBeCloseTo(awareness, 1);
});

test("a guard who is knocked out shows as that, and gives no other reason", async (context) => {
  const tab = await open(context, "game=none");
  const { page, pass } = tab;
  await startOwnWorld(tab);
  await pass(0.2);
  await page.evaluate(() => window.game.suspend("guard-1"));
  await pass(0.2);
  await page.evaluate(() => window.game.inspector.select("guard-1"));
  expect(await chosen(page)).toBe("guard-1 · suspended");
  expect(await page.getByRole("note", { name: "Why" }).locator("strong, li").allTextContents()).toEqual([
    "suspended",
    expect.stringMatching(/^the game knocked it out/),
  ]);
});

test("a survivor who is rescued shows as that", async (context) => {
  const { page, pass } = await inspect(context, "game=evac&seed=7", 1);
  const list = page.getByLabel("NPC", { exact: true });
  await press(page, "Play");
  const rescued = list.locator("option", { hasText: "rescued" });
  for (let second = 0; second < 30 && (await rescued.count()) === 0; second++)
    await pass(1, FRAMES_PER_SECOND);
  await choose(page, await rescued.first().getAttribute("value"));
  expect(await why(page)).toMatch(/^rescued/);
});

test.for([
  ["hunt", 7, 24],
  ["isle", 2, 30],
])(
  "in %s, the panel names places and things, and shows no made-up id",
  async ([game, seed, seconds], context) => {
    const { page } = await inspect(context, `game=${String(game)}&seed=${String(seed)}`, seconds);
    const text = await panel(page).innerText();
    expect(text).toMatch(/ (in|at|by) the \w+/);
    expect(text).not.toMatch(/\b(hiding-place|door|room|berry|grove|shade|pond)[- ]\d|\btick \d/);
  },
);
