// Drafts in the browser's local storage, one to a key. Only the person ever removes one.
import { InputError } from "earshot";
import { storage, store } from "../storage.js";
import { type Draft, readDraft, writeDraft } from "./draft.js";

export interface DraftStore {
  /** The one that was changed last comes first. */
  list(): Draft[];
  /** Gives the same object again, until another page changes that draft. */
  find(id: string): Draft | undefined;
  /** Gives it a new id if it has never been saved, or if saving would overwrite another page's strokes. */
  save(draft: Draft): void;
  discard(draft: Draft): void;
  /** Whether the browser refused its latest strokes, so that only this page has them. */
  isUnsaved(draft: Draft): boolean;
  /** `listener` is called whenever this page or another may have changed a draft. */
  onChange(listener: () => void): void;
}

const PREFIX = "earshot-draft-";

export function createDraftStore(): DraftStore {
  /** By id, each draft that this page has read or saved, and the text that storage then held for it. */
  const known = new Map<string, { draft: Draft; text: string | null }>();
  const unsaved = new Set<Draft>();
  const listeners: (() => void)[] = [];
  const announce = (): void => listeners.forEach((listener) => listener());
  const textOf = (id: string): string | null => storage()?.getItem(PREFIX + id) ?? null;

  function find(id: string): Draft | undefined {
    const [last, text] = [known.get(id), textOf(id)];
    if (last && (last.text === text || unsaved.has(last.draft))) return last.draft;
    if (text === null) return undefined;
    try {
      known.set(id, { draft: readDraft(id, text), text });
      return known.get(id)!.draft;
    } catch (error) {
      // It stays in storage, for the later version of Earshot that may have written it.
      if (error instanceof InputError) return undefined;
      throw error;
    }
  }

  function write(draft: Draft): void {
    const last = known.get(draft.id);
    if (last?.draft !== draft || last.text !== textOf(draft.id)) {
      if (last?.draft === draft) known.delete(draft.id);
      draft.id = crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
    }
    if (store(PREFIX + draft.id, writeDraft(draft))) unsaved.delete(draft);
    else unsaved.add(draft);
    known.set(draft.id, { draft, text: textOf(draft.id) });
  }

  addEventListener("storage", announce);
  // A page that Back restores from the browser's cache has had no storage events.
  addEventListener("pageshow", announce);
  addEventListener("beforeunload", (event) => {
    if ([...unsaved].some(({ downloadedAs }) => downloadedAs === undefined)) event.preventDefault();
  });
  return {
    find,
    list() {
      const keys = Object.keys(storage() ?? {}).filter((key) => key.startsWith(PREFIX));
      const ids = new Set([...keys.map((key) => key.slice(PREFIX.length)), ...known.keys()]);
      return [...ids].flatMap((id) => find(id) ?? []).sort((a, b) => b.changedAt - a.changedAt);
    },
    save(draft) {
      write(draft);
      announce();
    },
    discard(draft) {
      storage()?.removeItem(PREFIX + draft.id);
      known.delete(draft.id);
      unsaved.delete(draft);
      // That may have made room.
      unsaved.forEach(write);
      announce();
    },
    isUnsaved: (draft) => unsaved.has(draft),
    onChange: (listener) => void listeners.push(listener),
  };
}
