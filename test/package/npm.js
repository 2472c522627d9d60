import { execFileSync } from "node:child_process";

// A git hook sets GIT_DIR and the like, which would turn these commands on the real repository.
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("GIT_")));

export const exec = (cwd, program, ...args) => execFileSync(program, args, { cwd, env, stdio: "pipe" });

// Windows cannot start npm's batch file without a shell, but npm says where its script is.
export const npm = (cwd, ...args) =>
  env.npm_execpath?.endsWith("npm-cli.js")
    ? exec(cwd, process.execPath, env.npm_execpath, ...args)
    : exec(cwd, "npm", ...args);
