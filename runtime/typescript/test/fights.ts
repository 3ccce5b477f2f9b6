import assert from "node:assert/strict";
import { test } from "node:test";
import { type Being, type GameWorld, Life, type LifeEvent, NONE, OpenField, type Point } from "../src/index.js";
import { bundleOf } from "./exports.js";
import { loadDamagedSaves, tick } from "./lives.js";

// What a game does with attacks, effects, senses, squads and respawns.

const bundle = bundleOf("siege");

function siege() {
  const life = new Life(bundle, new OpenField(0.1), 3);
  const events: LifeEvent[] = [];
  life.onEvent = (event) => events.push(event);
  const spawn = (creature: string, at: Point): Being => life.births.spawn(creature, at) ?? assert.fail();
  const ofKind = (kind: LifeEvent["kind"]) => events.filter((event) => event.kind === kind);
  return { life, spawn, ofKind };
}

test("wrong calls are refused, and change nothing", () => {
  const { life, spawn } = siege();
  const hero = spawn("hero", { x: 0, y: 0 });
  const stranger = siege().spawn("hero", { x: 0, y: 0 });
  const before = life.save();
  assert.throws(
    () => life.attacks.shoot(hero, "speer", { x: 1, y: 0 }),
    /no projectile named `speer`. Did you mean `spear`/,
  );
  assert.throws(() => life.attacks.shoot(hero, "spear", [1, 0] as never), /`at` is point/);
  assert.throws(() => life.effects.apply(hero, "haze"), /no effect named `haze`/);
  assert.throws(() => life.effects.remove(hero, "haze"), /no effect named `haze`/);
  assert.throws(() => life.squads.join(hero, undefined as never), /`squad` is text/);
  for (const call of [
    () => life.attacks.shoot(stranger, "spear", { x: 1, y: 0 }),
    () => life.effects.apply(hero, "daze", stranger),
    () => life.effects.speedFactor(stranger),
    () => life.perception.contactsOf(stranger),
    () => life.perception.isEnemy(hero, stranger),
    () => life.perception.makeNoise(stranger, { x: 0, y: 0 }, 5, 1),
    () => life.squads.join(stranger, "band"),
  ])
    assert.throws(call, /not of this Life/);
  assert.equal(life.save(), before);
});

test("a stun from the game holds back a strike for as long as it lasts", () => {
  const { life, spawn, ofKind } = siege();
  const orc = spawn("orc", { x: 0, y: 0 });
  const hero = spawn("hero", { x: 0, y: -2 });
  tick(life, 5);
  life.effects.apply(orc, "daze", hero);
  assert.deepEqual([life.effects.isStunned(orc), life.effects.speedFactor(orc)], [true, 0]);
  assert.deepEqual(
    life.effects.on(orc).map(({ effect, source }) => [effect, source]),
    [["daze", hero.id]],
  );
  tick(life, 27);
  // It starts in tick 1, winds up for 20 ticks and is stunned for 10.
  assert.deepEqual(
    ofKind("strike").map((event) => [event.tick, event.what, event.amount]),
    [[31, "circle", 1]],
  );
});

test("a squad has its leader first, and each event from the game runs the reaction", () => {
  const { life, spawn, ofKind } = siege();
  const hero = spawn("hero", { x: 0, y: 0 });
  const orc = spawn("orc", { x: 20, y: 0 });
  life.squads.join(hero, "band");
  assert.deepEqual(
    life.squads.members("band").map(({ id }) => id),
    [hero.id, orc.id],
  );
  life.squads.join(hero, "");
  assert.deepEqual([life.squads.of(hero), life.squads.members("band").length], ["", 1]);
  orc.agent.send("order", 1);
  orc.agent.send("order", 2);
  assert.deepEqual(
    ofKind("log").map(({ what }) => what),
    ["order 1", "order 2"],
  );
});

test("a respawn counts from the death, through a save, and nested loot repeats nothing", () => {
  const { life, ofKind } = siege();
  life.spawners.use([{ rule: "camp" }]);
  tick(life, 6);
  life.deaths.kill(life.find(0) ?? assert.fail(), undefined, "trap");
  tick(life, 5);
  life.load(life.save());
  tick(life, 40);
  assert.deepEqual(
    ofKind("spawn").map((event) => event.tick),
    [0, 25],
  );
  assert.deepEqual(
    ofKind("item")
      .map(({ what }) => what)
      .sort(),
    ["opal", "ruby"],
  );
});

test("a world that gives no raycast and no velocity has no walls, and nothing moves in it", () => {
  const world: GameWorld = { positions: { position: (id) => ({ x: id, y: 0 }) } };
  const life = new Life(bundle, world, 0);
  const hero = life.births.adoptWithoutBrain(0, "hero");
  const orc = life.births.adoptWithoutBrain(3, "orc");
  life.attacks.shoot(hero, "spear", { x: 9, y: 0 });
  assert.deepEqual(
    life.attacks.projectiles().map(({ shooter, target }) => [shooter, target]),
    [[0, NONE]],
  );
  tick(life, 20);
  assert.deepEqual([orc.health, orc.velocity, life.attacks.projectiles()], [18, { x: 0, y: 0, z: 0 }, []]);
});

test("a save of a fight with any one part damaged is refused and changes nothing, or else it runs on", () => {
  const { life, spawn } = siege();
  life.spawners.use([{ rule: "camp" }]);
  const orc = spawn("orc", { x: 0, y: 0 });
  life.perception.makeNoise(spawn("hero", { x: 0, y: -2 }), { x: 0, y: -2 }, 5, 0.5);
  tick(life, 4);
  life.deaths.kill(life.find(2) ?? assert.fail(), undefined, "trap");
  life.effects.apply(orc, "daze");
  const save = JSON.parse(life.save());
  const { strikes, projectiles, effects, modifierTimers, senses, squads, claims, spawners } = save;
  const lists = [strikes, projectiles.all, effects, modifierTimers, senses, squads.shared, claims, spawners.respawns];
  assert.deepEqual(
    lists.map((list) => list.length),
    [1, 1, 1, 1, 1, 1, 1, 1],
  );
  const outcomes = loadDamagedSaves(life);
  assert.ok(outcomes.refused > 1000 && outcomes.ran > 100, JSON.stringify(outcomes));
});
