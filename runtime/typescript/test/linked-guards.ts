import { readFileSync } from "node:fs";
import { DebugSession } from "../src/debug/node.js";
import { Bindings, LambdaNode, loadTree, Population } from "../src/index.js";
import { bundleOf, sourceOf } from "./exports.js";

// A crowd of guards on generated code, which TypeScriptLinkCheck in editor/tools debugs and then kills. It records agent 0.

const { GameTrees } = await sourceOf("guard", "game-trees");
const bindings = new Bindings<object>()
  .property("courage", () => -2)
  .action("shout", () => true)
  .task("walk", () => "running")
  .node("counting", (site) => new LambdaNode(site, (run) => site.children[0].tick(run)));
const brain = loadTree(bundleOf("guard"), "guard", GameTrees.use(bindings));
const guards = new Population<object>(0);
for (let id = 0; id < 300; id++) guards.add(id, {}, brain);

new DebugSession(guards, readFileSync("guard/sources.json", "utf8"))
  .labels((id) => `guard ${id}`)
  .positions((id) => ({ x: id, y: 1 }))
  .recordOnly((id) => id === 0)
  .record("guards.dwrec")
  .link(process.env.DEADWOOD_EDITOR);
setInterval(() => guards.tick(guards.ticks / 20), 5);
