import { spawnSync } from "node:child_process";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { typeCheck } from "../package/type-check.js";

const RECORDER = new URL("record-prints.js", import.meta.url).href;
const PRINTS = /\/\/ prints:(.*)$/;

/** Compiles the examples into `folder` as a user of the built package would. Gives a message for each fault. */
export function compileExamples(examples, folder) {
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(resolve("."), join(folder, "node_modules/earshot"), "junction");
  for (const path of ["node_modules/@types", "node_modules/three"])
    symlinkSync(resolve(path), join(folder, path), "junction");
  writeFileSync(join(folder, "package.json"), JSON.stringify({ type: "module" }));
  examples.forEach(({ lines }, i) => {
    writeFileSync(join(folder, `example-${i}.ts`), lines.map(({ text }) => text).join("\n"));
  });
  const options = { lib: ["es2023", "dom"], types: ["node"], skipLibCheck: true, inlineSourceMap: true };
  return typeCheck(folder, options).map((error) =>
    error.replace(/^example-(\d+)\.ts\((\d+),\d+\)/, (_, i, line) => placeOf(examples[i], line)),
  );
}

/** Runs one of the compiled examples in a process of its own. Gives a message for each fault. */
export function runExample(examples, index, folder, seconds = 60) {
  const example = examples[index];
  const args = ["--enable-source-maps", "--import", RECORDER, join(folder, `example-${index}.js`)];
  const { error, status, stderr, output } = spawnSync(process.execPath, args, {
    encoding: "utf8",
    stdio: ["ignore", "ignore", "pipe", "pipe"],
    timeout: seconds * 1000,
  });
  if (error) return [`${example.place}: It did not finish (${error.code}).`];
  if (status !== 0) {
    const line = /example-\d+\.ts:(\d+)/.exec(stderr)?.[1];
    return [`${placeOf(example, line)}: It failed.\n${stderr}`];
  }
  const printed = output[3].split("\n").slice(0, -1);
  return misprints(
    example,
    printed.map((record) => JSON.parse(record)),
  );
}

/** A `prints` comment speaks for the nearest console.log at or above it. One that prints more has more. */
function misprints({ lines }, printed) {
  const promises = new Map();
  let logLine = 0;
  lines.forEach(({ text, place }, i) => {
    if (text.replace(PRINTS, "").includes("console.log")) logLine = i + 1;
    const promised = PRINTS.exec(text)?.[1].trim();
    if (promised === undefined) return;
    if (!promises.has(logLine)) promises.set(logLine, { place, texts: [] });
    promises.get(logLine).texts.push(promised);
  });
  return [...promises].flatMap(([logLine, { place, texts }]) => {
    const actual = printed.filter(({ line }) => line === logLine).map(({ text }) => text.trim());
    const [wanted, got] = [texts, actual].map((list) => JSON.stringify(list));
    return wanted === got ? [] : `${place}: It should print ${wanted}, but printed ${got}.`;
  });
}

function placeOf(example, line) {
  return example.lines[line - 1]?.place ?? example.place;
}
