// One run in a fresh process. The job comes on standard input, and its cost goes to standard output.
import { json } from "node:stream/consumers";
import { heapInUse } from "../heap.js";
import { timePlay } from "./scene.js";
import { type Job, stage } from "./stage.js";

const create = stage((await json(process.stdin)) as Job);
const before = heapInUse();
const { play, timing } = timePlay(create);
const memory = heapInUse() - before;
console.log(JSON.stringify({ ...timing, memory, save: play.save().length }));
