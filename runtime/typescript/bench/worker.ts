import { parentPort, workerData } from "node:worker_threads";
import { bytesAllocatedBy } from "../test/allocation.js";
import { GAMES } from "./games.js";

// Runs one game, in a JavaScript engine of its own, so that what the optimizer learns of one game does not slow another.

/** What a worker can be asked for: nanoseconds for one tick of one agent, or bytes allocated in one tick of all. */
export type Figure = "time" | "bytes";

/** A whole cycle of the workload, in which every monster uses its whole tree. */
const CYCLE = 400;
const ROUND_MILLISECONDS = 5;

const { name, agents } = workerData as { name: string; agents: number };
const game = GAMES[name](agents);

function time(): number {
  const step = Math.ceil(20_000 / agents);
  const start = performance.now();
  let ticks = 0;
  for (; performance.now() - start < ROUND_MILLISECONDS; ticks += step) game.play(step);
  return ((performance.now() - start) * 1e6) / ticks / agents;
}

function bytes(): number {
  const ticks = Math.ceil((CYCLE * 200) / agents);
  return bytesAllocatedBy(() => game.play(ticks)) / ticks;
}

parentPort?.on("message", (figure: Figure) => parentPort?.postMessage(figure === "time" ? time() : bytes()));
