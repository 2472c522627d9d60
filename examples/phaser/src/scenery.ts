// All that is only for show: cones, labels, ripples and the lines of text above the game.
import { type Guard, type Noise, outlineCone, type SquadEvent } from "earshot";
import { type Level, markerOf } from "earshot/levels";
import Phaser from "phaser";

export interface Scenery {
  draw(bodies: Phaser.GameObjects.Image[], noises: Noise[], events: SquadEvent[]): void;
  end(outcome: string): void;
  isOver(): boolean;
}

export const FRAMES = { player: 24, guard: 25, jewel: 26 };

const LOOKS: Record<string, { mark: string; colour: number }> = {
  patrol: { mark: "", colour: 0xd6e2ff },
  investigate: { mark: "? ", colour: 0xffd66e },
  search: { mark: "? ", colour: 0xff9f5a },
  chase: { mark: "! ", colour: 0xff5c64 },
};
const NEWS: Record<string, string> = {
  heard: "A guard heard something.",
  glimpsed: "A guard glimpsed you.",
  spotted: "A guard spotted you.",
  lost: "They lost you.",
  dismissed: "A guard found nothing.",
  "gave-up": "They gave up.",
};
const LABEL = { font: "600 14px system-ui", backgroundColor: "#080b13cc", padding: { x: 6, y: 2 } };

export function createScenery(scene: Phaser.Scene, level: Level, guards: readonly Guard[]): Scenery {
  const [status, news, outcome] = ["status", "news", "outcome"].map((id) => document.getElementById(id)!);
  const cones = scene.add.graphics();
  const labels = guards.map(() => scene.add.text(0, 0, "", LABEL).setOrigin(0.5, 2).setDepth(1));
  const jewel = level.toPixels(markerOf(level, "loot").position);
  scene.add.image(jewel.x, jewel.y, "tiles", FRAMES.jewel);

  function ripple({ position }: Noise): void {
    const { x, y } = level.toPixels(position);
    const ring = scene.add.circle(x, y, 160).setStrokeStyle(4, 0xa5e2ff).setScale(0);
    scene.tweens.add({ targets: ring, scale: 1, alpha: 0, duration: 600, onComplete: () => ring.destroy() });
  }

  return {
    draw(bodies, noises, events) {
      cones.clear();
      guards.forEach((guard, i) => {
        const { mark, colour } = LOOKS[guard.state] ?? LOOKS.patrol;
        const { x, y } = bodies[i].setRotation(guard.facing).setTint(colour);
        const corners = outlineCone(level.grid, guard).map(
          (cell) => new Phaser.Math.Vector2(level.toPixels(cell)),
        );
        cones.fillStyle(colour, 0.14).fillPoints(corners);
        // The ring closes as it dawns on the guard.
        cones
          .lineStyle(3, colour)
          .beginPath()
          .arc(x, y, 19, 0, 2 * Math.PI * guard.awareness)
          .strokePath();
        labels[i]
          .setText(mark + guard.state)
          .setTint(colour)
          .setPosition(x, y);
      });
      noises.forEach(ripple);
      status.textContent = `Guards: ${guards.map(({ state }) => state).join(", ")}`;
      for (const { type } of events) if (type in NEWS) news.textContent = NEWS[type];
    },
    end: (text) => Object.assign(outcome, { hidden: false, textContent: `${text} Press R to play again.` }),
    isOver: () => !outcome.hidden,
  };
}
