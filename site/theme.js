// TypeDoc's own theme, with short addresses for the pages, and a toolbar that has the playground and a full-text search.
import { JSX, KindRouter, PageEvent } from "typedoc";
import { fileOf } from "./arrange.js";
import { KEYWORDS } from "./contents.js";

const h = JSX.createElement;
const MANUAL_WEIGHT = 3;

class Router extends KindRouter {
  /** docs/guards.md is at manual/guards.html, and games/hunt/README.md at manual/games-hunt.html. */
  getIdealBaseName(reflection) {
    if (!reflection.isDocument()) return super.getIdealBaseName(reflection);
    const name = fileOf(reflection).replace(/^(docs|src|apps)\/|(\/README)?\.md$/g, "");
    return `manual/${name.replaceAll("/", "-").toLowerCase()}`;
  }
}

export function useTheme({ renderer }) {
  renderer.defineRouter("earshot", Router);
  renderer.hooks.on("head.end", ({ relativeURL }) =>
    h(
      JSX.Fragment,
      null,
      h("link", { rel: "icon", href: "data:," }),
      h("link", { rel: "stylesheet", href: relativeURL("pagefind/pagefind-component-ui.css") }),
      // It finds the index from its own address, which it cannot do as a module.
      h("script", { defer: true, src: relativeURL("pagefind/pagefind-component-ui.js") }),
    ),
  );
  renderer.on(PageEvent.END, (page) => {
    const playground = renderer.router.baseRelativeUrl(page.model, "play/index.html");
    const controls = `<a id="play" href="${playground}">Playground</a>
      <pagefind-modal-trigger hide-shortcut></pagefind-modal-trigger><pagefind-modal></pagefind-modal>`;
    page.contents = page.contents.replace('<button id="tsd-search-trigger"', `${controls}$&`);
    // The search reads each page's own text, and not the lists that only lead to other pages. The manual comes first.
    const file = page.model.isDocument() ? fileOf(page.model) : "";
    const weight = file.startsWith("docs/") ? MANUAL_WEIGHT : 1;
    const keywords = file in KEYWORDS ? ` data-pagefind-meta="keywords:${KEYWORDS[file]}"` : "";
    if (!page.url.startsWith("modules"))
      page.contents = page.contents
        .replace(
          '<div class="col-content"',
          `$& data-pagefind-body data-pagefind-weight="${weight}"${keywords}`,
        )
        .replaceAll(
          /class="(tsd-breadcrumb|tsd-tag|tsd-panel-group tsd-index-group)"/g,
          "$& data-pagefind-ignore",
        );
  });
}
