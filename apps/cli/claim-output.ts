/**
 * From now on, whatever a game prints goes to standard error, from any thread.
 * Returns the only way left to write to standard output.
 */
export function claimOutput(): (text: string) => void {
  const { stdout, stderr } = process;
  const write = stdout.write.bind(stdout);
  stdout.write = (...args: unknown[]) => {
    Reflect.apply(stderr.write.bind(stderr), null, args);
    // A thread's output is piped here, and a refusal would leave it waiting for the wrong stream to drain.
    return true;
  };
  return (text) => void write(text);
}
