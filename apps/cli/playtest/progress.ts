const WIPE_LINE = "\r\x1b[K";
const BAR_WIDTH = 24;
const REDRAW_MILLISECONDS = 200;

export interface Progress {
  /** Counts one more run. */
  advance(): void;
  close(): void;
}

/** A bar on standard error, which is wiped afterwards. A log file is spared it. */
export function showProgress(total: number): Progress {
  let [played, firstAt] = [0, 0];

  function draw(): void {
    const bar = "█".repeat(Math.floor((BAR_WIDTH * played) / total)).padEnd(BAR_WIDTH, "░");
    // Timed from the first result, since starting up and waiting for a worker say nothing of the pace.
    const seconds = ((performance.now() - firstAt) / 1000 / (played - 1)) * (total - played);
    show(`${bar} ${played} of ${total} runs${played > 1 ? `, ${spell(seconds)} left` : ""}`);
  }
  draw();
  const timer = setInterval(draw, REDRAW_MILLISECONDS).unref();
  return {
    advance() {
      if (played++ === 0) firstAt = performance.now();
    },
    close() {
      clearInterval(timer);
      show("");
    },
  };
}

export function sayAboveBar(news: string): void {
  show("");
  process.stderr.write(`${news}\n`);
}

function show(text: string): void {
  const { stderr } = process;
  // A line that wraps could not be wiped.
  if (stderr.isTTY) stderr.write(WIPE_LINE + text.slice(0, (stderr.columns || 80) - 1));
}

function spell(seconds: number): string {
  if (seconds < 100) return `${Math.ceil(seconds)} s`;
  const minutes = Math.round(seconds / 60);
  return minutes < 100 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}
