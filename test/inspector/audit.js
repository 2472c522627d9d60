// Listens to some NPCs as the inspector does, and checks all that it would say against the facts of each tick.
import { ABOARD, actAs, tracksOf, tuneHorde } from "earshot";
import { addNote, createHistory, settleHistory } from "../../src/inspector/history/history.ts";
import { explain } from "../../src/inspector/why.ts";
import { HORDE_CLAIMS, STALKER_CLAIMS, WORLD_CLAIMS } from "./claims.js";

/** The ids that counters make up for things, and a body's id in `hunt`. Agents go by their ids, as the list of NPCs does. */
const MADE_UP =
  /\b(?:hiding-place|locker|door|light|room|stand|berry|fruit|tree|grove|shell|shade|pond|nest)[- ]\d|\w at \d+\b|did: |undefined|NaN|""/;

/**
 * Gives `check(time, given)`, to call after each step. `given` is what is known of the step: its `events`, `noises`,
 * `targets` and `objects`, or the stalker's `player`. An agent is checked when its state changes, and every `stride` steps.
 */
export function audit(npc, stride = 1) {
  const history = createHistory(4e6);
  const [ticks, notes, ids, faults, checked] = [[], [], new Set(), [], new Map()];
  const [read, claims] = npc.actors
    ? [readHorde, HORDE_CLAIMS]
    : npc.spot
      ? [readStalker, STALKER_CLAIMS]
      : [readWorld, WORLD_CLAIMS];
  npc.onTrace = ({ agent, saysByCell, ...note }) =>
    agent && notes.push([agent, { ...note, says: saysByCell ?? note.says }]);
  const count = (name) => checked.set(name, (checked.get(name) ?? 0) + 1);

  function isTrue(tick, me, text) {
    const name = Object.keys(claims).find((each) => claims[each][0].test(text));
    if (!name) return true;
    count(name);
    return claims[name][1](me, tick, ...claims[name][0].exec(text).slice(1));
  }

  function record(time, given) {
    const index = ticks.length;
    const tick = { time, ids, ...given, ...read(npc, ticks.at(-1), given) };
    tick.holds = (me, text) => isTrue(tick, me, text);
    tick.lately = (seconds, test) => {
      for (let i = index; i >= 0 && ticks[i].time >= time - seconds; i--) if (test(ticks[i])) return true;
      return false;
    };
    for (const id of tick.agents.keys()) ids.add(id);
    return ticks.push(tick);
  }

  function checkAgent(id, moment) {
    const { doing, because, whyNot } = explain(moment);
    const blame = (fault) => faults.push(`${id} at ${moment.time.toFixed(2)} s, in "${doing}": ${fault}`);
    const now = ticks.at(-1);
    const me = now.agents.get(id);
    const isOut = !me || ["suspended", "rescued"].includes(me.state);
    const state = me?.shown ?? me?.state ?? "removed";
    count(isOut ? `shown as ${state}` : `kind ${me.kind}`);
    if (isOut ? doing !== state : !`${doing} (`.startsWith(`${state} (`)) blame(`its state is ${state}`);
    if (isOut && whyNot.length + because.length !== 1) blame("it is out of action, and still gives reasons");
    if (!me) return;

    const senses = moment.reports.flatMap(({ time, notes }) =>
      notes
        .filter(({ stage }) => stage === "sensed")
        .map(({ says, label }) => ({ text: says ?? label, time })),
    );
    const reasons = whyNot.flatMap(({ reason, time }) => reason.split("; ").map((text) => ({ text, time })));
    for (const { text, time } of [...because, ...reasons, ...senses]) {
      const tick = ticks.findLast((each) => each.time <= (time ?? moment.time));
      if (!tick.holds(tick.agents.get(id), text)) blame(`"${text}" is false`);
    }
    const said = because.map(({ text }) => text);
    const listed = moment.reports.flatMap(({ notes }) => notes.flatMap(({ says }) => says ?? []));
    for (const text of [
      doing,
      ...said,
      ...listed,
      ...whyNot.map(({ option }) => option),
      ...[...reasons, ...senses].map(({ text }) => text),
    ])
      if (MADE_UP.test(text)) blame(`"${text}" has an id in it`);
    if (new Set(said).size < said.length) blame("it says a thing twice");
    if (whyNot.some(({ option }) => option === state))
      blame("it says why it is not in the state that it is in");
    if (me.tracks && !isOut) checkHunter(me, said, whyNot, senses, blame);
  }

  /** What must be said, as against what must not. */
  function checkHunter(me, said, whyNot, senses, blame) {
    if ((me.isHunting || me.lead) && senses.length === 0)
      blame("it is after somebody, and has sensed nothing");
    if (me.state === "chase" && !me.hasSeen) {
      count("chases on hearsay");
      if (!said.some((text) => text.startsWith("was told by"))) blame("it does not say who told it");
    }
    const chase = whyNot.find(({ option }) => option === "chase");
    if (chase && me.sees.some((id) => me.meters.has(id)) && !/amiss|not hunt/.test(chase.reason)) {
      count("looks and does not chase");
      if (!/[\d.]+ of 1/.test(chase.reason)) blame(`"${chase.reason}" does not give its awareness`);
    }
    for (const id of me.sees)
      if (said.filter((text) => text.startsWith(`thinks ${id} `)).length > 1)
        blame(`it says twice where ${id} is`);
  }

  let steps = 0;
  record(0, {});
  return {
    faults,
    checked,
    check(time, given = {}) {
      const before = ticks.at(-1);
      const speakers = new Set(notes.map(([agent]) => agent));
      const lateFrights = frightsAfterDeciding(notes);
      for (const [agent, note] of notes.splice(0)) addNote(history, agent, time, note);
      settleHistory(history);
      // A step with no tick in it is still the time of its inputs.
      if (speakers.size === 0) return void before.noises?.push(...(given.noises ?? []));
      record(time, { ...given, lateFrights });
      steps++;
      for (const [id, { latest }] of history.lives)
        if (steps % stride === 0 || before.agents.get(id)?.state !== ticks.at(-1).agents.get(id)?.state)
          checkAgent(id, latest);
    },
  };
}

/** How much fear the game gave each agent after the agent had decided, as `station` does when a bullet lands. */
function frightsAfterDeciding(notes) {
  const rises = new Map();
  for (const [agent, { nodes, part, values }] of notes) {
    if (nodes) rises.set(agent, 0);
    else if (part === "fear" && rises.has(agent)) rises.set(agent, rises.get(agent) + (values?.rise ?? 0));
  }
  return rises;
}

function readWorld(world, before, { targets = [] }) {
  const agents = new Map();
  for (const view of world.agents) {
    const old = before?.agents.get(view.id);
    const { contacts, lead } = actAs(world, view.id, ({ agent }) => agent);
    agents.set(view.id, {
      ...view,
      // A bystander goes by its rung.
      shown: "temperament" in view && !view.suspended ? view.alert : view.state,
      meters: new Map(contacts.map(({ target, level }) => [target, level])),
      tracks: tracksOf(world, view.id).map(({ target, isHunted, lastKnown }) => ({
        target,
        isHunted,
        lastKnown,
      })),
      known: view.known?.map((thing) => ({ ...thing })),
      lead,
      hasSeen: old?.hasSeen || view.sees.length > 0,
    });
  }
  return { agents, places: new Map([...world.agents, ...targets].map(({ id, position }) => [id, position])) };
}

function readStalker(stalker, before, { player }) {
  const wasPassing = Boolean(before?.agents.get("stalker").passing);
  return {
    agents: new Map([["stalker", { ...stalker, id: "stalker", kind: "stalker", player, wasPassing }]]),
  };
}

function readHorde(horde, before, { removed = [] }) {
  const { actors, kinds, vehicle } = horde;
  const options = tuneHorde(horde);
  const agents = new Map();
  actors.kind.forEach((index, id) => {
    const old = before?.agents.get(String(id));
    if (index === ABOARD && (removed.includes(id) || (before && !old))) return;
    const state = index === ABOARD ? "rescued" : kinds[index];
    const position = { x: actors.x[id] + 0.5, y: actors.y[id] + 0.5 };
    const was = old?.state ?? state;
    const from = old?.position ?? {
      x: position.x - [1, 0, -1, 0, 0][actors.step[id]],
      y: position.y - [0, 1, 0, -1, 0][actors.step[id]],
    };
    agents.set(String(id), { id, kind: state, state, was, position, from, range: options[`${was}Range`] });
  });
  return { agents, vehicle };
}
