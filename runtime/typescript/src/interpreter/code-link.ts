import type { Agent } from "../agent.js";
import type { BoundLeaf, BoundTask } from "../bound-code.js";
import type { Op } from "../bundle/program-data.js";
import { operand } from "../bundle/program-data.js";
import type { Call } from "../call.js";
import type { Program } from "../program.js";
import type { Run } from "../run.js";
import type { Status } from "../status.js";
import { ENTITY } from "../type.js";
import type { AnyValue } from "../value.js";
import { length } from "../value.js";
import type { CompiledNode } from "./compiled-node.js";
import type { Evaluator } from "./evaluator.js";
import type { NumberCaller } from "./function-code.js";
import { checkerOf } from "./function-code.js";
import type { ExpressionLinker } from "./op-linkers.js";
import { NodeLinker } from "./op-linkers.js";

/** What is in the source that an export generates. */
export interface GeneratedSource {
  /** By name. */
  readonly trees: ReadonlyMap<string, GeneratedTree>;
  /** By the kind of op and the name, with a space between them. */
  readonly numberCallers: ReadonlyMap<string, NumberCaller>;
}

/** A tree that is too large has no code. */
interface GeneratedTree {
  readonly fingerprint: number;
  load?(link: CodeLink): {
    readonly tickAll: NonNullable<Program["tickAll"]>;
    /** Each node that has a method, by its flag. */
    readonly methods: readonly (readonly [number, (run: Run, agent: Agent) => Status])[];
  };
}

/**
 * Gives generated code the parts of its program that it does not spell out. An op is named by its node's flag and a path: first
 * 0 for the entry guard, 1 for the while guard, 2 for the tick or 3 and more for an argument, and then the index of each operand
 * on the way down.
 */
export class CodeLink {
  /** By flag. */
  readonly nodes: CompiledNode[] = [];
  readonly length = length;

  constructor(
    readonly program: Program,
    private readonly expressions: ExpressionLinker,
    private readonly getters: ReadonlyMap<string, (entity: never) => AnyValue>,
  ) {
    for (const node of program.nodes) this.nodes[node.flag] = node;
  }

  /** The interpreter's code for an op. */
  op(flag: number, path: readonly number[]): Evaluator {
    return new NodeLinker(this.expressions, this.nodes[flag], 0).link(this.find(flag, path));
  }

  /** The game's own function for the property that an op reads. */
  getter(flag: number, path: readonly number[]): ((entity: never) => AnyValue) | undefined {
    const op = this.find(flag, path);
    const getter = this.getters.get(op.callee?.name ?? "");
    if (getter === undefined || op.type !== ENTITY) return getter;
    // Generated code asks only whether it is a number, and not every number is an id.
    const check = this.check(flag, path);
    return (entity) => check(getter(entity));
  }

  /** What generated code passes a property's value through, if that is not of the JavaScript type that it expects. */
  check(flag: number, path: readonly number[]): (value: unknown) => AnyValue {
    return checkerOf(this.find(flag, path), this.program.values);
  }

  /** The call for a game's leaf or task, with generated code for the arguments of these indexes. */
  call(flag: number, numbers: readonly (readonly [number, Evaluator])[]): Call<unknown> {
    return (this.nodes[flag].code as BoundLeaf<unknown> | BoundTask<unknown>).call.withArguments(new Map(numbers));
  }

  /**
   * What generated code calls in place of a function that calls a game's leaf. An optimizer inlines only so much into one method,
   * and if it stopped half way into a leaf, the numbers that the leaf passes on would be allocated. So a leaf that has numbers
   * is called from a place that all such leaves share, where none is inlined, and is then optimized whole.
   */
  entry<T>(flag: number, callLeaf: () => T): () => T {
    const { arguments: inputs, outputs } = this.nodes[flag].data;
    const values = [...Array.from(inputs.values()), ...Array.from(outputs.values())];
    if (!values.some((value) => value?.type.form === "number")) return callLeaf;
    const entries = [callLeaf];
    return () => entries[0]();
  }

  private find(flag: number, [first, ...rest]: readonly number[]): Op {
    const { data } = this.nodes[flag];
    const tops = [data.entryGuard, data.whileGuard, data.tick, ...Array.from(data.arguments.values())];
    return rest.reduce(operand, tops[first]);
  }
}
