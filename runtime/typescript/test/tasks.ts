import assert from "node:assert/strict";
import { test } from "node:test";
import {
  asyncTask,
  Bindings,
  type Call,
  type GameType,
  LambdaNode,
  loadTree,
  type Signal,
  type Site,
  type Task,
} from "../src/index.js";
import { bundleOf, enginesOf, oneScout, sourceOf } from "./exports.js";

// A game's tasks, types and cells.

class Chart {
  constructor(readonly name: string) {}
}

const CHART: GameType<Chart> = {
  is: (value) => value instanceof Chart,
  encode: ({ name }) => name,
  decode: (name) => (name === "torn" ? assert.fail("unreadable") : new Chart(name)),
};

const surveying = (task: Parameters<Bindings<object>["task"]>[1]) =>
  new Bindings<object>().type("map", CHART).task("survey", task);
const viaJson = (value: unknown) => JSON.parse(JSON.stringify(value));

/** A task whose promises the test settles. */
function promising() {
  const started: { resolve(chart: Chart): void; reject(error: unknown): void; signal: Signal }[] = [];
  const task = asyncTask<object, Chart>(
    (_call, signal) => new Promise((resolve, reject) => started.push({ resolve, reject, signal })),
    (call, chart) => {
      call.set("into", chart);
      return true;
    },
  );
  return { started, task };
}

for (const [engine, prepare] of await enginesOf("scout")) {
  test(`${engine}: a task may be a lambda, is told its dt, and has a state object only while it runs`, () => {
    const seen: unknown[] = [];
    const lambda = (call: Call<object>) => {
      seen.push([call.dt(), call.state()]);
      call.setState("begun");
      return seen.length === 2 ? "success" : "running";
    };
    const { population } = oneScout("scout", prepare(surveying(lambda)));
    for (const seconds of [5, 5.25, 6]) population.tick(seconds);
    assert.deepEqual(seen, [
      [0.1, undefined],
      [0.25, "begun"],
      [0.75, undefined],
    ]);
  });

  test(`${engine}: a promise's result arrives in the next tick, and its rejection is a fault unless it is an abort`, async () => {
    const { started, task } = promising();
    const { agent, tick, faults } = oneScout("scout", prepare(surveying(task)));
    tick(3);
    await started[0].resolve(new Chart("north"));
    assert.equal(agent.get("chart", CHART), undefined);
    tick();
    assert.deepEqual([agent.get("chart", CHART), started.length], [new Chart("north"), 1]);
    tick();
    await started[1].reject(new DOMException("enough", "AbortError"));
    tick();
    assert.deepEqual([agent.runningNodes(), faults], [[], []]);
    tick();
    await started[2].reject(new Error("lost"));
    tick();
    assert.match(faults.join(), /node `survey`.*lost$/);
  });

  test(`${engine}: a load or a halt aborts a promise, a load starts it again, and a reload does neither`, async () => {
    const { started, task } = promising();
    const { population, program, tick } = oneScout("scout", prepare(surveying(task)));
    const aborted = () => started.map(({ signal }) => signal?.aborted);
    tick();
    population.load(population.save(), () => ({}), [program]);
    await started[0].resolve(new Chart("stale"));
    tick();
    population.reload(program, loadTree(bundleOf("scout"), "scout", surveying(task)));
    tick();
    assert.deepEqual([aborted(), population.find(0)?.get("chart")], [[true, false], undefined]);
    population.remove(0);
    assert.deepEqual(aborted(), [true, true]);
  });

  test(`${engine}: a property of another type than it is declared as is a fault`, () => {
    const right = { isKeen: true, zeal: 1, leader: 2 ** 40 };
    const run = (values: Record<string, unknown>) => {
      const bindings = new Bindings<object>();
      for (const [name, value] of Object.entries({ ...right, ...values }))
        bindings.property(name, () => value as number);
      const { tick, faults, said } = oneScout("follower", prepare(bindings));
      tick();
      return [...said, ...faults].join();
    };
    assert.equal(run({}), "keen");
    assert.match(run({ isKeen: 1 }), /`isKeen` is bool, which 1 is not/);
    assert.match(run({ zeal: "much" }), /`zeal` is number, which "much" is not/);
    assert.match(run({ leader: 2 ** 53 }), /`leader` is entity, which 9007199254740992 is not. An id is/);
  });
}

test("a promise is waited for on a platform that has no AbortController", async (context) => {
  const { AbortController: usual } = globalThis;
  context.after(() => Object.assign(globalThis, { AbortController: usual }));
  Object.assign(globalThis, { AbortController: undefined });
  const { started, task } = promising();
  const { agent, tick } = oneScout("scout", surveying(task));
  tick();
  await started[0].resolve(new Chart("north"));
  tick();
  assert.deepEqual([started[0].signal, agent.get("chart")], [undefined, new Chart("north")]);
});

test("a game's type is held by reference, and guarded in keys, lists and outputs", () => {
  const chart = new Chart("north");
  const outputs = ["into", "onto"];
  const task = (call: Call<object>) => {
    call.set(outputs.shift() ?? "", "north");
    return "success" as const;
  };
  const { agent, tick, faults } = oneScout("scout", surveying(task));
  assert.equal(agent.set("chart", chart).get("chart"), chart);
  assert.deepEqual(agent.set("charts", [chart, undefined]).get("charts"), [chart, undefined]);
  assert.throws(() => agent.set("chart", { x: 1, y: 2 }), /`chart` is map, which {"x":1,"y":2} is not/);
  assert.throws(() => agent.set("charts", [chart, 3]), /`charts` is list<map>/);
  tick(2);
  assert.match(
    faults.join("\n"),
    /`into` is map, which "north" is not.\n.*no output named `onto`. Did you mean `into`/,
  );
});

test("a value with no codec cannot be saved, and a codec that throws refuses the snapshot", () => {
  const idle = () => "running" as const;
  const bare = oneScout("scout", new Bindings<object>().task("survey", idle));
  bare.agent.set("chart", new Chart("north"));
  assert.throws(() => bare.population.save(), /`map` has no codec/);
  const { agent } = oneScout("scout", surveying(idle));
  const torn = viaJson(agent.set("chart", new Chart("torn")).snapshot());
  agent.set("chart", new Chart("whole"));
  assert.throws(() => agent.restore(torn), /decoder of `map` failed.*unreadable/);
  assert.deepEqual(agent.get("chart"), new Chart("whole"));
});

test("a snapshot holds a task's slots and state as they were, and the task is told of a restore", () => {
  const seen: unknown[] = [];
  const task: Task<object> = {
    slots: 1,
    tick(call) {
      call.setSlot(0, call.slot(0) - 0.1);
      call.setState(new Chart(`${call.state<Chart>()?.name ?? ""}x`));
      return "running";
    },
    loaded: (call) => seen.push([call.slot(0), call.state<Chart>()?.name]),
  };
  const { agent, tick } = oneScout("scout", surveying(task));
  tick(2);
  const snapshot = agent.snapshot();
  for (const saved of [snapshot, viaJson(snapshot)]) {
    tick(3);
    agent.restore(saved);
  }
  tick();
  assert.deepEqual(seen, [
    [-0.2, "xx"],
    [-0.2, "xx"],
  ]);
});

test("typed declarations pass a game's type, and say that a task was loaded or reloaded", async () => {
  const { GameNodes } = await sourceOf("scout", "game-nodes");
  const seen: unknown[] = [];
  class Nodes extends GameNodes {
    survey = () => "running";
    patiently = () => assert.fail("unused");
    loadedSurvey = (_call: unknown, old: Chart) => seen.push(`loaded ${old.name}`);
    reloadedSurvey = (_call: unknown, old: Chart) => seen.push(`reloaded ${old.name}`);
  }
  const bindings = new Nodes().bindings();
  const { agent, population, program, tick } = oneScout("scout", bindings);
  agent.set("chart", new Chart("north"));
  tick();
  agent.restore(agent.snapshot());
  tick();
  population.reload(program, loadTree(bundleOf("scout"), "scout", bindings));
  tick(2);
  assert.deepEqual(seen, ["loaded north", "reloaded north"]);
});

test("a decorator's cells and timer survive a save, by name or by position", () => {
  const seen: number[][] = [];
  const patiently = (order: readonly string[]) => (site: Site) => {
    const unnamed = site.cell();
    const cells = order.map((name) => [name, name === "half" ? site.cell(name) : site.lastingWord(name)]);
    const { half, whole } = Object.fromEntries(cells);
    const timer = site.timer("seconds");
    return new LambdaNode(site, (run, entering) => {
      if (entering) timer.start(run);
      const own = run.agent.cells;
      own[unnamed] -= 0.25;
      own[half] += 0.5;
      own[whole] += 1;
      if (!timer.isUp(run)) return site.children[0].tick(run);
      seen.push([own[unnamed], own[half], own[whole]]);
      return "success";
    });
  };
  const before = oneScout("waiter", new Bindings<object>().node("patiently", patiently(["half", "whole"])));
  before.tick(4);
  assert.equal(viaJson(before.agent.snapshot()).nodes.patience.cells.whole, "4");
  const after = oneScout("waiter", new Bindings<object>().node("patiently", patiently(["whole", "half"])));
  after.population.load(before.population.save(), () => ({}), [after.program]);
  after.tick(7);
  assert.deepEqual(seen, [[-2.75, 5.5, 11]]);
});
