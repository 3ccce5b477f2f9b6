import { readFileSync } from "node:fs";
import { type Being, Life, OpenField } from "deadwood";

// Runs the monster of samples/patrol for ten seconds. Its one argument is the exported bundle.json.

class Field extends OpenField {
  override setAnimation({ position }: Being, flag: string, on: boolean): void {
    if (on) console.log(`${flag} at ${position.x.toFixed(1)}, ${position.y.toFixed(1)}`);
  }
}

const life = new Life(JSON.parse(readFileSync(process.argv[2], "utf8")), new Field(1 / 20), 0);
life.births.spawn("monster", { x: 0, y: 0 })?.agent.set("patrolPoints", [
  { x: 4, y: 0 },
  { x: 4, y: 4 },
]);
for (let tick = 0; tick < 200; tick++) life.tick(tick / 20);
