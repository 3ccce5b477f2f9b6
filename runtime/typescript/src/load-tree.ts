import type { Bindings } from "./bindings.js";
import { type Bundle, readBundle } from "./bundle/bundle-reader.js";
import { ProgramLinker } from "./interpreter/program-linker.js";
import { named } from "./names.js";
import type { Program } from "./program.js";

/** A tree of a bundle, bound to a game's code. Share it among any number of agents. */
export function loadTree<G>(bundle: Bundle, name: string, bindings: Bindings<G>): Program {
  const data = readBundle(bundle);
  const linker = new ProgramLinker(data, bindings);
  const program = linker.link(named(data.trees, name, "tree"));
  linker.requireBound();
  return program;
}
