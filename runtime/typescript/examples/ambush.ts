import { readFileSync } from "node:fs";
import { Life, OpenField, type Point } from "deadwood";

// A sentry hears a thief and shoots at it. Its one argument is the exported bundle.json of examples/ambush.

/** A wall runs along x = 5. */
class WalledField extends OpenField {
  override raycast(from: Point, to: Point): number {
    return from.x < 5 === to.x < 5 ? 1 : Math.min(0.999, (5 - from.x) / (to.x - from.x));
  }
}

const life = new Life(JSON.parse(readFileSync(process.argv[2], "utf8")), new WalledField(1 / 20), 0);
const sentry = life.births.spawn("sentry", { x: 0, y: 0 });
const thief = life.births.spawn("thief", { x: 4, y: 3 });
if (!sentry || !thief) throw new Error("The world is full.");

life.onEvent = (event) => {
  if (event.kind === "notice") console.log(`${event.creature} noticed ${event.target} by ${event.sense}`);
  if (event.kind === "impact") console.log(`${event.projectile} stopped at x = ${event.at.x.toFixed(1)}`);
};
life.attacks.shoot(thief, "dart", { x: 9, y: 3 });
life.perception.makeNoise(thief, thief.position, 8, 1);
for (let tick = 0; tick < 20; tick++) life.tick(tick / 20);
console.log(`the thief moves at ${life.effects.speedFactor(thief)} of its speed`);
