import fc from "fast-check";

fc.configureGlobal({ seed: Number(process.env.EARSHOT_SEED ?? 1) });
