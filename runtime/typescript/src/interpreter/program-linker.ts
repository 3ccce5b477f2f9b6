import type { BundleData } from "../bundle/bundle-reader.js";
import type { NodeData, Op, ProgramData, Slot } from "../bundle/program-data.js";
import { at } from "../bundle/shape.js";
import type { GameType } from "../game-type.js";
import type { ProgramContext } from "../program.js";
import { Program } from "../program.js";
import type { Code } from "../run.js";
import type { CodeMemory } from "../site.js";
import { Site } from "../site.js";
import { GameValues } from "../state/game-values.js";
import type { AnyValue, Value } from "../value.js";
import { micros } from "../value.js";
import type { GeneratedSource } from "./code-link.js";
import { CodeLink } from "./code-link.js";
import type { Vocabulary } from "./code-lookup.js";
import { CodeLookup } from "./code-lookup.js";
import { CompiledNode } from "./compiled-node.js";
import type { Evaluator, Test } from "./evaluator.js";
import { codeOf } from "./evaluator.js";
import { Use } from "./function-code.js";
import { stepOf } from "./node-context.js";
import { ExpressionLinker, NodeLinker } from "./op-linkers.js";

/** What a game supplies. `Bindings` implements it. */
export interface GameCode extends Vocabulary {
  readonly getters: ReadonlyMap<string, (entity: never) => AnyValue>;
  readonly types: ReadonlyMap<string, GameType<unknown>>;
  readonly generated: GeneratedSource | undefined;
}

/** What the linking of one program has made so far. It goes on where that of its base ended. */
class Linking implements CodeMemory {
  readonly nodes: CompiledNode[] = [];
  readonly outputs: Slot[];
  readonly sharedCells = new Map<string, number>();
  cellCount: number;
  localCount: number;
  anyRebound = false;

  constructor(base: Program | undefined) {
    this.outputs = base?.outputs.slice() ?? [];
    this.cellCount = base?.start.cells.length ?? 0;
    this.localCount = base?.localCount ?? 0;
  }
}

/** Gives a bundle's programs their code. A base that several programs extend is linked once. */
export class ProgramLinker {
  private readonly lookup: CodeLookup;
  private readonly expressions: ExpressionLinker;
  private readonly context: ProgramContext;
  private readonly linked = new Map<ProgramData, Program>();

  constructor(
    readonly bundle: BundleData,
    private readonly game: GameCode,
    builtIn?: Vocabulary,
  ) {
    const values = new GameValues(game.types);
    this.context = { events: bundle.events, values, tickLength: micros(1 / bundle.rows.tickRate) };
    this.lookup = new CodeLookup(game, builtIn, bundle.taskTick);
    this.expressions = new ExpressionLinker((op, linker) => {
      const caller = game.generated?.numberCallers.get(`${op.kind} ${op.callee?.name}`);
      return this.lookup.callee(new Use(op, linker, values, caller));
    });
  }

  /** It must not be run before `requireBound`. */
  link(data: ProgramData): Program {
    const program = this.linked.get(data) ?? this.linkOwn(data, data.base && this.link(data.base));
    this.linked.set(data, program);
    return program;
  }

  /** The program that a config's row refers to. */
  program(index: number): Program {
    return this.link(at(this.bundle.programs, index, "program"));
  }

  /** The op that a config's row refers to. */
  op(index: number): Op {
    return at(this.bundle.ops, index, "op");
  }

  /** The code of a config's expression. */
  code<T extends Value>(index: number): Code<T> {
    return codeOf(this.op(index), this.expressions);
  }

  /** As `code`, for code that leaves a number in the run, and so allocates nothing. */
  evaluator(index: number): Evaluator {
    return this.expressions.link(this.op(index));
  }

  /** Throws if anything that has been linked has no code. */
  requireBound(): void {
    const lines = Array.from(this.lookup.unbound.values());
    if (lines.length > 0) throw new Error(`These are not bound to any code:\n${lines.join("\n")}`);
  }

  private linkOwn(data: ProgramData, base: Program | undefined): Program {
    for (const name of data.inlinedFunctions) this.lookup.refuseBinding(name);
    const linking = new Linking(base);
    const root = data.root && this.node(data.root, linking);
    const instantRoots = new Map<string, CompiledNode>();
    data.instantTrees.forEach((tree, path) => {
      instantRoots.set(path, this.node(tree, linking));
    });
    const program = new Program(data, base, { ...linking, root, instantRoots }, this.context);
    if (root && data.tree !== "") this.useGeneratedCode(data, program, linking.anyRebound);
    return program;
  }

  private node(written: NodeData, linking: Linking): CompiledNode {
    const below = [...written.children, ...written.hooks].map((each) => this.node(each, linking));
    const data = this.lookup.rebound(written);
    const node = new CompiledNode(data, below, this.expressions);
    linking.anyRebound ||= data.origin !== written.origin || data.kind !== written.kind;
    if (data.origin !== "program") {
      // What an argument needs must be bound, whether or not the code reads it.
      for (const argument of data.arguments.values()) this.expressions.link(argument);
      node.code = this.lookup.node(written, new Site(node, this.expressions, linking));
    }
    const linker = new NodeLinker(this.expressions, node, linking.localCount);
    node.entryGuard = this.guard(data.entryGuard);
    node.whileGuard = this.guard(data.whileGuard);
    node.tickStep = stepOf(data.tick, linker);
    node.haltStep = stepOf(data.halt, linker);
    linking.localCount = linker.localsEnd;
    linking.nodes.push(node);
    return node;
  }

  private guard(condition: Op): Test | undefined {
    return condition.value === true ? undefined : (this.expressions.link(condition) as Test);
  }

  /** Generated source spells out the built-in nodes, so it does not fit a tree in which the game has replaced one. */
  private useGeneratedCode(data: ProgramData, program: Program, anyRebound: boolean): void {
    const { generated, getters } = this.game;
    if (generated === undefined) return;
    const tree = generated.trees.get(data.tree);
    if (tree?.fingerprint !== data.fingerprint) {
      throw new Error(
        `GameTrees was generated from another version of the tree \`${data.tree}\`. Export again, and use the bundle and the source of the same export.`,
      );
    }
    if (tree.load === undefined || anyRebound || this.lookup.unbound.size > 0) return;
    const link = new CodeLink(program, this.expressions, getters);
    const { tickAll, methods } = tree.load(link);
    program.tickAll = tickAll;
    for (const [flag, method] of methods) link.nodes[flag].generated = method;
  }
}
