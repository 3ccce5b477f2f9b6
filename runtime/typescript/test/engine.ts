import assert from "node:assert/strict";
import { test } from "node:test";
import type { BundleRow } from "../src/bundle/rows.js";
import {
  Bindings,
  type Call,
  LambdaNode,
  Life,
  loadTree,
  type Message,
  OpenField,
  Population,
  type Site,
  type Status,
} from "../src/index.js";
import { bits } from "../src/random-hash.js";
import { stopsAllocating } from "./allocation.js";
import { bundleOf, enginesOf, sourceOf } from "./exports.js";

// Bundles, bindings, watchers, reloads and allocation.

const { GameTrees } = await sourceOf("guard", "game-trees");

class Guard {
  courage = -2;
  hasArrived = false;
  readonly did: string[] = [];
}

/** Writes to its output how often it has been ticked. */
function counting(site: Site): LambdaNode {
  const ticks = site.cell();
  const into = site.output("into");
  return new LambdaNode(site, (run) => {
    run.agent.keys[into] = ++run.agent.cells[ticks];
    assert.equal(run.agent.keys[into], run.agent.cells[ticks]);
    return site.children[0].tick(run);
  });
}

const bindings = () =>
  new Bindings<Guard>()
    .property("courage", (guard) => guard.courage)
    .action("shout", (call) => call.self.did.push(`shout ${call.number("volume")}`) > 0)
    .task("walk", {
      start: (call) => call.self.did.push("start"),
      tick: (call) => (call.self.hasArrived ? "success" : "running"),
      halt: (call) => call.self.did.push("halt"),
    })
    .node("counting", counting);

function oneGuard(given: Bindings<Guard>) {
  const program = loadTree(bundleOf("guard"), "guard", given);
  const population = new Population<Guard>(0);
  const faults: string[] = [];
  population.onFault = (message) => faults.push(message);
  const guard = new Guard();
  return { program, population, faults, guard, agent: population.add(0, guard, program) };
}

const load = (bundle: object, given = bindings()) => loadTree(bundle as BundleRow, "guard", given);
const edited = () => load(bundleOf("edited"));

test("a bundle that cannot be read is refused with its cause", () => {
  const bundle = bundleOf("guard");
  assert.throws(() => load({ format: 2 }), /This is not a bundle/);
  assert.throws(() => load({ format: 1, creatures: [] }), /has format 1.*Export it again/);
  assert.throws(() => load({ ...bundle, opKinds: [...bundle.opKinds, "TELEPORT"] }), /uses the op TELEPORT/);
  assert.throws(() => load({ ...bundle, ops: bundle.ops.slice(0, -1) }), /damaged: its checksum is wrong/);
  assert.throws(() => load({ ...bundle, deaths: [{ name: "" }] }), /damaged: \/deaths\/0\/despawnDelay is missing/);
  assert.throws(() => loadTree(bundle, "cook", bindings()), /no tree named `cook`/);
});

test("a bundle with any one number changed is refused", () => {
  for (let seed = 0; seed < 300; seed++) {
    const roll = (draw: number, below: number) => (bits(seed, 0, 0, 0, draw) >>> 0) % below;
    const bundle = bundleOf("guard");
    const { nodes, keys, inboxes, size } = bundle.programs[0];
    const list = [bundle.ops, bundle.ops, nodes, nodes, keys, inboxes, size][roll(0, 7)] as number[];
    list[roll(1, list.length)] += 1 + roll(2, 100);
    assert.throws(() => load(bundle), /This bundle is damaged/, `seed ${seed}`);
  }
});

test("generated source from another version of a tree is refused by the tree's name", () => {
  const stale = /another version of the tree `guard`/;
  assert.throws(() => load(bundleOf("edited"), GameTrees.use(bindings())), stale);
  const other = {
    ...bundleOf("guard"),
    programs: bundleOf("guard").programs.map((row) => ({ ...row, fingerprint: 0 })),
  };
  assert.throws(() => new Life(other, new OpenField(1), 0, GameTrees.use(bindings())), stale);
});

test("a game's code replaces a built-in leaf, and its tree is then interpreted", () => {
  const { program, population, guard } = oneGuard(GameTrees.use(bindings().task("wait", { tick: () => "success" })));
  population.tick(0);
  assert.deepEqual(guard.did, ["shout 2", "start"]);
  assert.equal(program.tickAll, undefined);
});

test("a binding that cannot take effect is refused", () => {
  const bundle = bundleOf("guard");
  const yes = () => true;
  assert.throws(() => load(bundle, bindings().node("sequence", counting)), /`sequence`, a built-in composite/);
  assert.throws(() => load(bundle, bindings().function("abs", yes)), /`abs`, a built-in function/);
  assert.throws(() => load(bundle, bindings().action("wait", yes)), /declared as task but bound as action/);
  assert.throws(() => load(bundle, GameTrees.use(new Bindings())), /not bound(.|\n)*`courage`(.|\n)*`walk`/);
});

test("a brain is linked once however many creatures have it", () => {
  let made = 0;
  const counted = bindings().node("counting", (site) => {
    made++;
    return counting(site);
  });
  const life = new Life(bundleOf("guard"), new OpenField(1), 0, counted as Bindings<never>);
  const [sentry, captain] = ["sentry", "captain"].map((kind) => life.births.spawn(kind, { x: 0, y: 0 }));
  assert.deepEqual([sentry?.agent.get("pace"), captain?.agent.get("pace"), made], [1, 1, 1]);
});

test("a key refuses a value of another type", () => {
  const { agent } = oneGuard(bindings());
  assert.throws(() => agent.set("pace", "fast"), /`pace` is number, which "fast" is not/);
  assert.throws(() => agent.set("pace", Number.NaN), /`pace` cannot be NaN/);
  assert.throws(() => agent.send("alarms"), /no event named `alarms`/);
  assert.equal(agent.get("pace"), 1);
});

for (const [engine, prepare] of await enginesOf("guard")) {
  test(`${engine}: an argument is evaluated each time that it is read, and only then`, () => {
    let reads = 0;
    const seen: number[] = [];
    const given = bindings()
      .property("courage", () => ++reads)
      .action("shout", (call) => seen.push(reads, call.number("volume"), call.value("volume") as number) > 0);
    oneGuard(prepare(given)).population.tick(0);
    assert.deepEqual(seen, [0, 1, 2]);
  });

  test(`${engine}: a task that returns no status fails with a fault`, () => {
    const { population, faults } = oneGuard(
      prepare(bindings().task("walk", { tick: () => undefined as unknown as Status })),
    );
    for (const seconds of [0, 2]) population.tick(seconds);
    assert.match(faults.join(), /^agent 0, guard.tree.json, node `round` \(walk\): Error: it must return "success"/);
  });

  test(`${engine}: a watcher that comes in mid-run is given reasons, and can force a result`, () => {
    const { population, agent, guard } = oneGuard(prepare(bindings()));
    const notes: Message[] = [];
    population.tick(0);
    agent.watch({ noted: (_node, why) => notes.push(why) });
    population.tick(0.5);
    assert.deepEqual(
      notes.map(({ values }) => values),
      [["1.5"]],
    );
    assert.equal(String(notes[0]), notes[0].template.replace("{0}", "1.5"));
    agent.watch({ visiting: ({ id }) => (id === "pause" ? "success" : undefined) });
    population.tick(0.6);
    agent.watch(undefined);
    population.tick(0.7);
    assert.deepEqual([guard.did, agent.get("steps")], [["shout 2", "start"], 2]);
  });

  test(`${engine}: agents tick in id order, whatever their trees and watchers, and not once they are removed`, () => {
    const ticked: number[] = [];
    const given = bindings().action("shout", (call) => {
      if (call.id === 0) population.remove(agents[1]);
      return ticked.push(call.id) > 0;
    });
    const programs = [load(bundleOf("edited"), given), load(bundleOf("guard"), prepare(given))];
    const population = new Population<Guard>(0);
    const agents = [0, 1, 2, 3, 4, 5, 6].map((id) => population.add(id, new Guard(), programs[id === 3 ? 0 : 1]));
    agents[5].watch({});
    population.tick(0);
    assert.deepEqual(ticked, [0, 2, 3, 4, 5, 6]);
  });

  test(`${engine}: a reload keeps changed keys and running timers`, () => {
    const { program, population, agent, guard } = oneGuard(prepare(bindings()));
    population.tick(0);
    agent.set("post", { x: 3, y: 4 }).set("mood", "tense");
    population.reload(program, edited());
    assert.deepEqual([agent.get("post"), agent.get("pace"), agent.get("mood")], [{ x: 3, y: 4, z: 0 }, 5, 7]);
    population.tick(0.9);
    assert.deepEqual(guard.did, ["shout 2"]);
    population.tick(1);
    assert.deepEqual(guard.did, ["shout 2", "start"]);
  });

  test(`${engine}: a reload halts a task that is gone, and keeps a game's cells and a waiting event`, () => {
    const { program, population, agent, guard } = oneGuard(prepare(bindings()));
    for (const seconds of [0, 2, 3]) population.tick(seconds);
    agent.send("alarm", 9);
    population.reload(program, edited());
    guard.hasArrived = true;
    population.tick(4);
    assert.deepEqual([guard.did, agent.get("steps"), agent.get("pace")], [["shout 2", "start", "halt", "start"], 3, 9]);
  });

  test(`${engine}: a reload that a leaf asks for waits for the tick to end`, () => {
    const paces: unknown[] = [];
    const given = bindings().action("shout", () => {
      population.reload(program, edited());
      return paces.push(agent.get("pace")) > 0;
    });
    const { program, population, agent } = oneGuard(prepare(given));
    population.tick(0);
    assert.deepEqual([...paces, agent.get("pace")], [1, 5]);
  });
}

// The game is passed whole numbers, since whether a fraction is allocated is up to the optimizer.
test("typed code with outputs, geometry, functions and events allocates nothing", async () => {
  const { GameNodes } = await sourceOf("courier", "game-nodes");
  const trees = (await sourceOf("courier", "game-trees")).GameTrees;
  type Courier = { load: number };
  class CourierNodes extends GameNodes {
    load = (courier: Courier) => courier.load;
    toll = (_call: Call<Courier>, weight: number) => weight * 0.5;
    tip = (_call: Call<Courier>, weight: number) => weight * 0.25;
    survey = (
      _call: Call<Courier>,
      from: number,
      price: number,
      far: (it: number) => void,
      known: (it: boolean) => void,
    ) => {
      far(from + Math.floor(price));
      known(true);
      return true;
    };
  }
  const program = loadTree(bundleOf("courier"), "courier", trees.use(new CourierNodes().bindings()));
  const population = new Population<Courier>(0);
  const agents = Array.from({ length: 100 }, (_, id) => population.add(id, { load: 4 }, program));
  let ticks = 0;
  const stretch = () => {
    for (let i = 0; i < 200; i++) population.tick(ticks++ / 20);
  };
  assert.ok(stopsAllocating(stretch));
  assert.deepEqual([agents[0].get("far"), agents[0].get("known")], [6, true]);
});
