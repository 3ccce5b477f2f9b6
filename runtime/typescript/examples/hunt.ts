import { readFileSync } from "node:fs";
import {
  asyncTask,
  Bindings,
  type Bundle,
  distance,
  FixedStep,
  type GameType,
  type GameWorld,
  Life,
  loadTree,
  type Point3,
  Population,
  SaveError,
  type Signal,
  type WalkRequest,
} from "deadwood";

// A hunter chases a deer in a game's own world: first as a tree with world verbs, and then as a creature. Its one argument is the
// exported bundle.json of the folder hunt.

interface Animal {
  at: Point3;
  health: number;
  readonly tag: string;
  walk?: WalkRequest;
}

const animals = new Map<number, Animal>();
const animal = (id: number) => animals.get(id) as Animal;
const hunterId = 2 ** 40 + 1;
const deerId = 7;

function setUp(): void {
  animals.set(hunterId, { at: { x: 0, y: 0, z: 0 }, health: 20, tag: "hunter" });
  animals.set(deerId, { at: { x: 4, y: 0, z: 3 }, health: 10, tag: "prey" });
}

const world: GameWorld = {
  positions: { position: (id) => animals.get(id)?.at },
  senses: {
    near: (_asker, _centre, _range, tag) => [...animals.keys()].filter((id) => tag === "" || animal(id).tag === tag),
  },
  navigation: {
    request(walker, request) {
      animal(walker).walk = request;
    },
    poll: () => "moving",
    stop(walker) {
      animal(walker).walk = undefined;
    },
  },
  health: {
    health: (id) => animal(id).health,
    setHealth(id, health) {
      animal(id).health = health;
    },
  },
};

/** The game's own update: each walker takes one tick's step, straight at its goal. */
function moveAnimals(): void {
  for (const each of animals.values()) {
    const { at, walk } = each;
    if (!walk) continue;
    const { to, speed } = walk;
    const share = speed / bundle.tickRate / distance(at, to);
    each.at = { x: at.x + (to.x - at.x) * share, y: at.y + (to.y - at.y) * share, z: at.z + (to.z - at.z) * share };
  }
}

class Trail {
  constructor(readonly steps: string) {}
}

/** It stands for work that takes time, as in a worker or on a server. */
const findTrail = async (_id: number, _signal: Signal) => new Trail("east, up");

const TRAIL: GameType<Trail> = {
  is: (value) => value instanceof Trail,
  encode: (trail) => trail.steps,
  decode: (text) => new Trail(text),
};

function sniffing<G>(): Bindings<G> {
  return new Bindings<G>().type("trail", TRAIL).task(
    "sniff",
    asyncTask(
      (call, signal) => findTrail(call.id, signal),
      (call, trail) => {
        call.set("into", trail);
        return true;
      },
    ),
  );
}

const bundle: Bundle = JSON.parse(readFileSync(process.argv[2], "utf8"));

async function huntAsATree(): Promise<void> {
  const brain = loadTree(bundle, "hunter", sniffing<Animal>().world(world));
  const hunters = new Population<Animal>(0);
  hunters.add(hunterId, animal(hunterId), brain);
  hunters.addWithoutBrain(deerId, animal(deerId));

  for (let tick = 0; tick < 40; tick++) {
    hunters.tick(tick / bundle.tickRate);
    moveAnimals();
    // A promise settles only between a game's frames.
    await undefined;
    if (tick === 10) {
      const save = hunters.save();
      hunters.load(save, (id) => animals.get(id), [brain]);
    }
  }
  console.log(
    `it went ${hunters.find(hunterId)?.get("scent", TRAIL)?.steps}, and the deer has ${animal(deerId).health}`,
  );
}

async function huntAsACreature(): Promise<void> {
  const life = new Life(bundle, world, 0, sniffing());
  life.births.adopt(hunterId, "hunter");
  life.births.adoptWithoutBrain(deerId, "deer");

  life.onEvent = (event) => {
    if (event.kind === "hit")
      console.log(`${event.creature} hit ${event.target} at ${event.being.position.z?.toFixed(1)} m`);
  };
  const step = new FixedStep(bundle.tickRate, life, (seconds) => {
    life.tick(seconds);
    moveAnimals();
  });
  for (let frame = 0; frame < 120; frame++) {
    step.advance(1 / 60);
    await undefined;
  }

  const save = life.save().slice(0, -9);
  try {
    life.load(save);
  } catch (error) {
    if (!(error instanceof SaveError)) throw error;
    console.log(error.message);
  }
}

setUp();
await huntAsATree();
setUp();
await huntAsACreature();
