import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { DebugSession } from "deadwood/debug";
import { BUNDLE, DeadwoodGame, lambdas } from "./deadwood-game.js";
import { GameTrees } from "./generated/typescript/game-trees.js";

// Runs one game of link.ts, in a process of its own.

export type Order = { readonly do: "open"; readonly address: string } | { readonly do: "close" | "time" };

/** One segment of records. */
const TICKS = 64;
/** A link sends within this time. */
const SEND_MILLISECONDS = 12;

const game = new DeadwoodGame(10_000, GameTrees.use(lambdas()));
const sources = readFileSync(new URL("sources.json", BUNDLE), "utf8");
let session: DebugSession | undefined;

async function play(ticks: number): Promise<void> {
  game.play(ticks);
  await setTimeout(SEND_MILLISECONDS);
}

/** A new session first greets the editor and grows its buffers, which is not counted. */
async function microsecondsATick(): Promise<number> {
  for (let i = 0; i < 2; i++) await play(session ? TICKS : 1);
  const before = process.cpuUsage();
  await play(TICKS);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / TICKS;
}

process.on("message", async (order: Order) => {
  if (order.do === "open") session = new DebugSession(game.population, sources).link(order.address);
  if (order.do === "close") {
    session?.close();
    session = undefined;
  }
  process.send?.(order.do === "time" ? await microsecondsATick() : 0);
});
