// Keeps a file that was dropped on the page across the reload that opens it. It stays in this browser,
// and each tab remembers which is its own.
import { InputError } from "earshot";

type Kind = "level" | "recording";

/** No tab says when it is closed, so the oldest files make way. */
const MOST_KEPT: Record<Kind, number> = { level: 50, recording: 5 };
/** These serve the file, and so need no storage. */
const COMMANDS: Record<Kind, string> = {
  level: "earshot play --level FILE",
  recording: "earshot replay FILE --open",
};

export async function stash(kind: Kind, text: string): Promise<void> {
  await put(kind, text).catch(() => {
    throw new InputError(
      `The page must store a ${kind} to play it, but this browser's storage is full or off. ` +
        `Make room or allow site data, or give the file to: ${COMMANDS[kind]}`,
    );
  });
}

async function put(kind: Kind, text: string): Promise<void> {
  const cache = await caches.open(`earshot-${kind}`);
  const key = `./${crypto.randomUUID()}`;
  await cache.put(key, new Response(text));
  sessionStorage.setItem(`earshot-${kind}`, key);
  for (const old of (await cache.keys()).slice(0, -MOST_KEPT[kind])) await cache.delete(old);
}

export async function unstash(kind: Kind): Promise<string | undefined> {
  const key = sessionStorage.getItem(`earshot-${kind}`);
  return key === null ? undefined : (await (await caches.open(`earshot-${kind}`)).match(key))?.text();
}
