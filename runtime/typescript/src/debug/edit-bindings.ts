import { Bindings } from "../bindings.js";
import type { Bundle } from "../bundle/bundle-reader.js";
import { readBundle } from "../bundle/bundle-reader.js";

/** A game's bindings for a live edit. A tree keeps its exported source only if the edit has left it as it was. */
export function bindingsForEdit<G>(bindings: Bindings<G>, edited: Bundle): Bindings<G> {
  const { generated } = bindings;
  if (generated === undefined) return bindings;
  const trees = Array.from(readBundle(edited).trees, ([name, { fingerprint }]) => {
    const exported = generated.trees.get(name);
    return [name, exported?.fingerprint === fingerprint ? exported : { fingerprint }] as const;
  });
  return Object.assign(new Bindings<G>(), bindings, { generated: { ...generated, trees: new Map(trees) } });
}
