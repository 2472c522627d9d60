/** Names every skipped test with its reason. With EARSHOT_NO_SKIPS set, a skip fails the run. */
export const reportSkips = {
  onTestRunEnd(modules) {
    const skipped = modules.flatMap((module) => [...module.children.allTests("skipped")]);
    for (const test of skipped) {
      console.log(`skipped: ${test.fullName} (${test.result().note ?? "not selected"})`);
    }
    if (skipped.length > 0 && process.env.EARSHOT_NO_SKIPS) {
      console.error(`EARSHOT_NO_SKIPS is set, but ${skipped.length} tests were skipped.`);
      process.exitCode = 1;
    }
  },
};
