import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";

/** Compiles a folder's TypeScript in one strict run, and gives the compiler's errors. */
export function typeCheck(folder, options) {
  const compilerOptions = { strict: true, target: "es2023", module: "nodenext", ...options };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify({ compilerOptions, include: ["*.ts"] }));
  const tsc = resolve("node_modules/typescript/bin/tsc");
  const { status, stdout, stderr } = spawnSync(process.execPath, [tsc, "--pretty", "false"], {
    cwd: folder,
    encoding: "utf8",
  });
  // An error's later lines are indented.
  return status === 0 ? [] : (stdout + stderr).trim().split(/\n(?! )/);
}
