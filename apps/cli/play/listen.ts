import { once } from "node:events";
import type { AddressInfo, Server } from "node:net";
import { InputError, type NumberOption } from "earshot";

const LOOPBACK = "127.0.0.1";
const USUAL_PORT = 3277;
const ANY_PORT = 0;

export const PORT: NumberOption = {
  default: USUAL_PORT,
  min: 0,
  max: 65_535,
  unit: "",
  whole: true,
  about: `The port to serve on; 0 picks a free one. (default: ${USUAL_PORT}, or a free one if that is taken)`,
};

/** Starts the server where only this machine can reach it, and gives its address. */
export async function listen(server: Server, port?: number): Promise<URL> {
  const listenOn = (port: number) => once(server.listen(port, LOOPBACK), "listening");
  if (port === undefined) await listenOn(USUAL_PORT).catch(() => listenOn(ANY_PORT));
  else await listenOn(port).catch((error: NodeJS.ErrnoException) => refusePort(port, error));
  return new URL(`http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`);
}

function refusePort(port: number, { code }: NodeJS.ErrnoException): never {
  const cause = code === "EADDRINUSE" ? "is taken by another program" : `cannot be used (${code})`;
  throw new InputError(`--port ${port} ${cause}. Choose another, or leave out --port to get a free one.`);
}
