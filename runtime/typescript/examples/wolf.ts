import { readFileSync } from "node:fs";
import {
  Bindings,
  type Bundle,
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
import { GameTrees } from "./generated/game-trees.js";

// Runs the tree of samples/wolf twice: bound by name, and then through GameNodes on generated code. Its first argument is the
// exported bundle.json. Given the bundle of an edit too, it instead watches a wolf and reloads its tree.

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
  const ticks = site.word("ticks");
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

function watchAndReload(editedBundle: Bundle): void {
  const brain = loadTree(bundle, "wolf", GameTrees.use(new WolfNodes().bindings()));
  const wolves = new Population<Wolf>(0);
  const agent = wolves.add(0, new Wolf(), brain);
  wolves.tick(0);

  agent.watch({
    noted: (node, why) => console.log(`${node.path}: ${why}`),
    halted: (node) => console.log(`${node.path} was halted`),
  });
  wolves.tick(0.05);

  const edited = loadTree(editedBundle, "wolf", new WolfNodes().bindings());
  wolves.reload(brain, edited);
  wolves.tick(0.1);
}

if (process.argv.length > 3) {
  watchAndReload(JSON.parse(readFileSync(process.argv[3], "utf8")));
} else {
  play(bindings);
  play(GameTrees.use(new WolfNodes().bindings()));
}
