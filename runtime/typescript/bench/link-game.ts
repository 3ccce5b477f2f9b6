import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { DebugSession } from "deadwood/debug";
import { BUNDLE, DeadwoodGame, lambdas } from "./deadwood-game.js";
import { GameTrees } from "./generated/typescript/game-trees.js";

// Runs one game of link.ts, in a process of its own.

export type Order = { readonly do: "open"; readonly address: string } | { readonly do: "close" | "time" };

/** Microseconds of the processor for one tick. `all` includes sending its record, which a timer does afterwards. */
export type Times = { readonly ticking: number; readonly all: number };

/** One segment of records. */
const TICKS = 64;
/** A link sends within this time. */
const SEND_MILLISECONDS = 12;

const game = new DeadwoodGame(10_000, GameTrees.use(lambdas()));
const sources = readFileSync(new URL("sources.json", BUNDLE), "utf8");
let session: DebugSession | undefined;

function microsecondsSince(before: NodeJS.CpuUsage): number {
  const { user, system } = process.cpuUsage(before);
  return user + system;
}

async function play(ticks: number): Promise<Times> {
  const before = process.cpuUsage();
  game.play(ticks);
  const ticking = microsecondsSince(before) / ticks;
  await setTimeout(SEND_MILLISECONDS);
  return { ticking, all: microsecondsSince(before) / ticks };
}

/** A new session first greets the editor and grows its buffers, which is not counted. */
async function time(): Promise<Times> {
  for (let i = 0; i < 2; i++) await play(session ? TICKS : 1);
  return play(TICKS);
}

process.on("message", async (order: Order) => {
  if (order.do === "open") session = new DebugSession(game.population, sources).link(order.address);
  if (order.do === "close") {
    session?.close();
    session = undefined;
  }
  process.send?.(order.do === "time" ? await time() : {});
});
