// Where a run is made: a new Node process, or a new Chromium.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import type { Browser } from "playwright-core";
import { build, type Rolldown } from "vite";
import { beside } from "../built.js";
import type { Timing } from "./scene.js";
import type { Job } from "./stage.js";

/** In bytes. */
export interface Cost extends Timing {
  readonly memory: number;
  readonly save: number;
}

const pathOf = (file: string): string => fileURLToPath(new URL(file, import.meta.url));

export function inNode(job: Job, flags: readonly string[] = []): Cost {
  const input = JSON.stringify(job);
  return JSON.parse(
    execFileSync(process.execPath, [...flags, pathOf("in-node.js")], { input, encoding: "utf8" }),
  );
}

/** The library is bundled and minified, as in a game that has been shipped. */
export async function chromiumHost(): Promise<(job: Job) => Promise<Timing>> {
  const { launchChromium }: { launchChromium: () => Promise<Browser> } = await import(
    beside("../../test/support/browser.js")
  );
  const [{ output }] = (await build({
    configFile: false,
    logLevel: "error",
    build: { write: false, lib: { entry: pathOf("in-page.js"), formats: ["iife"], name: "frames" } },
  })) as Rolldown.RolldownOutput[];
  return async (job) => {
    const browser = await launchChromium();
    try {
      const page = await browser.newPage();
      await page.addScriptTag({ content: output[0].code });
      return await page.evaluate(`timeJob(${JSON.stringify(job)})`);
    } finally {
      await browser.close();
    }
  };
}
