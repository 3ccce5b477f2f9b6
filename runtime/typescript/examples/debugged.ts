import { readFileSync, writeFileSync } from "node:fs";
import { Life, OpenField } from "deadwood";
import { DebugSession } from "deadwood/debug";

// Runs the monster of samples/patrol for a minute, and writes the end of that to bug.dwrec. Run it in the exported folder.

const life = new Life(JSON.parse(readFileSync("bundle.json", "utf8")), new OpenField(1 / 20), 0);
const sources = readFileSync("sources.json", "utf8");
const address = process.env.DEADWOOD_EDITOR;

const session = new DebugSession(life, sources).link(address);
session.keepLast(30);

life.births.spawn("monster", { x: 0, y: 0 });
for (let tick = 0; tick < 1200; tick++) life.tick(tick / 20);

const recording = await session.toBlob();
writeFileSync("bug.dwrec", new Uint8Array(await recording.arrayBuffer()));
session.close();
