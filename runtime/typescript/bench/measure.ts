import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { GAMES } from "./games.js";
import type { Figure } from "./worker.js";

// Times the games side by side: they take turns, round after round. Name games on the command line to run only those.

const WARM_UP_ROUNDS = 200;
const ROUNDS = 200;
const ALLOCATION_ROUNDS = 5;

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(GAMES);

/** Each worker's result in each round. */
async function rounds(workers: readonly Worker[], figure: Figure, count: number): Promise<number[][]> {
  const results: number[][] = workers.map(() => []);
  for (let round = 0; round < count; round++) {
    for (const [i, worker] of workers.entries()) {
      worker.postMessage(figure);
      results[i].push((await once(worker, "message"))[0]);
    }
  }
  return results;
}

const median = (values: readonly number[]): number => [...values].sort((a, b) => a - b)[values.length >> 1];
const rounded = (value: number): number => Number(value.toFixed(2));

for (const agents of [200, 10_000]) {
  const workers = names.map(
    (name) => new Worker(new URL("worker.js", import.meta.url), { workerData: { name, agents } }),
  );
  await rounds(workers, "time", WARM_UP_ROUNDS);
  const times = await rounds(workers, "time", ROUNDS);
  const bytes = await rounds(workers, "bytes", ALLOCATION_ROUNDS);
  console.log(`${agents} agents. Times are nanoseconds for one tick of one agent, and bytes are for one tick of all.`);
  console.table(
    names.map((game, i) => ({
      game,
      best: rounded(Math.min(...times[i])),
      median: rounded(median(times[i])),
      // The machine's speed drifts less within a round than between rounds.
      [`times ${names[0]}`]: rounded(median(times[i].map((time, round) => time / times[0][round]))),
      bytes: rounded(median(bytes[i])),
    })),
  );
  await Promise.all(workers.map((worker) => worker.terminate()));
}
