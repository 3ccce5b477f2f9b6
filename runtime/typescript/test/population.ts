import assert from "node:assert/strict";
import { test } from "node:test";
import { IdTable } from "../src/id-table.js";
import { Bindings, FixedStep, type GameWorld, loadTree, NONE, Population } from "../src/index.js";
import { bits } from "../src/random-hash.js";
import { bundleOf, oneScout } from "./exports.js";

// Wrong calls, schedules and saves of a Population, and the fixed step.

const listener = () => oneScout("listener", new Bindings());

test("only safe integers are ids", () => {
  const { population, program, agent } = listener();
  for (const id of [-2, 0.5, 2 ** 53, Number.NaN, Number.POSITIVE_INFINITY, "1" as unknown as number]) {
    assert.throws(() => population.add(id, {}, program), /An id is a whole number from 0 up to 2\^53 - 1/);
    assert.throws(() => population.addWithoutBrain(id, {}), /An id is a whole number/);
    assert.throws(() => agent.set("friend", id), /`friend`/);
  }
  assert.throws(() => population.add(0, {}, program), /already an agent with id 0/);
  const last = Number.MAX_SAFE_INTEGER;
  population.add(last, {}, program).set("friend", last);
  population.load(population.save(), () => ({}), [program]);
  assert.equal(population.find(last)?.get("friend"), last);
  assert.equal(agent.set("friend", undefined).get("friend"), NONE);
});

test("a wrong event, time, interval, snapshot or agent is an error", () => {
  const { population, agent } = listener();
  assert.throws(() => agent.send("pnig", 1), /no event named `pnig`. Did you mean `ping`/);
  assert.throws(() => agent.send("ping", "loud"), /`ping` is number, which "loud" is not/);
  assert.throws(() => agent.send("poke", 1), /`poke` carries no value/);
  for (const seconds of [-1, Number.NaN, undefined])
    assert.throws(() => population.tick(seconds as number), /0 or more seconds/);
  for (const ticks of [0, 1.5]) assert.throws(() => population.thinkEvery(agent, ticks), /every 1 or more/);
  agent.set("heard", 3);
  for (const other of [{}, [], "{}", null, { keys: {}, events: {} }])
    assert.throws(() => agent.restore(other as object), /not a snapshot of an agent/);
  assert.throws(() => agent.restore({ ...agent.snapshot().toJSON(), format: 2 }), /from a newer Deadwood/);
  assert.deepEqual([agent.get("heard"), population.ticks], [3, 0]);
  const stranger = listener().agent;
  for (const method of ["remove", "pause", "resume"] as const)
    assert.throws(() => population[method](stranger), /not of this population/);
});

test("an event to an entity that was never here is a fault, and one to an entity that has left is dropped", () => {
  const { population, program, agent, tick, faults } = listener();
  population.addWithoutBrain(1, {});
  population.remove(population.add(2, {}, program));
  for (const friend of [1, 2, 3]) {
    agent.set("friend", friend).send("ping", 1);
    tick();
  }
  assert.equal(faults.length, 1);
  assert.match(faults[0], /`poke` is sent to entity 3, which is not in this population/);
});

test("a paused agent misses no event, through a save too, and its dt leaves the pause out", () => {
  const { population, program, agent, tick, said } = listener();
  population.thinkEvery(agent, 5);
  population.pause(agent);
  for (const value of [1, 2, 3]) agent.send("ping", value);
  tick(21);
  population.load(population.save(), () => ({}), [program]);
  population.resume(population.find(0) ?? assert.fail());
  tick(5);
  assert.deepEqual(said, ["1 after 0.1", "2 after 0.1", "3 after 0.3"]);
});

test("a save that cannot be used is refused with its cause, and nothing changes", () => {
  const { population, program, agent, tick } = listener();
  agent.set("friend", 77);
  tick(2);
  const save = population.save();
  const refuses = (text: string, message: RegExp, programs = [program]) => {
    assert.throws(() => population.load(text, () => ({}), programs), { name: "SaveError", message });
    assert.deepEqual([population.save(), population.find(0) === agent], [save, true]);
  };
  refuses(save.slice(0, -9), /cut off/);
  refuses("[]", /not a saved game/);
  refuses(JSON.parse(save), /Pass the text/);
  refuses(save.replace('"population"', '"life"'), /a save of a life, not of a population/);
  refuses(save.replace('"format":1', '"format":2'), /from a newer Deadwood/);
  refuses(save.replace('"ticks":2', '"ticks":2.5'), /damaged, at \/clock\/ticks/);
  refuses(
    save.replace('"id":0', '"id":"9007199254740992"'),
    /at \/agents\/0\/id: The id 9007199254740992 is too large for JavaScript/,
  );
  refuses(
    save.replace('"value":77', '"value":"9223372036854775807"'),
    /at \/agents\/0\/brain: The id 9223372036854775807 is too large/,
  );
  refuses(save, /an agent of the tree `listener`/, []);
  population.load(`\uFEFF${save}`, () => undefined, [program]);
  assert.equal(population.agents.size, 0);
});

test("a tree that needs a part of the world that is missing names it", () => {
  const load = (bindings: Bindings<object>) => () => loadTree(bundleOf("scout"), "raider", bindings);
  const positions = { position: () => undefined };
  assert.throws(load(new Bindings()), /`moveTo`, which needs a Life, or a GameWorld in the bindings/);
  assert.throws(
    load(new Bindings<object>().world({ positions })),
    /`findNearest`.*`senses`.*\n`moveTo`.*`navigation`.*\n`attack`.*`health`/,
  );
  assert.throws(
    load(new Bindings<object>().world({ positions, senses: {} } as unknown as GameWorld)),
    /`senses` has no method `near`/,
  );
});

test("a table of ids stays in order through any changes, and may change while it is visited", () => {
  const table = new IdTable<string>();
  const plain = new Map<number, string>();
  for (let step = 0; step < 3000; step++) {
    const roll = (draw: number, below: number) => (bits(0, step, 0, 0, draw) >>> 0) % below;
    const id = roll(0, 40) * 2 ** 33;
    for (const each of [table, plain]) {
      if (roll(1, 2) === 0) each.delete(id);
      else each.set(id, `${step}`);
    }
    if (roll(2, 8) === 0)
      assert.deepEqual(
        [...table],
        [...plain].sort(([a], [b]) => a - b),
      );
  }
  let visits = 0;
  for (const _id of table.keys()) {
    visits++;
    for (const id of plain.keys()) table.delete(id);
    table.inOrder();
  }
  assert.equal(visits, 1);
});

test("a fixed step runs the same ticks at any frame rate, and follows the clock", () => {
  const run = (frames: readonly number[], population = new Population(0)) => {
    const times: number[] = [];
    const step = new FixedStep(20, population, (seconds) => {
      times.push(seconds);
      population.tick(seconds);
    });
    for (const frame of frames) step.advance(frame);
    return { times, alpha: step.alpha };
  };
  const second = Array.from({ length: 20 }, (_, tick) => tick / 20);
  for (const rate of [5, 30, 60, 144]) assert.deepEqual(run(Array(rate).fill(1 / rate)).times, second);
  assert.deepEqual(run([0.0625]), { times: [0], alpha: 0.25 });
  assert.equal(run([60]).times.length, 5);
  const loaded = new Population(0);
  loaded.setClock(601, 10);
  assert.deepEqual(run([0.05], loaded).times, [10.05]);
  assert.throws(() => run([Number.NaN]), /0 or more seconds/);
  assert.throws(() => new FixedStep(0, loaded, () => {}), /tick rate/);
});
