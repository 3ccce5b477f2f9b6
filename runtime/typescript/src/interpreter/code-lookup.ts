import type { NodeData, NodeKind, Op } from "../bundle/program-data.js";
import type { Site } from "../site.js";
import { ANY } from "../type.js";
import type { NodeCode } from "./compiled-node.js";
import { NO_CODE } from "./compiled-node.js";
import type { Evaluator } from "./evaluator.js";
import { unboxing } from "./evaluator.js";
import type { FunctionFactory, Use } from "./function-code.js";

/** Makes the code for one node of a program. */
export type NodeFactory = (site: Site) => NodeCode;

/** Code for a node type. */
export interface NodeBinding {
  /** What the code is written as. It has no kind if it does all of a node's work, whatever that is. */
  readonly kind?: NodeKind;
  readonly make: NodeFactory;
}

/** Code by the names that a bundle uses: a game's, or that of a `Life`. */
export interface Vocabulary {
  readonly nodes: ReadonlyMap<string, NodeBinding>;
  readonly functions: ReadonlyMap<string, FunctionFactory>;
  readonly properties: ReadonlyMap<string, FunctionFactory>;
}

/** Thrown by the engine's code for a name, when the game's world lacks a part that it needs. */
export class MissingPart extends Error {
  constructor(part: string) {
    super(`, which needs the GameWorld's \`${part}\``);
  }
}

/** Code that is made only if `requirePart` finds that the game has a part of the world. */
export function needing<A, C>(requirePart: () => void, make: (given: A) => C): (given: A) => C {
  return (given) => {
    requirePart();
    return make(given);
  };
}

const callOfCode = (kind: "CODE_TICK" | "CODE_HALT"): Op => ({
  kind,
  type: ANY,
  index: 0,
  value: "",
  callee: undefined,
  operands: [],
});

/** Finds the code for nodes, functions and properties, and notes each that has none. The game's goes before the engine's. */
export class CodeLookup {
  /** A line for each name that has no code that fits. */
  readonly unbound = new Map<string, string>();

  constructor(
    private readonly game: Vocabulary,
    private readonly builtIn: Vocabulary | undefined,
    private readonly taskTick: Op,
  ) {}

  /** The node as it must run. It is another if the game has replaced the node's ops, or has code that does all of a leaf's work. */
  rebound(node: NodeData): NodeData {
    const binding = this.game.nodes.get(node.info.type);
    if (binding === undefined) return node;
    const isParent = node.kind === "decorator" || node.kind === "composite";
    if (node.origin !== "program" && (binding.kind !== undefined || isParent)) return node;
    const kind = binding.kind === undefined ? "composite" : node.kind;
    const tick = kind === "task" ? this.taskTick : callOfCode("CODE_TICK");
    return { ...node, origin: "game", kind, tick, halt: callOfCode("CODE_HALT"), cells: [] };
  }

  /** The code of a node, given as it was before it was `rebound`. */
  node({ info, kind, origin }: NodeData, site: Site): NodeCode {
    const binding =
      this.game.nodes.get(info.type) ?? (origin === "game" ? undefined : this.builtIn?.nodes.get(info.type));
    let why: string;
    if (binding === undefined) {
      why = origin === "game" ? "" : this.whyNotBuiltIn();
    } else if (binding.kind !== undefined && binding.kind !== kind) {
      why = `, which is declared as ${kind} but bound as ${binding.kind}`;
    } else if (origin === "program" && kind === "composite") {
      // The tasks below it share memory on the strength of how the built-in one runs its children.
      why = ", a built-in composite that you must declare in a .nodes.json file to replace";
    } else {
      const code = attempt(() => binding.make(site));
      if (!(code instanceof MissingPart)) return code;
      why = code.message;
    }
    this.note(`node ${info.type}`, `\`${info.type}\`${why} (${info.file}, node \`${info.path}\`)`);
    return NO_CODE;
  }

  callee(use: Use): Evaluator {
    const { name, isGames } = use.callee;
    const among = use.op.kind === "PROPERTY" ? "properties" : "functions";
    const make = this.game[among].get(name) ?? (isGames ? undefined : this.builtIn?.[among].get(name));
    const code = make && attempt(() => make(use));
    if (typeof code === "function") return code;
    const why = isGames ? "" : (code?.message ?? this.whyNotBuiltIn());
    this.note(`${among} ${name}`, `\`${name}\`${why}`);
    return unboxing(use.op.type, () => use.blank);
  }

  /** Reports a binding that would have no effect, because the function is made of ops. */
  refuseBinding(name: string): void {
    if (this.game.functions.has(name))
      this.note(
        `functions ${name}`,
        `\`${name}\`, a built-in function that you must declare in a .nodes.json file to replace`,
      );
  }

  private whyNotBuiltIn(): string {
    return this.builtIn ? ", which needs a Life" : ", which needs a Life, or a GameWorld in the bindings";
  }

  private note(key: string, line: string): void {
    if (!this.unbound.has(key)) this.unbound.set(key, line);
  }
}

function attempt<T>(make: () => T): T | MissingPart {
  try {
    return make();
  } catch (error) {
    if (error instanceof MissingPart) return error;
    throw error;
  }
}
