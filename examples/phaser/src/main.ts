import { distance, type Point, type Squad, stepSquad } from "earshot";
import { type Inspector, mountInspector } from "earshot/inspector";
import { type Level, markerOf, parseLevel, squadOf } from "earshot/levels";
import Phaser from "phaser";
import { createScenery, FRAMES, type Scenery } from "./scenery.js";

const PLAYER_SPEED = 4; // cells a second
const WHISTLE_RANGE = 10; // cells
const REACH = 0.9; // cells
const TILE = 40; // pixels
// Against tiles, a body is a square. Its corners must fit within the guards' radius.
const [BODY_PIXELS, GUARD_RADIUS] = [22, 0.4];

class Heist extends Phaser.Scene {
  level!: Level;
  squad!: Squad;
  inspector!: Inspector;
  scenery!: Scenery;
  player!: Phaser.Physics.Arcade.Image;
  bodies!: Phaser.Physics.Arcade.Image[];
  keys!: Phaser.Types.Input.Keyboard.CursorKeys;

  preload(): void {
    this.load.tilemapTiledJSON("museum", "museum.tmj");
    this.load.spritesheet("tiles", "tiles.png", { frameWidth: TILE, frameHeight: TILE });
  }

  create(): void {
    // 1. Phaser draws the map, and Earshot reads the same JSON.
    const map = this.make.tilemap({ key: "museum" });
    map.addTilesetImage("tiles");
    this.scale.setGameSize(map.widthInPixels, map.heightInPixels + TILE); // a row for the inspector's bar
    const [, ...solid] = ["Floor", "Walls", "Furniture"].map((name) => map.createLayer(name, "tiles"));
    for (const layer of solid) layer.setCollisionByExclusion([-1]);
    this.level = parseLevel(this.cache.tilemap.get("museum").data, { walls: "Walls", lowWalls: "Furniture" });

    // 2. The map's objects become a squad, and everybody gets an arcade body.
    this.squad = squadOf(this.level, { seed: 1, sightRange: 8, radius: GUARD_RADIUS });
    this.scenery = createScenery(this, this.level, this.squad.guards);
    const addBody = (position: Point, frame: number) => {
      const { x, y } = this.level.toPixels(position);
      return this.physics.add.image(x, y, "tiles", frame).setBodySize(BODY_PIXELS, BODY_PIXELS);
    };
    this.player = addBody(markerOf(this.level, "player").position, FRAMES.player);
    this.bodies = this.squad.guards.map((guard) => addBody(guard.position, FRAMES.guard));
    this.physics.add.collider([this.player, ...this.bodies], solid);
    this.keys = this.input.keyboard!.createCursorKeys();
    this.input.keyboard!.once("keydown-R", () => location.reload());

    // 3. The inspector draws in CSS pixels, and Phaser scales its canvas to fit the page.
    this.inspector = mountInspector({
      over: this.game.canvas,
      npcs: [this.squad],
      toScreen: (cell) => new Phaser.Math.Vector2(this.level.toPixels(cell)).divide(this.scale.displayScale),
    });
  }

  update(time: number, delta: number): void {
    const { level, squad, scenery, player, bodies, keys } = this;
    const dt = this.inspector.pace(scenery.isOver() ? 0 : delta / 1000);
    if (dt === 0) return;

    // 4. Tell the squad the truth, in cells. Only its senses read it.
    const position = level.toCells(player);
    const noises = Phaser.Input.Keyboard.JustDown(keys.space) ? [{ position, range: WHISTLE_RANGE }] : [];
    const guards = squad.guards.map(({ id }, i) => ({ id, position: level.toCells(bodies[i]) }));
    const events = stepSquad(squad, dt, { targets: [{ id: "player", position }], noises, guards });

    // 5. Each guard says what velocity it wants, and arcade physics has the last word.
    squad.guards.forEach(({ velocity }, i) => bodies[i].setVelocity(velocity.x * TILE, velocity.y * TILE));
    const held = (key: Phaser.Input.Keyboard.Key) => Number(key.isDown);
    const way = new Phaser.Math.Vector2(held(keys.right) - held(keys.left), held(keys.down) - held(keys.up));
    way.setLength(PLAYER_SPEED * TILE);
    player.setVelocity(way.x, way.y).setRotation(way.length() > 0 ? way.angle() : player.rotation);
    this.physics.world.update(time, dt * 1000);

    // 6. Catching and winning are the game's business.
    const isNear = (other: { position: Point }) => distance(other.position, position) < REACH;
    if (squad.guards.some((guard) => guard.state === "chase" && guard.target === "player" && isNear(guard)))
      scenery.end("Caught.");
    else if (isNear(markerOf(level, "loot"))) scenery.end("The jewel is yours.");
    scenery.draw(bodies, noises, events);
  }
}

new Phaser.Game({
  parent: document.querySelector("main"),
  backgroundColor: "#080b13",
  scale: { mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH },
  physics: { default: "arcade", arcade: { customUpdate: true } },
  scene: Heist,
});
