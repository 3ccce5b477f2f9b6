import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { BundleRow } from "../src/bundle/rows.js";
import { type Bindings, loadTree, Population } from "../src/index.js";

// The tests cover what the comparison with Java does not. TypeScriptEngineCheck in editor/tools runs them in a folder that has
// the compiled export of each of test/projects.

export const bundleOf = (project: string): BundleRow => JSON.parse(readFileSync(`${project}/bundle.json`, "utf8"));

export const sourceOf = (project: string, file: string) =>
  import(pathToFileURL(`${project}/typescript/${file}.js`).href);

/** Each way to run a project's trees, by name. */
export async function enginesOf(project: string): Promise<[string, <G>(given: Bindings<G>) => Bindings<G>][]> {
  const { GameTrees } = await sourceOf(project, "game-trees");
  return [
    ["interpreted", (given) => given],
    ["generated", GameTrees.use],
  ];
}

/** A population with one agent of a tree of the project `scout`, which ticks 10 times a second. */
export function oneScout(tree: string, bindings: Bindings<object>) {
  const program = loadTree(bundleOf("scout"), tree, bindings);
  const population = new Population<object>(0);
  const faults: string[] = [];
  const said: string[] = [];
  population.onFault = (message) => faults.push(message);
  population.onLog = (message) => said.push(message);
  const tick = (count = 1) => {
    for (let i = 0; i < count; i++) population.tick(population.ticks / 10);
  };
  return { program, population, faults, said, tick, agent: population.add(0, {}, program) };
}
