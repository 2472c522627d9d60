export interface Contender<Answer> {
  readonly name: string;
  /** Comes before each job, and is not timed. */
  readonly prepare?: (job: number) => void;
  readonly run: (job: number) => Answer;
}

export interface Result<Answer> {
  readonly name: string;
  /** The mean over the jobs. */
  readonly microseconds: number;
  /** By job, from the last round. */
  readonly answers: readonly Answer[];
}

/** Long enough for an engine to have compiled even the code that runs once a job. */
const WARM_UP_MILLISECONDS = 300;

/**
 * After warming up, the contenders take turns at the same jobs, round after round. Each job counts at its least time,
 * which is the one least disturbed. That also forgives whoever makes garbage most of the time taken to collect it.
 */
export function race<Answers extends readonly unknown[]>(
  contenders: { readonly [I in keyof Answers]: Contender<Answers[I]> },
  jobs: number,
  rounds: number,
): { [I in keyof Answers]: Result<Answers[I]> } {
  const records = contenders.map(() => ({
    least: new Float64Array(jobs).fill(Infinity),
    answers: [] as unknown[],
  }));
  for (const { prepare, run } of contenders) {
    const until = performance.now() + WARM_UP_MILLISECONDS;
    for (let job = 0; performance.now() < until; job = (job + 1) % jobs) {
      prepare?.(job);
      run(job);
    }
  }
  for (let round = 0; round < rounds; round++) {
    contenders.forEach(({ prepare, run }, i) => {
      const { least, answers } = records[i];
      for (let job = 0; job < jobs; job++) {
        prepare?.(job);
        const start = performance.now();
        const answer = run(job);
        least[job] = Math.min(least[job], performance.now() - start);
        if (round === rounds - 1) answers.push(answer);
      }
    });
  }
  return records.map(({ least, answers }, i) => ({
    name: contenders[i].name,
    microseconds: (1000 * least.reduce((sum, time) => sum + time)) / jobs,
    answers,
  })) as { [I in keyof Answers]: Result<Answers[I]> };
}
