// What the site holds, and the order of its menu.
import { pagesUnder } from "../test/docs/markdown.js";

const MANUAL = `start phaser levels guards stealth world monster civilians companions horde haunted-house
  kinds deciders parts 3d three debug tune saves ship performance contributing`.split(/\s+/);

/** Markdown pages, by their paths from the repository's root. */
export const PAGES = {
  Manual: [...MANUAL.map((name) => `docs/${name}.md`), "CHANGELOG.md"],
  Games: pagesUnder("games"),
  "Formats and commands": [...pagesUnder("apps"), ...pagesUnder("src")],
  Benchmarks: pagesUnder("bench"),
};

/** The reference's subjects. An export belongs to the last one whose pattern matches its file under src/. */
export const SUBJECTS = {
  "Maths, options and traces": /^core\//,
  Grids: /^space\/(grid|zones|layered)\/|^space\/space/,
  "Paths and positions": /^space\/(paths|positions)\//,
  "Sight and sound": /^sense\/|^space\/(sight|sound)\/|^core\/percept/,
  "Belief and search": /^believe\//,
  "Trees and state machines": /^decide\//,
  "Scripts, utility and planning": /^decide\/(scripts|utility|planning)\/|^core\/(scoring|curves)/,
  "Your own kind": /^world\//,
  "The world":
    /^world\/(world|step|roster|spawn|tune|factions|events|options|agent-view|time-of-day)\.|^world\/save\/|forget-target/,
  "Guards and cameras": /^npcs\/(guards|camera)\//,
  "The monster and its pacing": /^npcs\/monster\/|^direct\/pacing\//,
  Civilians: /^npcs\/bystanders\//,
  "Followers and companions": /^npcs\/(follower|companion)\//,
  "The horde": /^npcs\/horde\/|^space\/bits\/|^direct\/terrain\//,
  "Rooms and the stalker": /^npcs\/(stalker|predator)\/|^(space|believe)\/rooms\/|^sense\/room-/,
  "House and level directors": /^direct\/(?!pacing|terrain)/,
  Levels: /^levels\//,
  "3D levels": /^mesh\//,
  Playtests: /^playtest\//,
  Recordings: /^playtest\/recording\//,
  "Tuning to a win rate": /^playtest\/tuning\//,
  "The inspector": /^inspector\/|^core\/tuning/,
};

/** The subjects that most games need come first. The others follow in the order above, and the maths comes last. */
const FIRST = [
  "The world",
  "Guards and cameras",
  "The monster and its pacing",
  "Civilians",
  "Followers and companions",
  "Grids",
  "Your own kind",
];
const [MATHS, ...OTHERS] = Object.keys(SUBJECTS);
export const SUBJECT_ORDER = [...new Set([...FIRST, ...OTHERS, MATHS])];

/** Words that readers search for, by the page that answers them in other words or only in passing. */
export const KEYWORDS = {
  "docs/debug.md": "debug draw gizmos vision cone",
  "docs/guards.md": "footsteps",
  "docs/kinds.md": "custom kind faction",
  "docs/levels.md": "add door",
  "docs/stealth.md": "add door footsteps",
};
