import { readFileSync } from "node:fs";
import { loadTree, Population } from "deadwood";
import { BUNDLE, lambdas } from "./deadwood-game.js";
import { Monster, TICKS_PER_SECOND } from "./monster.js";

// Times adding, removing, reloading, saving and loading agents, in populations of two sizes.

const ROUNDS = 15;
const SAVE_ROUNDS = 3;
const CHANGES = 500;

const bundle = JSON.parse(readFileSync(BUNDLE, "utf8"));

function bestMilliseconds(work: (round: number) => void, prepare = (_round: number) => {}, rounds = ROUNDS): number {
  let best = Number.POSITIVE_INFINITY;
  for (let round = 0; round < rounds; round++) {
    prepare(round);
    const start = performance.now();
    work(round);
    best = Math.min(best, performance.now() - start);
  }
  return Number(best.toFixed(2));
}

function measure(count: number) {
  const programs = [0, 1].map(() => loadTree(bundle, "monster", lambdas()));
  const population = new Population<Monster>(0);
  const add = (id: number) => population.add(id, new Monster(id), programs[0]).set("sight", 12);
  const agents = Array.from({ length: count }, (_, index) => add(2 * index));
  for (let tick = 0; tick < 5; tick++) population.tick(tick / TICKS_PER_SECOND);

  const change = (round: number) => {
    for (let i = 0; i < CHANGES; i++) {
      const index = (round + (i * count) / CHANGES) % count;
      population.remove(agents[index]);
      agents[index] = add(agents[index].id ^ 1);
    }
  };
  // A reload that moves no agent brings the order up to date, as the next tick would.
  const putInOrder = () => population.reload(programs[1], programs[0]);
  const changes = bestMilliseconds(change, putInOrder);
  const ordering = bestMilliseconds(putInOrder, change);
  const reload = bestMilliseconds((round) => population.reload(programs[round % 2], programs[1 - (round % 2)]));
  let saved = "";
  const saving = () => {
    saved = population.save();
  };
  const save = bestMilliseconds(saving, undefined, SAVE_ROUNDS);
  const load = bestMilliseconds(
    () => population.load(saved, (id) => new Monster(id), [programs[0]]),
    undefined,
    SAVE_ROUNDS,
  );
  return {
    agents: count,
    [`${CHANGES} removals and additions`]: changes,
    "ordering them": ordering,
    reload,
    save,
    load,
  };
}

console.log("Milliseconds, at best.");
console.table([5000, 50_000].map(measure));
