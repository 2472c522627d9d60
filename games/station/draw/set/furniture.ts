// Each sketch is about the origin, and its longer side is along x.
import type { Point } from "earshot";
import { type Colour, css, mix, PALETTE } from "../../../kit/palette.js";
import { fillDisc, fillGlow, type Pen, strokeRing } from "../../../kit/shapes.js";
import { COLOURS } from "../colours.js";
import { drawTurned, fillShape, fillSlab, hash, ORIGIN, strokeShape } from "../sketch.js";
import { type Block, type Furnishing, middleOf } from "./rooms.js";

type Sketch = (pen: Pen, length: number, width: number) => void;

const { enamel, hazard, ice, ink, iron, leaf, rust, screen, steel } = COLOURS;

/** The light that machines give off. */
export const GLOWS: Readonly<Partial<Record<Furnishing, Colour>>> = {
  pod: ice,
  core: [90, 255, 150],
  racks: [70, 130, 255],
};

const SKETCHES: Readonly<Record<Furnishing, Sketch>> = {
  bench(pen, length, width) {
    fillSlab(pen, 0, 0, length - 0.2, width - 0.2, css(mix(steel, enamel, 0.45)));
    forEachCell(length, width, ({ x, y }, luck) => {
      if (luck < 0.4) {
        fillSlab(pen, x, y, 0.56, 0.4, css(ink));
        fillSlab(pen, x, y, 0.46, 0.3, css(screen), 0);
      } else if (luck < 0.7) {
        for (const step of [-1, 0, 1])
          fillDisc(pen, { x: x + 0.2 * step, y: y + 0.1 * step }, 0.08, css(step ? rust : leaf));
      } else drawTurned(pen, { x, y }, 9 * luck, () => fillSlab(pen, 0, 0, 0.3, 0.4, "white", 0));
    });
  },
  table(pen, length, width) {
    fillSlab(pen, 0, 0, length - 0.2, width - 0.2, css(PALETTE.wood), 0.2);
    forEachCell(length, width, ({ x, y }, luck) => {
      fillDisc(pen, { x, y }, 0.2, css(enamel));
      fillDisc(pen, { x, y }, 0.11, css(luck < 0.5 ? rust : leaf));
      fillDisc(pen, { x: x + 0.28, y: y - 0.2 }, 0.07, css(iron));
    });
  },
  bed: (pen, length, width) => drawBed(pen, length - 0.2, width - 0.2, [120, 196, 186]),
  planter(pen, length, width) {
    fillSlab(pen, 0, 0, length - 0.3, width - 0.3, css([62, 44, 32]));
    forEachCell(length, width, (place, luck) => {
      for (let frond = 0; frond < 7; frond++)
        drawTurned(pen, place, 6 * luck + 0.9 * frond, () =>
          fillShape(pen, "M0 0Q.25 -.2 .55 0Q.25 .2 0 0", mix(leaf, hazard, 0.35 * hash(frond, luck))),
        );
    });
  },
  pod(pen, length, width) {
    fillSlab(pen, 0, 0, length - 0.1, width - 0.16, css(enamel), 0.36);
    fillSlab(pen, 0, 0, length - 0.26, width - 0.36, css(ice), 0.28);
    fillDisc(pen, { x: -0.18, y: 0 }, 0.1, css(iron));
    fillSlab(pen, 0.12, 0, 0.36, 0.3, css(iron), 0.1);
  },
  crates(pen, length, width) {
    forEachCell(length, width, (place, luck) =>
      drawTurned(pen, place, 0.16 * (luck - 0.5), () => {
        fillSlab(pen, 0, 0, 0.88, 0.88, css(mix(luck < 0.3 ? rust : PALETTE.wood, iron, 0.4 * luck)));
        strokeShape(pen, "M-.34 -.34h.68v.68h-.68zl.68 .68m0 -.68l-.68 .68", 0.05, ink, 0.45);
      }),
    );
  },
  racks(pen, length, width) {
    forEachCell(length, width, ({ x, y }, luck) => {
      fillSlab(pen, x, y, 0.88, 0.88, css(mix(ink, iron, 0.5)));
      for (let lamp = 0; lamp < 9; lamp++) {
        const colour = [screen, screen, hazard, iron][Math.floor(4 * hash(lamp, luck))];
        fillSlab(
          pen,
          x + 0.25 * ((lamp % 3) - 1),
          y + 0.25 * (Math.floor(lamp / 3) - 1),
          0.14,
          0.06,
          css(colour),
          0,
        );
      }
    });
  },
  core(pen, _, width) {
    strokeRing(pen, ORIGIN, 0.42 * width, 0.05 * width, css(hazard));
    fillDisc(pen, ORIGIN, 0.36 * width, css(ink));
    fillGlow(pen, ORIGIN, 0.5 * width, GLOWS.core!, 1);
    for (const share of [0.12, 0.24]) strokeRing(pen, ORIGIN, share * width, 0.08, css(GLOWS.core!));
    for (let rod = 0; rod < 6; rod++)
      drawTurned(pen, ORIGIN, (rod * Math.PI) / 3, () =>
        fillSlab(pen, 0.32 * width, 0, 0.26 * width, 0.16, css(steel)),
      );
  },
  pumps(pen, length, width) {
    fillSlab(pen, 0, 0, length - 0.1, 0.3, css(steel));
    forEachCell(length, width, (place) => {
      fillDisc(pen, place, 0.4, css(mix(steel, screen, 0.2)));
      strokeRing(pen, place, 0.2, 0.08, css(rust));
    });
  },
};

export function paintBlock(pen: Pen, block: Block): void {
  const [across, down] = [block.right - block.left, block.bottom - block.top];
  const middle = middleOf(block);
  fillSlab(pen, middle.x + 0.05, middle.y + 0.1, across, down, css(ink, 0.35), 0.2);
  fillSlab(pen, middle.x, middle.y, across - 0.06, down - 0.06, css(iron), 0.2);
  drawTurned(pen, middle, across >= down ? 0 : Math.PI / 2, () =>
    SKETCHES[block.furnishing](pen, Math.max(across, down), Math.min(across, down)),
  );
}

/** By a marker's kind. Each faces +x, which is towards whatever the marker stands against. */
export const MARKED: Readonly<Record<string, (pen: Pen) => void>> = {
  bunk(pen) {
    pen.rotate(Math.PI);
    pen.translate(0.2, 0);
    fillSlab(pen, 0, 0, 1.4, 0.86, css(iron));
    drawBed(pen, 1.3, 0.74, [84, 112, 168]);
  },
  desk(pen) {
    fillDisc(pen, ORIGIN, 0.22, css(iron));
    fillSlab(pen, 0.48, 0, 0.36, 0.96, css(iron));
    fillSlab(pen, 0.54, 0, 0.12, 0.7, css(screen), 0);
    fillSlab(pen, 0.39, 0, 0.08, 0.5, css(enamel), 0);
  },
  // The sign for a muster point.
  safe(pen) {
    strokeShape(
      pen,
      "M-.3 -.55v.25h-.25M.3 -.55v.25h.25M.3 .55v-.25h.25M-.3 .55v-.25h-.25M-.8 -.8h1.6v1.6h-1.6z",
      0.07,
      enamel,
      0.4,
    );
    strokeShape(pen, "M-.6 -.6l.25 .25M.6 -.6l-.25 .25M.6 .6l-.25 -.25M-.6 .6l.25 -.25", 0.07, enamel, 0.4);
  },
  part(pen) {
    fillSlab(pen, 0, 0, 0.92, 0.92, css(iron));
    strokeShape(pen, "M-.36 -.36h.72v.72h-.72z", 0.05, hazard, 0.6);
  },
};

function drawBed(pen: Pen, length: number, width: number, blanket: Colour): void {
  fillSlab(pen, 0, 0, length, width, css(enamel));
  fillSlab(pen, 0.16 * length, 0, 0.68 * length, width, css(blanket));
  fillSlab(pen, -0.35 * length, 0, 0.18 * length, 0.7 * width, "white");
}

function forEachCell(length: number, width: number, draw: (middle: Point, luck: number) => void): void {
  for (let x = 0.5 - length / 2; x < length / 2; x++)
    for (let y = 0.5 - width / 2; y < width / 2; y++) draw({ x, y }, hash(x + length, y));
}
