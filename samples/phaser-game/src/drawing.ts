import type { Being } from "deadwood";
import type Phaser from "phaser";
import { HEIGHT, WIDTH } from "./level.js";
import type { Village } from "./village.js";

/** The pixels in a metre. */
export const SCALE = 32;

const TILE_COLOURS: Readonly<Record<string, number>> = {
  "#": 0x5b4632,
  D: 0xd08a2e,
  _: 0xb59b72,
  h: 0xb59b72,
  "~": 0x3f7fc4,
};
const CREATURE_COLOURS: Readonly<Record<string, number>> = { player: 0x2fd3e3, villager: 0xf0876a, chicken: 0xf6f2e8 };
const MONSTER_COLOUR = 0x9be04a;

/** Draws the village as it is `alpha` of the way from the tick before to the latest. */
export function draw(pen: Phaser.GameObjects.Graphics, village: Village, alpha: number): void {
  const { level, life } = village;
  pen.clear();
  for (let y = 0; y < HEIGHT; y++) {
    for (let x = 0; x < WIDTH; x++) {
      const colour = TILE_COLOURS[level.kindAt({ x, y })];
      if (colour !== undefined) pen.fillStyle(colour).fillRect(x * SCALE, y * SCALE, SCALE, SCALE);
    }
  }
  pen.fillStyle(0x0a1030, 0.55 * (1 - level.daylight())).fillRect(0, 0, WIDTH * SCALE, HEIGHT * SCALE);
  for (const { kind, at } of life.props.all) {
    if (kind === "item") pen.fillStyle(0xe8c8a0).fillRect(at.x * SCALE - 5, at.y * SCALE - 5, 10, 10);
    if (kind === "experience") pen.fillStyle(0xf5f04a).fillCircle(at.x * SCALE + 8, at.y * SCALE, 4);
  }
  for (const being of life.beings.values()) drawCreature(pen, village, being, alpha);
}

function drawCreature(pen: Phaser.GameObjects.Graphics, village: Village, being: Being, alpha: number): void {
  const { previous, at, facing, health } = village.entities.get(being.id);
  const x = (previous.x + (at.x - previous.x) * alpha) * SCALE;
  const y = (previous.y + (at.y - previous.y) * alpha) * SCALE;
  const radius = (being.measure("width") / 2) * SCALE + 2;
  if (!being.isAlive) {
    pen.fillStyle(0x777777, being.opacity).fillEllipse(x, y, 3 * radius, radius);
    return;
  }
  if (being === village.player && village.isSwinging)
    pen.lineStyle(2, 0xffffff, 0.6).strokeCircle(x, y, being.measure("reach") * SCALE);
  if (being.isBurning)
    pen
      .fillStyle(0xff7a1a)
      .fillTriangle(x - 1.5 * radius, y + radius, x + 1.5 * radius, y + radius, x, y - 2.5 * radius);
  const wasJustHurt = village.life.tickNumber - being.hurtAt < 4;
  pen.fillStyle(wasJustHurt ? 0xff2020 : (CREATURE_COLOURS[being.creature] ?? MONSTER_COLOUR));
  // Monsters are square, so that colour is not all that tells them apart.
  if (being.hasTag("monster")) pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
  else pen.fillCircle(x, y, radius);
  pen.lineStyle(3, 0x101010).lineBetween(x, y, x + facing.x * radius, y + facing.y * radius);
  const share = health / being.attribute("maxHealth");
  if (share >= 1) return;
  pen.fillStyle(0x101010).fillRect(x - 13, y - radius - 9, 26, 5);
  pen.fillStyle(0xff5050).fillRect(x - 12, y - radius - 8, 24 * share, 3);
}
