import assert from "node:assert/strict";
import { test } from "node:test";
import { type Being, type GameWorld, Life, type LifeEvent, OpenField, type Point } from "../src/index.js";
import { stopsAllocating } from "./allocation.js";
import { bundleOf } from "./exports.js";
import { loadDamagedSaves, tick } from "./lives.js";

// Garbage, wrong calls, heights, drops and damaged saves of a Life.

const bundle = bundleOf("scout");

function onAField(): { life: Life; events: LifeEvent[] } {
  const life = new Life(bundle, new OpenField(0.1), 3);
  const events: LifeEvent[] = [];
  life.onEvent = (event) => events.push(event);
  return { life, events };
}

const spawn = (life: Life, at: Point): Being => life.births.spawn("raider", at) ?? assert.fail();

test("a creature that walks to a fixed place allocates less than one point a tick", () => {
  // In this field they are so slow that none arrives.
  const life = new Life(bundle, new OpenField(1e-6), 3);
  const [count, ticks, bytesEach] = [200, 20, 60];
  const raiders = Array.from({ length: count }, (_, i) => spawn(life, { x: 10.5 * i, y: 0.5 }));
  assert.ok(stopsAllocating(() => tick(life, ticks), count * ticks * bytesEach));
  assert.ok(raiders.every(({ velocity }) => velocity.x !== 0));
});

test("a position that the game keeps does not change when the creature moves", () => {
  const { life } = onAField();
  const raider = spawn(life, { x: 0, y: 0 });
  spawn(life, { x: 20, y: 0 });
  tick(life, 1);
  const kept = [raider.position, raider.velocity, raider.facing];
  const before = structuredClone(kept);
  raider.position = { x: 5, y: 9 };
  tick(life, 1);
  assert.deepEqual(kept, before);
  assert.notDeepEqual(raider.facing, kept[2]);
});

test("a goal that a space keeps does not change", () => {
  const goals: { kept: Point; copy: Point }[] = [];
  class Planner extends OpenField {
    override canReach(_being: Being, at: Point): boolean {
      goals.push({ kept: at, copy: { x: at.x, y: at.y } });
      return true;
    }
  }
  const life = new Life(bundle, new Planner(0.1), 3);
  for (const x of [0, 20]) spawn(life, { x, y: 0 });
  tick(life, 200);
  assert.ok(new Set(goals.map(({ copy }) => copy.x)).size > 2);
  for (const { kept, copy } of goals) assert.deepEqual(kept, copy);
});

test("a search finds a place that the space has moved or raised", () => {
  const shrine = { x: 1, y: 2, z: 0 };
  const field = Object.assign(new OpenField(0.1), { places: () => [shrine] });
  const life = new Life(bundle, field, 3);
  const pilgrim = life.births.spawn("pilgrim", { x: 0, y: 0 }) ?? assert.fail();
  for (const change of [{}, { x: 4 }, { y: 5 }, { z: 6 }]) {
    Object.assign(shrine, change);
    tick(life, 1);
    assert.deepEqual(pilgrim.agent.get("shrine"), shrine);
  }
});

test("a field's own within is used by every search", () => {
  class Fog extends OpenField {
    override within(at: Point, _range: number, tag: string): readonly Being[] {
      return super.within(at, 1, tag);
    }
  }
  const walks = (field: OpenField) => {
    const life = new Life(bundle, field, 3);
    const raider = spawn(life, { x: 0, y: 0 });
    spawn(life, { x: 20, y: 0 });
    tick(life, 1);
    return raider.position.x > 0;
  };
  assert.deepEqual([walks(new OpenField(0.1)), walks(new Fog(0.1))], [true, false]);
});

test("a game's entities are adopted under their ids, and wrong ones are refused", () => {
  const world: GameWorld = {
    positions: { position: (id) => (id % 2 === 1 ? { x: 0, y: 0 } : undefined) },
    navigation: { request() {}, poll: () => "pending", stop() {} },
  };
  const life = new Life(bundle, world, 0);
  const raider = life.births.adopt(2 ** 50 + 1, "raider");
  life.births.adoptWithoutBrain(3, "raider");
  assert.deepEqual([...life.beings.keys()], [3, 2 ** 50 + 1]);
  assert.throws(() => life.births.adopt(3, "raider"), /already a creature with id 3/);
  assert.throws(() => life.births.adopt(4, "raider"), /positions have no entity 4/);
  assert.throws(() => life.births.adopt(2 ** 53 + 2, "raider"), /An id is a whole number/);
  assert.throws(() => life.births.adopt(5, "radier"), /Did you mean `raider`/);
  assert.throws(() => life.births.spawn("raider", { x: 0, y: 0 }), /has no `bodies`/);
  assert.throws(() => life.combat.reportDamage(raider, undefined, 1, "trap"), /so damage it with hurt/);
  assert.throws(() => onAField().life.deaths.kill(raider, undefined, "spite"), /not of this Life/);
  assert.throws(() => life.space, /has no Space/);
  assert.throws(
    () => new Life(bundle, { positions: world.positions }, 0),
    /`moveTo`, which needs the GameWorld's `navigation`/,
  );
  assert.equal(life.beings.size, 2);
});

test("a creature cannot hit one that is high above it", () => {
  const hitsAt = (z: number) => {
    const { life, events } = onAField();
    spawn(life, { x: 0, y: 0 });
    spawn(life, { x: 1, y: 0, z });
    tick(life, 20);
    return events.filter(({ kind }) => kind === "hit").length;
  };
  assert.deepEqual([hitsAt(0.5) > 0, hitsAt(20)], [true, 0]);
});

test("a creature is drawn between two ticks, and keeps its height as it walks", () => {
  const { life } = onAField();
  const walker = spawn(life, { x: 0, y: 0, z: 2 });
  life.brains.pause(spawn(life, { x: 8, y: 0 }));
  tick(life, 1);
  assert.deepEqual(walker.positionAt(0.5), { x: 0.1, y: 0, z: 2 });
  walker.position = { x: 5, y: 5 };
  assert.deepEqual(walker.positionAt(0), { x: 5, y: 5, z: 2 });
});

test("the game takes a drop by the id in its event, and a late drop names its creature after a load", () => {
  const { life, events } = onAField();
  life.deaths.kill(spawn(life, { x: 0, y: 0 }), undefined, "trap");
  tick(life, 20);
  const [{ prop }] = events.filter((event) => event.kind === "item") as { prop: number }[];
  assert.throws(() => life.props.take(prop, 0), /from 1 up/);
  assert.deepEqual(
    [1, 5, 1].map((count) => life.props.take(prop, count)?.amount),
    [1, 2, undefined],
  );
  life.load(life.save());
  events.length = 0;
  tick(life, 20);
  assert.deepEqual(
    events.map(({ kind, id, creature, being }) => [kind, id, creature, being]),
    [["item", 0, "raider", undefined]],
  );
});

test("a reload that cannot be linked, and a save within a tick, change nothing", () => {
  const { life } = onAField();
  spawn(life, { x: 0, y: 0 });
  const before = life.save();
  assert.throws(() => life.reload(bundleOf("guard")), /not bound/);
  life.onEvent = () => assert.throws(() => life.save(), /cannot be saved within a tick or a reaction/);
  life.combat.hurt(life.find(0) ?? assert.fail(), undefined, 1, "trap");
  life.load(before);
  assert.deepEqual([life.save(), life.bundle], [before, bundle]);
});

test("a save with any one part damaged is refused and changes nothing, or else it runs on", () => {
  const { life } = onAField();
  life.spawners.use([{ rule: "raid", cap: 3, area: [0, 0, 9, 9] }]);
  tick(life, 15);
  const [first, second, third] = life.beings.values();
  life.deaths.kill(first, second, "feud");
  life.combat.ignite(second, 9, 1);
  life.riding.mount(second, third);
  life.brains.thinkEvery(third, 3);
  life.condition.equip(third, 0, { item: "coin", wear: 1, dropChance: 1, marks: ["old"] });
  life.condition.addModifier(third, { name: "fed", attribute: "maxHealth", operation: "add", amount: 1 }, false);
  tick(life, 2);
  const outcomes = loadDamagedSaves(life);
  assert.ok(outcomes.refused > 1000 && outcomes.ran > 100, JSON.stringify(outcomes));
});
