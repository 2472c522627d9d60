import { addBystander, removeBystander, stepCrowd } from "earshot";
import fc from "fast-check";
import { expect, test } from "vitest";
import { stateOf } from "../support/engine.js";
import { TICK } from "../support/squads.js";
import { crowdIn } from "./scenes.js";

const ROOM = ["###A####", "#g.g..g#", "#......B", "#g.g..g#", "########"];
/** Each bubble and animation is named for its script, so that a stale one shows. */
const brief = (name, by) => [
  { say: name, seconds: 0.2, ...by },
  { animate: name, seconds: 0.2, ...by },
];
const SPEC = {
  lingerSeconds: 0.2,
  strollSpeed: 3,
  crisisSeconds: 0.3,
  talkRange: 0,
  callRange: 0,
  activities: [
    { name: "drink", lines: [{ walkTo: "bar" }, ...brief("drink")] },
    {
      name: "chat",
      weight: 4,
      lines: [{ walkTo: "partner" }, ...brief("chat", { by: "partner" }), ...brief("chat")],
    },
    { name: "show", lines: [{ walkTo: "partner" }, { walkTo: "art" }, ...brief("show", { by: "partner" })] },
  ],
  responses: [
    { name: "call", calls: true, weights: { any: 1 }, lines: brief("call") },
    { name: "hide", weights: { any: 1 }, lines: [{ walkTo: "bar" }, ...brief("hide")] },
  ],
};
const PLACE_OF = { drink: "bar", hide: "bar", show: "art" };

/** What is wrong with the crowd now. */
function faultsIn(crowd) {
  const { bystanders } = crowd;
  const { agents, kinds } = stateOf(crowd);
  const { seats, programme } = kinds[0].common;
  const faults = [];
  const byId = (id) => bystanders.find((other) => other.id === id);
  for (const { id, alert, activity, partner, saying, animation } of bystanders) {
    const takesTwo = activity === "chat" || activity === "show";
    if (takesTwo !== (partner !== null)) faults.push(`${id} is at ${activity} with ${partner}`);
    if (partner !== null && byId(partner)?.partner !== id) faults.push(`${id} has been left by ${partner}`);
    if (alert === "crisis" && (takesTwo || activity === "drink"))
      faults.push(`${id} is at ${activity} in a crisis`);
    for (const shown of [saying, animation])
      if (shown !== null && shown !== activity) faults.push(`${id} shows ${shown} during ${activity}`);
  }
  for (const kind of ["bar", "art"]) {
    const users =
      bystanders.filter(({ activity }) => PLACE_OF[activity] === kind).length / (kind === "art" ? 2 : 1);
    const held = agents.flatMap(({ id, memory }) =>
      memory.seats.filter((seat) => programme.places[seats[seat].place].kind === kind).map(() => id),
    );
    if (held.length > users || held.some((holder) => PLACE_OF[byId(holder).activity] !== kind))
      faults.push(`${users} use the ${kind}, and ${held.length} seats are held`);
  }
  return faults;
}

test("whatever interrupts whom, at any tick, places and partners are freed and nothing stale shows", () => {
  const upset = fc.record({
    after: fc.nat(25),
    who: fc.nat(5),
    how: fc.constantFrom("crisis", "removal"),
    isAsItBegins: fc.boolean(),
  });
  const interrupted = new Set();
  fc.assert(
    fc.property(fc.nat(), fc.array(upset, { minLength: 8, maxLength: 8 }), (seed, upsets) => {
      const crowd = crowdIn(ROOM, { ...SPEC, seed, sightAngle: 0, nearRange: 0.3 });
      const step = (input) => {
        const events = stepCrowd(crowd, TICK, input);
        const faults = faultsIn(crowd);
        if (faults.length > 0) throw new Error(faults.join("; "));
        return events;
      };
      for (const { after, who, how, isAsItBegins } of upsets) {
        let victim = crowd.bystanders[who];
        for (let tick = 0; tick < after; tick++) step();
        // The hardest moment is the tick after a conversation begins, when only one of the two has thought about it.
        for (let tick = 0; isAsItBegins && tick < 60; tick++) {
          const began = step().find(({ type, text }) => type === "began" && text === "chat");
          const leader = crowd.bystanders.find(({ id }) => id === began?.bystander);
          if (!leader?.partner) continue;
          victim = who % 2 === 0 ? leader : crowd.bystanders.find(({ id }) => id === leader.partner);
          break;
        }
        interrupted.add(`${how} ${victim.activity}`);
        if (how === "crisis") {
          step({ targets: [{ id: "thief", position: victim.position, acts: ["stealing"] }] });
        } else {
          removeBystander(crowd, victim.id);
          addBystander(crowd, { position: victim.position });
          expect(faultsIn(crowd)).toEqual([]);
        }
      }
      for (let tick = 0; tick < 30; tick++) step();
    }),
    { numRuns: 40 },
  );
  for (const how of ["crisis", "removal"])
    for (const activity of ["drink", "chat", "show"]) expect(interrupted).toContain(`${how} ${activity}`);
});
