import assert from "node:assert/strict";
import { stopsAllocating } from "../test/allocation.js";
import { GAMES } from "./games.js";

// Throws if the ticks of the game that it is given allocate anything. TypeScriptEngineCheck in editor/tools runs it.

const game = GAMES[process.argv[2]](200);
assert.ok(stopsAllocating(() => game.play(400)));
