import { readFileSync } from "node:fs";
import { type Area, type Being, Bindings, distance, Life, OpenField, type Point } from "deadwood";

// Has the wasp of samples/patrol sting the monster, in a game's own space. Its one argument is the exported bundle.json.

/** A square of ground with a pillar in it. */
class Yard extends OpenField {
  override bounds(): Area {
    return [0, 0, 20, 20];
  }

  override canStand(at: Point, width: number): boolean {
    return distance(at, { x: 18, y: 18 }) > 1 + width / 2;
  }
}

const bindings = new Bindings<Being>().action("attack", (call) => {
  const { self } = call;
  const victim = life.find(call.number("target"));
  const damage = call.number("damage");
  if (!victim) return false;
  life.order(self, () => life.combat.hurt(victim, self, damage, "sting"));
  return true;
});

const life: Life = new Life(JSON.parse(readFileSync(process.argv[2], "utf8")), new Yard(1 / 20), 0, bindings);
life.onEvent = (event) => {
  if (event.kind === "hit") console.log(`${event.being.creature} did ${event.damage} damage by ${event.cause}`);
  if (event.kind === "fault") console.error(event.message);
};
life.births.spawn("monster", { x: 2, y: 2 });
life.births.spawn("wasp", { x: 4, y: 4 });
for (let tick = 0; tick < 700; tick++) life.tick(tick / 20);
