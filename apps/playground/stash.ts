// Keeps a file that was dropped on the page across the reload that opens it. It stays in this browser.
const CACHE = "earshot";

export async function stash(name: string, text: string): Promise<void> {
  await (await caches.open(CACHE)).put(`./${name}`, new Response(text));
}

export async function unstash(name: string): Promise<string | undefined> {
  return (await (await caches.open(CACHE)).match(`./${name}`))?.text();
}
