// Who hunts, fears, reports and trusts whom, and what is expected of each faction by those who search for it.
import { OCCUPANCY_OPTIONS } from "../believe/occupancy/model.js";
import { checkChoice, checkFields, checkNumber, checkObject, checkText, checkTexts } from "../core/checks.js";
import { InputError, quote } from "../core/input-error.js";
import { isOneSlip } from "../core/near-miss.js";
import type { Grid } from "../space/grid/grid.js";
import { checkPasses } from "../space/grid/restrictions.js";
import { checkKeys } from "./movement/placing.js";

/** The faction of a target that is given none. */
export const PLAYER = "player";

/**
 * How a faction treats other factions. Each field is a list of faction ids.
 *
 * An agent has one alert ladder for each faction that it hunts, fears or reports. So a call about a monster does not
 * make the player a suspect. A faction that it fears, or that hunts its own, is recognised at any alert level.
 */
export interface Relations {
  /** The factions that it chases and searches for. A member whose kind has no belief reports them instead. */
  readonly hunts: readonly string[];
  /** The factions that it recognises on sight and runs from. A civilian also fears any faction that hunts its own. */
  readonly fears: readonly string[];
  /** The factions whose crimes it calls out about. */
  readonly reports: readonly string[];
  /**
   * The factions whose word it takes, and whose noises and doors are not evidence. Trust goes one way, so list it on
   * both sides. Members trust each other, unless the faction hunts itself.
   */
  readonly allies: readonly string[];
}

/**
 * What searchers expect of a faction's members, whatever those can really do. The speeds and `opensDoors` default to
 * the searcher's `targetRunSpeed`, `targetWalkSpeed` and `targetOpensDoors`.
 */
export interface Profile {
  /** In cells a second. */
  readonly runSpeed?: number;
  readonly walkSpeed?: number;
  /** Whether they get into hiding places. By default, the player does, and so does a faction that neither hunts nor is feared. */
  readonly hides?: boolean;
  readonly opensDoors?: boolean;
  /** The keys that they are taken to have. */
  readonly keys?: readonly string[];
  /** The passes that they are taken to have. By default the player has every pass, and other factions none. */
  readonly passes?: readonly string[];
}

/**
 * Describes a faction for `createWorld`. The faction "player" always exists, and so does any faction that another one
 * names. An agent may be in the player's faction, as a pet is.
 */
export interface FactionSpec extends Partial<Relations> {
  /** Whether its members who have a belief all know what one knows, as if by radio. */
  readonly sharedBelief?: boolean;
  /** What searchers expect of its members, such as how fast they run and whether they hide. */
  readonly profile?: Profile;
}

export interface Faction extends Relations {
  readonly id: string;
  /** Null leaves it to each kind. */
  readonly sharedBelief: boolean | null;
  profile: Profile;
}

const RELATIONS = ["hunts", "fears", "reports", "allies"] as const;

export function factionOf(id: string, spec: FactionSpec = {}): Faction {
  const { hunts = [], fears = [], reports = [], allies = [], sharedBelief = null, profile = {} } = spec;
  return {
    id,
    hunts: [...hunts],
    fears: [...fears],
    reports: [...reports],
    allies: [...allies],
    sharedBelief,
    profile: {
      ...profile,
      keys: [...(profile.keys ?? [])],
      ...(profile.passes && { passes: [...profile.passes] }),
    },
  };
}

/** Checks a world's factions. The player's, and any that is only named by another, are added with no relations. */
export function readFactions(grid: Grid, specs: Readonly<Record<string, FactionSpec>>): Faction[] {
  checkObject("factions", specs);
  const declared = [...new Set([...Object.keys(specs), PLAYER])];
  const named = Object.entries(specs).flatMap(([id, spec]) => checkFaction(grid, id, spec, declared));
  const ids = [...new Set([...declared, ...named])].sort();
  return ids.map((id) => factionOf(id, Object.hasOwn(specs, id) ? specs[id] : {}));
}

/** Returns the factions that it names. */
function checkFaction(grid: Grid, id: string, spec: FactionSpec, declared: readonly string[]): string[] {
  checkText("The name of a faction", id);
  const name = `factions.${id}`;
  checkObject(name, spec);
  checkFields(`field of ${name}`, spec, [...RELATIONS, "sharedBelief", "profile"]);
  const { sharedBelief = false, profile = {}, allies = [] } = spec;
  checkChoice(`${name}.sharedBelief`, sharedBelief, [true, false]);
  checkProfile(grid, `${name}.profile`, profile);
  checkTexts(`${name}.allies`, allies);
  return RELATIONS.flatMap((relation) => {
    const { [relation]: others = [] } = spec;
    checkTexts(`${name}.${relation}`, others);
    for (const other of others) {
      const meant = !declared.includes(other) && declared.find((known) => isOneSlip(other, known));
      if (meant)
        throw new InputError(
          `Unknown faction in ${name}.${relation}: ${quote(other)}. Did you mean ${quote(meant)}? If not, add it to factions.`,
        );
      if (relation !== "allies" && allies.includes(other))
        throw new InputError(`${name} both ${relation} ${quote(other)} and is its ally. Choose one.`);
    }
    return others;
  });
}

function checkProfile(grid: Grid, name: string, profile: Profile): void {
  checkObject(name, profile);
  checkFields(`field of ${name}`, profile, [
    "runSpeed",
    "walkSpeed",
    "hides",
    "opensDoors",
    "keys",
    "passes",
  ]);
  const { targetRunSpeed: run, targetWalkSpeed: walk } = OCCUPANCY_OPTIONS;
  const {
    runSpeed = run.default,
    walkSpeed = walk.default,
    hides = true,
    opensDoors = true,
    keys = [],
    passes = [],
  } = profile;
  checkNumber(`${name}.runSpeed`, runSpeed, run.min, run.max);
  checkNumber(`${name}.walkSpeed`, walkSpeed, walk.min, walk.max);
  checkChoice(`${name}.hides`, hides, [true, false]);
  checkChoice(`${name}.opensDoors`, opensDoors, [true, false]);
  checkKeys(grid, `${name}.keys`, keys);
  checkPasses(grid, `${name}.passes`, passes);
}

/** A faction that hunts its own members does not trust them. */
export function trusts({ id, allies, hunts }: Faction, other: string): boolean {
  return other === id ? !hunts.includes(id) : allies.includes(other);
}

/** Which of two parts a kind has. One with a ladder and no belief is a civilian. */
type Parts = Readonly<Record<"ladder" | "belief", boolean>>;

/** The factions that a member fears. A civilian also fears any other that hunts its own, unless that is an ally. */
export function fearedBy({ id, fears, allies }: Faction, has: Parts, all: readonly Faction[]): string[] {
  const hunters = has.ladder && !has.belief ? all.filter(({ hunts }) => hunts.includes(id)) : [];
  const enemies = hunters
    .map((hunter) => hunter.id)
    .filter((other) => other !== id && !allies.includes(other));
  return [...new Set([...fears, ...enemies.sort()])];
}

/** The factions that a member watches for, the most pressing first. */
export function heededBy(faction: Faction, has: Parts, all: readonly Faction[]): string[] {
  return [...new Set([...fearedBy(faction, has, all), ...faction.hunts, ...faction.reports])];
}

export function isExpectedToHide({ id, hunts, profile }: Faction, all: readonly Faction[]): boolean {
  return (
    profile.hides ?? (id === PLAYER || (hunts.length === 0 && !all.some(({ fears }) => fears.includes(id))))
  );
}
