// The inspector's place in the page. Each piece has a shadow root, so no style gets in or out.
import { freeRoom } from "./free-room.js";
import { shareKeyboard } from "./hand-back.js";
import type { InspectorSpec } from "./spec.js";
import { STYLES } from "./styles.js";

export interface Shell {
  readonly hosts: readonly HTMLElement[];
  /** It lies exactly over the game, and holds whatever is not docked. */
  readonly cover: HTMLElement;
  /** It holds the bar and the panel, unless they are docked. */
  readonly controls: HTMLElement;
  readonly canvas: HTMLCanvasElement;
  readonly bar: HTMLElement;
  readonly panel: HTMLElement;
}

export function createShell({ over, dock }: InspectorSpec): Shell {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(STYLES);
  const hosts: HTMLElement[] = [];
  const create = (className: string): HTMLElement =>
    Object.assign(document.createElement("div"), { className });
  const house = (parent: HTMLElement, content: HTMLElement): void => {
    const host = document.createElement("earshot-inspector");
    const root = host.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [sheet];
    root.append(content);
    shareKeyboard(root, over);
    hosts.push(parent.appendChild(host));
  };

  const [cover, controls, bar, panel, canvas] = [
    create("cover"),
    create("controls"),
    create("bar-slot"),
    create("panel-slot"),
    document.createElement("canvas"),
  ];
  cover.append(canvas, controls);
  if (!dock) controls.append(panel, bar);
  house(document.body, cover);
  if (dock) house(dock.bar, bar);
  if (dock) house(dock.panel, panel);
  return { hosts, cover, controls, canvas, bar, panel };
}

/** Draws the panel. As it opens or closes, the keyboard's focus goes with it, and its host tells the page's styles. */
export function showPanel({ hosts, bar, panel }: Shell, isOpen: boolean, draw: () => void): void {
  const host = hosts.at(-1)!;
  const hadFocus = (isOpen ? bar : panel).matches(":focus-within");
  draw();
  if (host.hasAttribute("open") === isOpen) return;
  host.toggleAttribute("open", isOpen);
  const next = isOpen ? panel.querySelector("select") : bar.querySelector<HTMLElement>("[aria-expanded]");
  if (hadFocus) next?.focus();
}

/** Scrolls the open panel to the tuning. */
export function showTuner({ panel }: Shell): void {
  const [scroller, tuner] = [".panel", ".tuner"].map((selector) =>
    panel.querySelector<HTMLElement>(selector)!,
  );
  scroller.scrollTop +=
    tuner.getBoundingClientRect().top - scroller.querySelector("header")!.getBoundingClientRect().bottom;
  tuner.querySelector("summary")!.focus({ preventScroll: true });
}

/** Moves the bar and the panel into free room in the page, or back over the game if there is none. */
export function placeControls({ controls }: Shell, { over, dock }: InspectorSpec): void {
  const room = dock ? null : freeRoom(over);
  controls.dataset.outside = room?.holds ?? "none";
  for (const name of ["left", "top", "width", "height"] as const)
    controls.style[name] = room?.holds === "both" ? `${room[name]}px` : "";
}

/** Follows the game about the page, and gives a clean canvas that draws in CSS pixels. */
export function fitShell({ cover, canvas }: Shell, { over }: InspectorSpec): CanvasRenderingContext2D {
  const { left, top, width, height } = over.getBoundingClientRect();
  Object.assign(cover.style, {
    left: `${left}px`,
    top: `${top}px`,
    width: `${width}px`,
    height: `${height}px`,
  });
  const [across, down] = [Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio)];
  if (canvas.width !== across || canvas.height !== down)
    Object.assign(canvas, { width: across, height: down });
  const context = canvas.getContext("2d")!;
  context.reset();
  context.scale(devicePixelRatio, devicePixelRatio);
  context.lineJoin = "round";
  return context;
}
