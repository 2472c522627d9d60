// The script of the page in which a run is made in Chromium.
import { timePlay, type Timing } from "./scene.js";
import { type Job, stage } from "./stage.js";

Object.assign(globalThis, { timeJob: (job: Job): Timing => timePlay(stage(job)).timing });
