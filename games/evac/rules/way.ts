import { type Grid, isBlocked, type Point } from "earshot";

/** Whether somebody gets there who only ever steps closer, as survivors do. They slide along rock, but never go round. */
export function isWayClear(grid: Grid, from: Point, to: Point): boolean {
  let [x, y] = [Math.floor(from.x), Math.floor(from.y)];
  for (;;) {
    const [dx, dy] = [Math.floor(to.x) - x, Math.floor(to.y) - y];
    const canCross = dx !== 0 && !isBlocked(grid, { x: x + Math.sign(dx), y });
    const canClimb = dy !== 0 && !isBlocked(grid, { x, y: y + Math.sign(dy) });
    if (canCross && (!canClimb || Math.abs(dx) >= Math.abs(dy))) x += Math.sign(dx);
    else if (canClimb) y += Math.sign(dy);
    else return dx === 0 && dy === 0;
  }
}
