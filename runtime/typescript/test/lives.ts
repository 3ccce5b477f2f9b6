import assert from "node:assert/strict";
import { type Life, SaveError } from "../src/index.js";

// What the tests of a Life share. Their projects tick 10 times a second.

export function tick(life: Life, count: number): void {
  for (let i = 0; i < count; i++) life.tick(life.ticks / 10);
}

/** Each version of a value in which one part is missing, or is another value. */
function* damagedVersions(json: unknown): Generator<unknown> {
  yield* [undefined, null, "odd", -2.5, 1e30, [], { constructor: 1 }];
  if (typeof json !== "object" || json === null) return;
  for (const [key, part] of Object.entries(json)) {
    for (const other of damagedVersions(part))
      yield Object.assign(Array.isArray(json) ? [...json] : { ...json }, { [key]: other });
  }
}

/** Requires that each damaged version of its save is refused and changes nothing, or else runs on. It counts both. */
export function loadDamagedSaves(life: Life): { refused: number; ran: number } {
  const save = life.save();
  const outcomes = { refused: 0, ran: 0 };
  for (const version of damagedVersions(JSON.parse(save))) {
    try {
      life.load(JSON.stringify(version) ?? "");
    } catch (error) {
      assert.ok(error instanceof SaveError, String(error));
      assert.equal(life.save(), save);
      outcomes.refused++;
      continue;
    }
    tick(life, 2);
    life.load(save);
    outcomes.ran++;
  }
  return outcomes;
}
