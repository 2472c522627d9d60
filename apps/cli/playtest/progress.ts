const WIPE_LINE = "\r\x1b[K";

/** Counts the runs on a line that is wiped afterwards. A log file is spared it. */
export function withProgress<Result>(total: number, play: (onRun: () => void) => Result): Result {
  const show = (text: string) => process.stderr.isTTY && process.stderr.write(WIPE_LINE + text);
  let played = 0;
  const showCount = () => show(`Played ${played} of ${total} runs`);
  try {
    showCount();
    return play(() => {
      played++;
      showCount();
    });
  } finally {
    show("");
  }
}
