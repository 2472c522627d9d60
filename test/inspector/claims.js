// What each reason in the inspector claims, as a test of the facts of a tick. The facts come from the NPCs' public
// fields and from the step's inputs and events, and never from the trace.
import { distance } from "earshot";

const PLACE = String.raw`\((-?[\d.]+), (-?[\d.]+)(?:, -?[\d.]+)?\)`;
/** A place is given as its cell, and those who are seen have moved on by the end of the tick. In cells. */
const NEAR = 1.8;
const ROLES = {
  "was picked to search": "searcher",
  "was picked to cover an exit": "exit-cover",
  "was picked to give chase": "chaser",
  "was picked to cut the target off": "flanker",
  "keeps its post, and leaves it to others": "sentry",
};

const isAt = (point, x, y) => Math.hypot(point.x - x, point.y - y) < NEAR;
const isAbout = (said, actual, within = 0.011) => Math.abs(Number(said) - actual) <= within;
const nameOf = ({ target }) => target ?? "somebody";
const spoke = ({ lately }, id) =>
  lately(
    0.2,
    ({ events }) =>
      !events || events.some(({ agent, type }) => agent === id && /called|said|bark|reported/.test(type)),
  );

/** Each is a pattern, and a test that is given the agent's facts, those of the tick, and the pattern's groups. */
export const WORLD_CLAIMS = {
  "nothing amiss": [/^(?:saw|it sees) nothing amiss in (.+)$/, (me, _, id) => me.sees.includes(id)],
  sight: [
    RegExp(`^(?:saw|bumped into) (.+) at ${PLACE}$`),
    (me, { lately, ids, agents }, who, x, y) => {
      const isNamed = (id) => `${who} `.startsWith(`${id} `);
      const id = me.sees.find(isNamed);
      // The game may have killed it, and had it forgotten, in the same step.
      if (id === undefined) return [...ids].some((each) => isNamed(each) && !agents.has(each));
      return lately(0.04, ({ places }) => !places.has(id) || isAt(places.get(id), x, y));
    },
  ],
  "own sight": [/^a target is in sight$/, (me) => me.sees.length > 0],
  "no sight": [/^(?:it sees no target|only when a target is in sight)$/, (me) => me.sees.length === 0],
  radio: [
    /^was told by (.+?), who (.+)$/,
    (me, tick, id, clause) =>
      id !== me.id && tick.agents.get(id).faction === me.faction && tick.holds(tick.agents.get(id), clause),
  ],
  word: [
    /^(?:was (?:told|asked) by (?!the director|the game)(.+?) (?:that|to look) |heard (?:a call for help|gossip) from ([^(]+?)(?: \(|$))/,
    (me, tick, teller, caller) =>
      (teller ?? caller) !== me.id && tick.ids.has(teller ?? caller) && spoke(tick, teller ?? caller),
  ],
  hearing: [
    /^heard a noise \((.+?)\)/,
    (_, { lately }, kind) =>
      lately(0.6, ({ noises }) => !noises || noises.some((noise) => noise.kind === kind)),
  ],
  evidence: [
    RegExp(`^found (?!nowhere).+ at ${PLACE}$`),
    (_, { objects }, x, y) => !objects || objects.some(({ position }) => isAt(position, x, y)),
  ],
  awareness: [
    /^its awareness of (.+?) is ([\d.]+) of 1\b/,
    (me, _, id, level) =>
      me.sees.includes(id) && level < 1 && level <= me.awareness + 1e-9 && isAbout(level, me.meters.get(id)),
  ],
  fear: [
    /^its fear is ([\d.]+) of 1$/,
    (me, { lateFrights }, level) => {
      const late = lateFrights.get(me.id) ?? 0;
      return (late > 0 || me.paralysis === null) && isAbout(level, me.fear - late);
    },
  ],
  paralysis: [/^(?:it is paralysed by fear|its fear is full)$/, (me) => me.paralysis !== null],
  range: [
    /^(.+) is (?:only )?([\d.]+) cells off/,
    (me, _, id, cells) =>
      isAbout(cells, distance(me.position, me.tracks.find(({ target }) => target === id).lastKnown), 0.4),
  ],
  belief: [
    /^thinks (.+) is most likely/,
    (me, _, id) => me.tracks.some((track) => track.isHunted && nameOf(track) === id),
  ],
  lead: [/^thinks (.+) may be/, (me, _, id) => me.lead !== null && (me.lead.target ?? "something") === id],
  "no lead": [/^it has nothing to look into$/, (me) => me.lead === null],
  "no hunt": [
    /^no hunt is on$/,
    (me) => !me.tracks.some(({ isHunted }) => isHunted) || me.kind === "monster",
  ],
  "just lost": [
    /^(.+) has only just gone out of sight$/,
    (me, { lately }, id) =>
      lately(2, ({ agents }) =>
        [...agents.values()].some((mate) => mate.faction === me.faction && mate.sees.includes(id)),
      ),
  ],
  picked: [
    RegExp(`^(${Object.keys(ROLES).join("|")})$`),
    (me, _, words) =>
      me.role === ROLES[words] && me.kind !== "monster" && !["flee", "afraid"].includes(me.state),
  ],
  partner: [/^was picked to back up (.+)$/, (me, { ids }, id) => me.role === "partner" && ids.has(id)],
  role: [/^(?:its role is (.+)|it has no role)$/, (me, _, role = null) => me.role === role],
  rung: [/^it is (\w+), and not in a crisis$/, (me, _, alert) => me.alert === alert && alert !== "crisis"],
  ladder: [/^went from \w+ to (\w+)$/, (me, _, alert) => me.alert === alert],
  talk: [
    /^(?!nobody)(.+) is talking to it$/,
    (me, { lately }, id) => lately(0.05, ({ agents }) => agents.get(me.id).partner === id),
  ],
  footage: [/^is about to report (.+) at /, (me, _, id) => me.footage?.target === id],
  hunger: [/ at (\d+)% hunger$/, (me, _, hunger) => isAbout(hunger / 100, me.hunger)],
  thing: [
    RegExp(`^(?:sensed|remembers) (.+) at ${PLACE}$`),
    (me, _, name, x, y) =>
      me.known.some(({ id, kind, position }) => [id, `the ${kind}`].includes(name) && isAt(position, x, y)),
  ],
  goal: [
    /^(?:drew )?"([^":]+)[^"]*".* \(worth /,
    (me, _, goal) => me.kind === "follower" || me.goal === null || me.goal.name === goal,
  ],
  "knocked out": [/^the game knocked it out$/, (me) => me.suspended],
};

const likeliest = ({ chances }) => Object.values(chances).toSorted((a, b) => b - a);
const isInRoom = ({ spot, player }) => player?.room === spot.room;

export const STALKER_CLAIMS = {
  "stalker's sight": [
    /^saw the player$/,
    (me) => me.player === undefined || isInRoom(me) || me.passing !== null,
  ],
  "stalker's blindness": [
    /^it does not see the player$/,
    (me) => !isInRoom(me) || me.passing !== null || me.wasPassing,
  ],
  "stalker's belief": [
    /^(\d+)% of its belief is in/,
    (me, _, share) => isAbout(share / 100, likeliest(me)[0]),
  ],
  "stalker's certainty": [
    /^its certainty of one room is ([\d.]+) of ([\d.]+)$/,
    (me, { lately }, level, needed) =>
      Number(needed) === me.options.stalkAt &&
      lately(0.25, ({ agents }) => {
        const [first, second] = likeliest(agents.get(me.id));
        return isAbout(level, first - second);
      }),
  ],
  "stalker's range": [
    /^the player is ([\d.]+) m off, and it attacks within ([\d.]+)$/,
    (me, _, metres, range) =>
      isAbout(range, me.engageRange, 0.06) &&
      (!me.player || isAbout(metres, Math.abs(me.player.x - me.spot.x), 0.3)),
  ],
};

/** An actor decides before anybody moves, so these go by where they all stood as the tick began. */
const inRange = ({ from, range }, place) => place !== null && distance(from, place) <= range + 1e-9;
const stoodAt = ({ agents }, kind, x, y) =>
  [...agents.values()].some(({ was, from }) => was === kind && from.x - 0.5 === +x && from.y - 0.5 === +y);

export const HORDE_CLAIMS = {
  vehicle: [
    RegExp(`^it sees the vehicle at ${PLACE}`),
    (me, { vehicle }, x, y) => inRange(me, vehicle) && isAt(vehicle, x, y),
  ],
  "no vehicle": [/^it does not see the vehicle$/, (me, { vehicle }) => !inRange(me, vehicle)],
  survivor: [
    RegExp(`^it sees (?:a survivor|its target) at ${PLACE}`),
    (me, tick, x, y) => inRange(me, { x: +x + 0.5, y: +y + 0.5 }) && stoodAt(tick, "survivor", x, y),
  ],
  zombie: [
    /^it sees a zombie ahead$/,
    (me, { agents }) => [...agents.values()].some(({ was, from }) => was === "zombie" && inRange(me, from)),
  ],
  rescued: [/^it boarded the vehicle$/, (me) => me.state === "rescued"],
  caught: [/^it was a (\w+), and was caught$/, (me, _, kind) => me.was === kind && me.state !== kind],
};
