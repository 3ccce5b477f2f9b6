import { readFileSync } from "node:fs";
import {
  Bindings,
  type Call,
  distance,
  LambdaNode,
  loadTree,
  type Node,
  type Point,
  Population,
  type Site,
  type Status,
} from "deadwood";
import { GameNodes } from "./generated/game-nodes.js";

// Runs the tree of samples/wolf twice: bound by name, and bound through GameNodes. Its one argument is the exported bundle.json.

/** The game's own object, which a tree controls. */
class Wolf {
  readonly den: Point = { x: 0, y: 0 };
  hunger = 2;

  howl(volume: number): boolean {
    console.log(`howl ${volume}`);
    return true;
  }

  bite(): void {
    console.log("bite");
  }

  dropFood(): void {
    console.log("drop the food");
  }
}

const sky = { isFullMoon: true };

/** A decorator that ticks its child in every second tick. */
function slowly(site: Site): Node {
  const ticks = site.cell();
  return new LambdaNode(site, (run, entering) => {
    if (entering) run.agent.cells[ticks] = 0;
    return run.agent.cells[ticks]++ % 2 === 0 ? site.children[0].tick(run) : "running";
  });
}

const bindings = new Bindings<Wolf>()
  .condition("isFullMoon", () => sky.isFullMoon)
  .action("howl", (call) => call.self.howl(call.number("volume")))
  .task("eat", {
    slots: 1,
    canStart: (call) => call.self.hunger > 0,
    tick(call) {
      call.self.bite();
      call.setSlot(0, call.slot(0) + 1);
      return call.slot(0) < call.number("bites") ? "running" : "success";
    },
    halt: (call) => call.self.dropFood(),
  })
  .property("hunger", (wolf) => wolf.hunger)
  .function("distanceToDen", (call) => distance(call.point("place"), call.self.den))
  .node("slowly", slowly);

/** The same bindings, with a typed member for each declaration. */
class WolfNodes extends GameNodes<Wolf> {
  isFullMoon = () => sky.isFullMoon;
  howl = (call: Call<Wolf>, volume: number) => call.self.howl(volume);

  override slotsEat = 1;
  override canStartEat = (call: Call<Wolf>) => call.self.hunger > 0;
  eat = (call: Call<Wolf>, bites: number): Status => {
    call.self.bite();
    call.setSlot(0, call.slot(0) + 1);
    return call.slot(0) < bites ? "running" : "success";
  };
  override haltEat = (call: Call<Wolf>) => call.self.dropFood();

  hunger = (wolf: Wolf) => wolf.hunger;
  distanceToDen = (call: Call<Wolf>, place: Point) => distance(place, call.self.den);
  slowly = slowly;
}

const bundle = JSON.parse(readFileSync(process.argv[2], "utf8"));

function play(bindings: Bindings<Wolf>): void {
  const brain = loadTree(bundle, "wolf", bindings);
  const wolves = new Population<Wolf>(0);
  wolves.add(0, new Wolf(), brain);
  for (let tick = 0; tick < 100; tick++) wolves.tick(tick / 20);
}

play(bindings);
play(new WolfNodes().bindings());
