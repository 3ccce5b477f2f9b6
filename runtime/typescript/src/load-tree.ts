import type { Bindings } from "./bindings.js";
import type { Bundle } from "./bundle/bundle-reader.js";
import { readBundle } from "./bundle/bundle-reader.js";
import type { Vocabulary } from "./interpreter/code-lookup.js";
import { ProgramLinker } from "./interpreter/program-linker.js";
import { named } from "./names.js";
import type { Program } from "./program.js";
import { GameEntities } from "./world/game-entities.js";
import { GameSurroundings } from "./world/game-surroundings.js";
import type { GameWorld } from "./world/game-world.js";
import { checkedWorld } from "./world/game-world.js";
import { worldVocabulary } from "./world/world-vocabulary.js";

/** What each tree was loaded with, so that a debugger can load an edit of it. @internal */
export const bindingsByProgram = new WeakMap<Program, Bindings<never>>();

/** A tree of a bundle, bound to a game's code. Share it among any number of agents. */
export function loadTree<G>(bundle: Bundle, name: string, bindings: Bindings<G>): Program {
  const data = readBundle(bundle);
  const linker = new ProgramLinker(data, bindings, bindings.gameWorld && vocabularyOf(bindings.gameWorld));
  const program = linker.link(named(data.trees, name, "tree"));
  linker.requireBound();
  bindingsByProgram.set(program, bindings as Bindings<never>);
  return program;
}

function vocabularyOf(given: GameWorld): Vocabulary {
  const world = checkedWorld(given);
  const entities = new GameEntities(world);
  return worldVocabulary({ entities, surroundings: new GameSurroundings(world, entities) });
}
