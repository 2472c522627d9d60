// The room tracker's model again, by the textbook: a full rate matrix, its exponential by scaling and
// squaring, and Φ by Simpson's rule. It shares only routes and staying times, which have tests of their own.
import { meanPlayerSpeed, routeBetween, stayingSeconds } from "earshot";
import { sum } from "./houses.js";

const GAITS = ["stand", "walk", "run"];
const range = (count) => Array.from({ length: count }, (_, i) => i);
const mean = (values) => sum(values) / Math.max(1, values.length);
const density = (z) => Math.exp(-(z ** 2) / 2) / Math.sqrt(2 * Math.PI);
const rowTimes = (row, matrix) =>
  row.map((_, j) => row.reduce((total, value, i) => total + value * matrix[i][j], 0));
const times = (a, b) => a.map((row) => rowTimes(row, b));
const normalised = (row) => row.map((value) => value / sum(row));

function below(z) {
  if (Math.abs(z) > 9) return Number(z > 0);
  const [steps, step] = [1000, z / 1000];
  let area = density(0) + density(z);
  for (let i = 1; i < steps; i++) area += (i % 2 ? 4 : 2) * density(i * step);
  return 0.5 + (area * step) / 3;
}

function exponential(rates, dt) {
  const halvings = 10;
  const small = rates.map((row) => row.map((rate) => (rate * dt) / 2 ** halvings));
  let result = rates.map((row, i) => row.map((_, j) => Number(i === j)));
  for (let n = 8; n > 0; n--)
    result = times(small, result).map((row, i) => row.map((value, j) => Number(i === j) + value / n));
  return range(halvings).reduce((matrix) => times(matrix, matrix), result);
}

export function createDenseFilter(graph, model, items, settings) {
  const sigma = Math.hypot(settings.hearingError, settings.volumeBlur);
  const speeds = { stand: 0, walk: settings.playerWalkSpeed, run: settings.playerRunSpeed };
  const states = graph.rooms.flatMap((room) => GAITS.map((gait) => ({ room, gait })));
  const pointsOf = ({ id, width }) =>
    range(Math.ceil(width)).map((i, _, all) => ({ room: id, x: (width * (i + 0.5)) / all.length }));
  const leaving = ({ room, gait }) =>
    speeds[gait] / (meanPlayerSpeed(model) * stayingSeconds(graph, model, room.id, { items }));
  const canEnter = (room, listener) => !settings.seesOwnRoom || room.id !== listener.room;
  const levelOf = (listener, spot, carries) =>
    2 * Math.log(carries / Math.max(0.5, routeBetween(graph, listener, spot).distance));

  function noisesIn(state, weigh) {
    const { room, gait } = state;
    if (gait === "stand") return 0;
    const steps = mean(pointsOf(room).map((spot) => weigh(spot, settings[`${gait}Range`])));
    const tries = items
      .filter((item) => item.room === room.id)
      .flatMap((item) => [weigh(item, settings.itemRange), weigh(item, settings.zapRange)]);
    return (speeds[gait] / settings.stride) * steps + leaving(state) * model.tryItem * mean(tries);
  }

  function throughDoors(from, to, listener, weigh) {
    if (from.gait !== to.gait || !canEnter(to.room, listener)) return 0;
    const leadsThere = ({ index }) => graph.doorways[index ^ 1].room === to.room.id;
    return (
      leaving(from) *
      mean(from.room.doorways.map((door) => (leadsThere(door) ? weigh(door, settings.doorRange) : 0)))
    );
  }

  let belief = states.map(({ gait }) => model.shares[gait] / graph.rooms.length);
  return {
    belief: () => belief,
    seeEmpty(room) {
      belief = normalised(belief.map((chance, i) => (states[i].room.id === room ? 0 : chance)));
    },
    silence(at, dt) {
      const { width } = graph.roomsById.get(at.room);
      const points = pointsOf({ id: at.room, width });
      const listener = points[Math.min(points.length - 1, Math.floor((at.x / width) * points.length))];
      const heard = (spot, carries) => below(levelOf(listener, spot, carries) / sigma);
      const rates = states.map((from) =>
        states.map((to) => {
          let rate = throughDoors(from, to, listener, (...noise) => 1 - heard(...noise));
          if (from.room === to.room) rate += settings.gaitRate * model.shares[to.gait];
          if (canEnter(to.room, listener))
            rate += (settings.leakRate * model.shares[to.gait]) / graph.rooms.length;
          if (from === to)
            rate -= settings.gaitRate + settings.leakRate + leaving(from) + noisesIn(from, heard);
          return rate;
        }),
      );
      belief = normalised(rowTimes(belief, exponential(rates, dt)));
    },
    sound(listener, { door, volume }) {
      const fits = (spot, carries) =>
        (routeBetween(graph, listener, spot).via?.door ?? null) === door
          ? density((Math.log(volume) - levelOf(listener, spot, carries)) / sigma) / sigma
          : 0;
      const { houseRangeMin: least, houseRangeMax: most, houseGapMin, houseGapMax } = settings;
      const ranges = range(6).map((i) => least + ((most - least) * (i + 0.5)) / 6);
      const byRoom = graph.rooms.map((room) =>
        mean(pointsOf(room).flatMap((spot) => ranges.map((carries) => fits(spot, carries)))),
      );
      const house = mean(byRoom) / mean([houseGapMin, houseGapMax]) + 1e-4;
      const jumps = states.map((from) =>
        states.map((to) =>
          from === to ? house + noisesIn(from, fits) : throughDoors(from, to, listener, fits),
        ),
      );
      belief = normalised(rowTimes(belief, jumps));
    },
  };
}
