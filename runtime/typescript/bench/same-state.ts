import assert from "node:assert/strict";
import { GAMES } from "./games.js";

// Throws unless every game leaves the monsters in the same state. TypeScriptEngineCheck in editor/tools runs it.

const wanted = GAMES["by-hand"](100).play(2000).monsters;
const states = new Set(wanted.map((monster) => JSON.stringify({ ...monster, id: 0 })));
assert.equal(states.size, wanted.length, "no two monsters end alike");
for (const [name, create] of Object.entries(GAMES)) {
  assert.deepEqual(create(100).play(2000).monsters, wanted, name);
  console.log(name);
}
