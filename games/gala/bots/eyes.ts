// How a thief reads the room: who is looking, and who is about to.
import { canSee, clarityAt, createEye, distance, type Grid, type Point, wrapAngle } from "earshot";
import { type GalaView, peopleIn, type Person } from "../view.js";

/** A walker is expected to keep its course this many seconds, and a turning head to keep turning this many. */
const FORESIGHT = { walk: 0.9, turn: 0.35 };
/** Somebody within this many cells could turn and catch a thief red-handed before it could let go. */
const ELBOW = 3;
/** The margins that are left round a cone, in radians and cells. */
const MARGIN = { angle: 0.3, range: 0.3 };

/** Whether anybody has the player in view, or will in a moment, going by how they have moved since `earlier`. */
export function isExposed(view: GalaView, earlier: GalaView): boolean {
  const { grid, player, time } = view;
  const elapsed = time - earlier.time || 1;
  const were = peopleIn(earlier);
  return peopleIn(view).some((person, i) => {
    const { position, facing, sight, isLooking } = person;
    const isAtElbow = distance(position, player.position) < ELBOW && canSee(grid, position, player.position);
    if (isLooking || isAtElbow) return true;
    const ahead = FORESIGHT.walk / elapsed;
    const soon = {
      x: position.x + (position.x - were[i].position.x) * ahead,
      y: position.y + (position.y - were[i].position.y) * ahead,
    };
    if (distance(soon, player.position) > sight.sightRange + MARGIN.range) return false;
    const turned = facing + (wrapAngle(facing - were[i].facing) * FORESIGHT.turn) / elapsed;
    const wary = {
      ...sight,
      sightAngle: sight.sightAngle + MARGIN.angle,
      sightRange: sight.sightRange + MARGIN.range,
    };
    return [facing, turned].some((way) => clarityAt(createEye(grid, soon, way, wary), player.position) > 0);
  });
}

/** How many would see a place by turning their heads. */
export function companyAt(grid: Grid, people: readonly Person[], place: Point): number {
  return people.filter(
    ({ position, sight }) => distance(position, place) < sight.sightRange && canSee(grid, position, place),
  ).length;
}
