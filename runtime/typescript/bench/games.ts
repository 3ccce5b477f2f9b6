import { DeadwoodGame, lambdas, MonsterNodes } from "./deadwood-game.js";
import type { Game } from "./game.js";
import { GameTrees } from "./generated/typescript/game-trees.js";
import { HandWrittenGame } from "./hand-written-game.js";
import { MistreevousGame } from "./mistreevous-game.js";

/** Each way to run a number of monsters, by name. */
export const GAMES: Readonly<Record<string, (count: number) => Game>> = {
  "by-hand": (count) => new HandWrittenGame(count),
  generated: (count) => new DeadwoodGame(count, GameTrees.use(lambdas())),
  "generated-typed": (count) => new DeadwoodGame(count, GameTrees.use(new MonsterNodes().bindings())),
  interpreter: (count) => new DeadwoodGame(count, lambdas()),
  mistreevous: (count) => new MistreevousGame(count),
};
