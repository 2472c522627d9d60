/** In microseconds, over the whole process. Unlike the clock, it leaves out the time that other programs take. */
export function cpuTime(): number {
  const { user, system } = process.cpuUsage();
  return user + system;
}
