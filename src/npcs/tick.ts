/** Guards and bystanders sense, think and move this often. */
export const TICKS_PER_SECOND = 30;
export const TICK_SECONDS = 1 / TICKS_PER_SECOND;
