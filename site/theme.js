// TypeDoc's own theme, with short addresses for the pages, and a toolbar that has the playground and a full-text search.
import { DefaultTheme, JSX, KindRouter, PageEvent } from "typedoc";
import { fileOf } from "./arrange.js";

const h = JSX.createElement;

class Router extends KindRouter {
  /** docs/guards.md is at manual/guards.html, and games/hunt/README.md at manual/games-hunt.html. */
  getIdealBaseName(reflection) {
    if (!reflection.isDocument()) return super.getIdealBaseName(reflection);
    const name = fileOf(reflection).replace(/^(docs|src|apps)\/|(\/README)?\.md$/g, "");
    return `manual/${name.replaceAll("/", "-").toLowerCase()}`;
  }
}

class Theme extends DefaultTheme {
  getRenderContext(page) {
    const context = super.getRenderContext(page);
    context.toolbar = () => toolbar(context);
    return context;
  }
}

function toolbar({ icons, relativeURL }) {
  const menu = { href: "#", id: "tsd-toolbar-menu-trigger", "data-toggle": "menu", "aria-label": "Menu" };
  return h(
    "header",
    { class: "tsd-page-toolbar" },
    h(
      "div",
      { class: "tsd-toolbar-contents container" },
      h("a", { class: "title", href: relativeURL("index.html") }, "Earshot"),
      h("div", { id: "tsd-toolbar-links" }, h("a", { href: relativeURL("play/index.html") }, "Playground")),
      h("pagefind-modal-trigger", null),
      h("pagefind-modal", null),
      h("a", { class: "tsd-widget menu", ...menu }, icons.menu()),
    ),
  );
}

export function useTheme({ renderer }) {
  renderer.defineRouter("earshot", Router);
  renderer.defineTheme("earshot", Theme);
  renderer.hooks.on("head.end", ({ relativeURL }) =>
    h(
      JSX.Fragment,
      null,
      h("link", { rel: "icon", href: "data:," }),
      h("link", { rel: "stylesheet", href: relativeURL("pagefind/pagefind-component-ui.css") }),
      h("script", { type: "module", src: relativeURL("pagefind/pagefind-component-ui.js") }),
    ),
  );
  // The search reads each page's own text, and not the lists that only lead to other pages.
  renderer.on(PageEvent.END, (page) => {
    if (!page.url.startsWith("modules"))
      page.contents = page.contents.replace('<div class="col-content"', "$& data-pagefind-body");
  });
}
