import { bytesAllocatedBy } from "../../test/allocation.js";
import { CreatureGame } from "./creature-game.js";

// Times whole creatures. Its arguments are a game of CreatureGame, the number of creatures, and ticks or saves.

const WARM_UP_ROUNDS = 10;
const ROUNDS = 10;
const SAVE_ROUNDS = 3;
/** The ticks of a round, times the creatures. */
const ROUND_SIZE = 100_000;

/** Processor time, which leaves out the time that other programs take. */
function milliseconds(work: () => void): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

function bestMilliseconds(rounds: number, work: () => void): number {
  return Math.min(...Array.from({ length: rounds }, () => milliseconds(work)));
}

function timeTicks(game: CreatureGame, ticks: number): string {
  game.play(WARM_UP_ROUNDS * ticks);
  let best = 0;
  const bytes = bytesAllocatedBy(() => {
    best = bestMilliseconds(ROUNDS, () => game.play(ticks));
  });
  const [micros, garbage] = [(best * 1000) / ticks, bytes / ROUNDS / ticks].map(Math.round);
  return `${micros} us and ${garbage} bytes a tick, sum ${game.sumOfPositions.toFixed(6)}`;
}

function timeSaves(game: CreatureGame): string {
  game.play(2);
  let saved = "";
  const save = bestMilliseconds(SAVE_ROUNDS, () => {
    saved = game.life.save();
  });
  const load = bestMilliseconds(SAVE_ROUNDS, () => game.life.load(saved));
  return `save ${save.toFixed(0)} ms, load ${load.toFixed(0)} ms, ${saved.length} bytes`;
}

const [name, count, what] = process.argv.slice(2);
const game = new CreatureGame(name, Number(count));
console.log(`${name} ${count}: ${what === "saves" ? timeSaves(game) : timeTicks(game, ROUND_SIZE / Number(count))}`);
