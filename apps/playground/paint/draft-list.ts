// The sheet that lists the drafts, and the button in the header that leads to it.
import { counted } from "../../counted.js";
import { attempt } from "../attempt.js";
import { create, element } from "../page.js";
import { box, button, openSheet } from "../sheet.js";
import type { DraftStore } from "./draft-store.js";
import type { Draft } from "./draft.js";
import { sketchThumbnail } from "./draw-sketch.js";
import { downloadDraft } from "./export-draft.js";

export const NOT_KEPT = "Not kept: this browser's storage is full or off. Download it before you leave.";

export function offerDrafts(drafts: DraftStore, resume: (draft: Draft) => void): void {
  const opener = element("drafts");
  const count = (): void => {
    const all = drafts.list();
    const unsaved = all.filter((draft) => drafts.isUnsaved(draft)).length;
    opener.hidden = all.length === 0;
    opener.classList.toggle("bad", unsaved > 0);
    opener.textContent =
      unsaved > 0 ? `${counted(unsaved, "draft")} not kept` : `${counted(all.length, "draft")} kept`;
  };
  opener.addEventListener("click", () => openDraftList(drafts, resume));
  drafts.onChange(count);
  count();
}

export function openDraftList(drafts: DraftStore, resume: (draft: Draft) => void): void {
  const rows = drafts.list().map((draft) => rowFor(drafts, draft, resume));
  const about =
    rows.length > 0
      ? "What you paint stays in this browser until you discard it. Download a draft to have it as a file."
      : "There are no drafts. Your first stroke in the painter makes one.";
  openSheet("drafts", "Drafts", create("p", about), box("rows", ...rows));
}

export function changedWhen({ changedAt }: Draft): string {
  return new Date(changedAt).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
}

/** A discarded draft keeps its row while the sheet is open, so that a slip can be taken back. */
function rowFor(drafts: DraftStore, listed: Draft, resume: (draft: Draft) => void): HTMLElement {
  const { name, width, height } = listed.sketch;
  const [detail, actions] = [Object.assign(create("p"), { ariaLive: "polite" }), box("actions")];
  const row = box("draft", sketchThumbnail(listed.sketch), box("about", create("h3", name), detail), actions);
  const tell = (textContent: string, className = ""): void =>
    void Object.assign(detail, { textContent, className });
  let draft = listed;
  /** Another tab may have painted on it since the sheet was opened. */
  const latest = (): Draft => (draft = drafts.find(draft.id) ?? draft);

  function showKept(): void {
    row.classList.remove("discarded");
    if (drafts.isUnsaved(draft)) tell(NOT_KEPT, "bad");
    else tell(`${width} × ${height} cells, changed ${changedWhen(draft)}`);
    const download = (): Promise<void> =>
      attempt(
        () => downloadDraft(drafts, latest()),
        (message) => tell(message, "bad"),
      );
    actions.replaceChildren(
      button("Continue", () => resume(latest()), "chief"),
      button("Download", download),
      button("Discard", discard),
    );
  }
  function discard(): void {
    drafts.discard(latest());
    row.classList.add("discarded");
    tell("Discarded.");
    actions.replaceChildren(button("Restore", restore));
    actions.querySelector("button")!.focus();
  }
  function restore(): void {
    drafts.save(draft);
    showKept();
    actions.querySelector("button")!.focus();
  }

  showKept();
  return Object.assign(row, { role: "group", ariaLabel: name });
}
