import { checkList, checkObject } from "../../core/checks.js";
import { InputError, quote, within } from "../../core/input-error.js";
import type { Point } from "../../core/point.js";
import { type CameraKind, cameraKind, type CameraState } from "../../npcs/camera/camera-kind.js";
import { type GuardKind, guardKind, type GuardState } from "../../npcs/guards/guard-kind.js";
import { isInside } from "../../space/grid/cells.js";
import type { RouteStop } from "../../space/paths/route-stop.js";
import {
  addAgent,
  addAgents,
  type AgentSpec,
  createWorld,
  type Kinds,
  type World,
  type WorldSpec,
} from "../../world/index.js";
import type { Definition } from "../../world/kind.js";
import { ownOptionsOf } from "../../world/spawn.js";
import { readKinds } from "../../world/world.js";
import { refuseAt } from "../files/place.js";
import { placeOf, sayKinds } from "../markers/describe-marker.js";
import { checkLevel, readGuard, walkersOf } from "./guards-of.js";
import { isZoneKind, roleOf } from "../markers/kinds.js";
import type { Level, Marker } from "../level.js";
import { type MarkerData, settingsOn } from "./marker-settings.js";
import { propertyOf, textOf } from "../markers/properties.js";
import { isDecimal, isMistyped, listNames, plainWord } from "../markers/words.js";

/** Those that `worldOf` uses when it is given none. A level with no cameras gets only `guard`. */
export type LevelKinds = {
  guard: GuardKind<MarkerData, GuardState>;
  camera: CameraKind<MarkerData, CameraState>;
};

type Definitions = ReadonlyMap<string, Definition>;

/** Either of these properties may name a marker's kind of agent, as in "guard kind=sniper" or "npc type=cook". */
const KIND_PROPERTIES = ["kind", "type"];

/**
 * Creates a world with an agent for each marker whose kind is the id of one of `spec.kinds`, and any more in
 * `spec.agents`. Without `kinds`, it creates guards, and cameras that report to them. A level that gives no agent is
 * refused, unless `spec.agents` is given. A kind that gets no agent is refused if its id looks like a misspelling of an
 * unused marker's kind, and so is a marker whose `kind` or `type` property looks like a misspelling of an id.
 *
 * A marker's property that names its `faction`, or an option or a field of its kind, sets that for the agent. The other
 * properties become its `data`.
 */
export function worldOf<Of extends Kinds = LevelKinds>(
  level: Level,
  spec: Partial<WorldSpec<Of>> = {},
): World<Of> {
  checkLevel(level);
  checkObject("worldOf's second argument", spec);
  const { kinds = usualKinds(level), agents: others = [], factions } = spec as Partial<WorldSpec>;
  checkList("agents", others);
  const definitions = readKinds(kinds);
  const factionIds = Object.keys(factions ?? kinds);

  checkStatedKinds(level, definitions);
  const walkers = walkersOf(level, (marker) => {
    const kind = namedKind(marker, definitions);
    if (marker.kind === "guard" || (kind && definitions.get(kind)!.name === "guard")) return "guard";
    return kind ? "other" : undefined;
  });
  const marked = walkers.flatMap(({ marker, route }) =>
    within(placeOf(level, marker), () => {
      const kind = namedKind(marker, definitions) ?? kindOfGuards(definitions);
      return kind
        ? [{ marker, spec: readAgent(marker, route, kind, definitions.get(kind)!, factionIds) }]
        : [];
    }),
  );
  const usedKinds = new Set([...marked.map(({ spec }) => spec), ...others].map((agent) => agent?.kind));
  const usedMarkers = new Set(marked.map(({ marker }) => marker));
  checkKindSpelling(
    level,
    [...definitions.keys()].filter((id) => !usedKinds.has(id)),
    level.markers.filter((marker) => !usedMarkers.has(marker)),
  );
  if (marked.length === 0 && !spec.agents) refuseEmpty(level, [...definitions.keys()]);
  const create = (agents: readonly AgentSpec[]): World =>
    createWorld(level.grid, { exits: exitsOf(level), ...spec, kinds, agents });
  return populate(level, marked, others, create) as unknown as World<Of>;
}

/**
 * Gives `create` all the agents at once, because a kind's `setUp` goes by where they start. If that is refused, they
 * are added one at a time, so that the error names the marker.
 */
export function populate<Made extends World>(
  level: Level,
  marked: readonly { readonly marker: Marker; readonly spec: AgentSpec }[],
  others: readonly AgentSpec[],
  create: (agents: readonly AgentSpec[]) => Made,
): Made {
  try {
    return create([...marked.map(({ spec }) => spec), ...others]);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const world = create([]);
    for (const { marker, spec } of marked) within(placeOf(level, marker), () => addAgent(world, spec));
    addAgents(world, others);
    throw error;
  }
}

export function exitsOf({ grid, markers }: Level): Point[] {
  return markers.flatMap(({ kind, position }) =>
    kind === "exit" && isInside(grid, position) ? position : [],
  );
}

function usualKinds({ markers }: Level): Kinds {
  return {
    guard: guardKind(),
    ...(markers.some(({ kind }) => kind === "camera") && { camera: cameraKind() }),
  };
}

/** The one of some ids that an author meant by a word, however it was typed. */
function idOf(word: unknown, ids: readonly string[]): string | undefined {
  if (typeof word !== "string") return undefined;
  return ids.includes(word) ? word : ids.find((id) => plainWord(id) === plainWord(word));
}

function namedKind(marker: Marker, definitions: Definitions): string | undefined {
  return kindWordsOn(marker)
    .map((word) => idOf(word, [...definitions.keys()]))
    .find((id) => id !== undefined);
}

/** The words that may name a marker's kind of agent. */
function kindWordsOn(marker: Marker): string[] {
  return [...statedKinds(marker), marker.kind];
}

/** A door, a light or loot is never an agent, whatever its `kind` property says. */
function statedKinds(marker: Marker): string[] {
  const role = roleOf(marker.kind);
  const mayChoose = role === undefined || role === "guard" || role === "route";
  const stated = mayChoose ? KIND_PROPERTIES.map((name) => propertyOf(marker, name)) : [];
  return stated.filter((word) => typeof word === "string");
}

/** Only a marker that is a guard, or whose like are agents, is refused. Any other word is the game's own. */
function checkStatedKinds(level: Level, definitions: Definitions): void {
  const ids = [...definitions.keys()];
  const agentKinds = new Set(
    level.markers.flatMap((each) => (namedKind(each, definitions) ? each.kind : [])),
  );
  for (const marker of level.markers) {
    const words = statedKinds(marker);
    const isAgent = roleOf(marker.kind) === "guard" || agentKinds.has(marker.kind);
    if (!isAgent || words.some((word) => idOf(word, ids))) continue;
    for (const word of words) {
      const meant = ids.find((id) => isMistyped(word, id) && !idOf(marker.kind, [id]));
      if (meant !== undefined)
        refuseAt(
          placeOf(level, marker),
          `"kinds" has no ${quote(word)}. Did you mean ${quote(meant)}? If the word is your own, give its property another name.`,
        );
    }
  }
}

/** A kind may have no marker, since a game can add its agents later. So only a likely misspelling is refused. */
function checkKindSpelling(
  level: Level,
  unusedKinds: readonly string[],
  unusedMarkers: readonly Marker[],
): void {
  const words = unusedMarkers
    .filter(({ kind }) => (roleOf(kind) ?? "guard") === "guard" && !isZoneKind(kind))
    .flatMap(kindWordsOn);
  for (const id of unusedKinds) {
    const meant = words.find((word) => isMistyped(id, word));
    if (meant === undefined) continue;
    throw new InputError(
      `${level.name}: No marker has the kind ${quote(id)}, and "kinds" has nothing for the markers of kind ${quote(meant)}. ` +
        `Did you mean ${quote(meant)}? Spell both alike, or rename one if they are different things.`,
    );
  }
}

/** For a guard or a route that names no kind. A world with no kind of guard leaves it out. */
function kindOfGuards(definitions: Definitions): string | undefined {
  if (definitions.has("guard")) return "guard";
  const ids = [...definitions].filter(([, { name }]) => name === "guard").map(([id]) => id);
  if (ids.length <= 1) return ids.at(0);
  throw new InputError(`It could be any of ${listNames(ids)}. Give it a property "kind" that says which.`);
}

function readAgent(
  marker: Marker,
  route: RouteStop[],
  kind: string,
  definition: Definition,
  factionIds: readonly string[],
): AgentSpec {
  const { fields = [] } = definition.spec;
  const { facing, ...body } = readGuard(marker, route);
  const faction = textOf(marker, "faction");
  const naming = KIND_PROPERTIES.filter((name) => idOf(propertyOf(marker, name), [kind]));
  return {
    ...body,
    // With nothing to go by, the kind chooses the facing.
    ...((body.route || propertyOf(marker, "facing") !== undefined) && { facing }),
    kind,
    faction: idOf(faction, factionIds) ?? faction,
    ...Object.fromEntries(fields.flatMap((name) => fieldOn(marker, name))),
    ...settingsOn(marker, ownOptionsOf(definition), ["faction", ...naming, ...fields]),
  };
}

/** A field declares no type, so a number that was typed as text is taken for a number. */
function fieldOn(marker: Marker, name: string): [string, unknown][] {
  const value = propertyOf(marker, name);
  if (value === undefined) return [];
  return [[name, typeof value === "string" && isDecimal(value.trim()) ? Number(value) : value]];
}

function refuseEmpty(level: Level, ids: readonly string[]): never {
  throw new InputError(
    `${level.name}: It has no marker for any of the kinds ${listNames(ids)}. ${sayKinds(level)}Add one, or give your word for it ` +
      `when you load the level, as in { markers: { Enemy: ${quote(ids[0])} } }. For a world that starts empty, pass { agents: [] }.`,
  );
}
