import assert from "node:assert/strict";
import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { type WebSocket, WebSocketServer } from "ws";
import type { Order, Times } from "./link-game.js";

// Times what a link to the editor costs 10,000 monsters on generated code. Two processes can differ by more than that, so each
// game is compared with itself: it runs with a session and with none in turn. The editor here only reads what it is sent.

const WARM_UP_ROUNDS = 30;
const ROUNDS = 150;

const editor = new WebSocketServer({ host: "127.0.0.1", port: 0 });
await once(editor, "listening");
const address = `ws://127.0.0.1:${(editor.address() as AddressInfo).port}`;

async function ask(game: ChildProcess, order: Order): Promise<Times> {
  game.send(order);
  return (await once(game, "message"))[0];
}

/** With no agents to watch, not even an empty list, the game has a session but no editor. */
async function timeWithSession(game: ChildProcess, agents: number[] | undefined): Promise<Times> {
  const linked = agents && once(editor, "connection");
  await ask(game, { do: "open", address: agents ? address : "" });
  const socket: WebSocket | undefined = (await linked)?.[0];
  const heard = socket && once(socket, "message");
  if (socket) {
    socket.send(JSON.stringify({ do: "watch", agents }));
    socket.ping();
    await once(socket, "pong");
  }
  const time = await ask(game, { do: "time" });
  await heard;
  assert.equal(socket?.readyState, socket?.OPEN);
  await ask(game, { do: "close" });
  return time;
}

const median = (values: readonly number[]): number => [...values].sort((a, b) => a - b)[values.length >> 1];

const games = Object.entries({ "no editor": undefined, "nobody watched": [], "one watched": [5000] }).map(
  ([name, agents]) => ({
    name,
    agents,
    process: fork(new URL("link-game.js", import.meta.url)),
    times: [] as { before: Times; linked: Times; after: Times }[],
  }),
);
for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
  for (const { process, agents, times } of games) {
    const before = await ask(process, { do: "time" });
    const linked = await timeWithSession(process, agents);
    const after = await ask(process, { do: "time" });
    if (round >= 0) times.push({ before, linked, after });
  }
}
for (const { process } of games) process.disconnect();
editor.close();

console.log("10000 agents: microseconds for a tick with no session, and how many times as long it takes with one.");
console.table(
  games.map(({ name, times }) => {
    const ratio = (part: keyof Times) =>
      median(times.map(({ before, linked, after }) => (2 * linked[part]) / (before[part] + after[part])));
    return {
      session: name,
      without: Math.round(median(times.map(({ before }) => before.ticking))),
      "the tick": Number(ratio("ticking").toFixed(3)),
      "with sending": Number(ratio("all").toFixed(3)),
    };
  }),
);
