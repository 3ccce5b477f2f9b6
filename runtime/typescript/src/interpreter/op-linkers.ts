import type { Op, OpKind } from "../bundle/program-data.js";
import { damaged } from "../bundle/shape.js";
import type { CompiledNode } from "./compiled-node.js";
import type { Evaluator, Linker } from "./evaluator.js";
import type { CalleeLinker } from "./expression-ops.js";
import { EXPRESSION_OPS } from "./expression-ops.js";
import type { NodeContext } from "./node-context.js";
import { NODE_OPS } from "./node-ops.js";
import { REPORTS } from "./reports.js";
import { STATEMENTS } from "./statements.js";

const OUTSIDE_NODES: Partial<Record<OpKind, (op: Op, linker: CalleeLinker) => Evaluator>> = EXPRESSION_OPS;

/** Its type makes a kind of op that has no code a compile error. */
const ALL_OPS: Record<OpKind, (op: Op, linker: NodeLinker) => Evaluator> = {
  ...EXPRESSION_OPS,
  ...NODE_OPS,
  ...STATEMENTS,
  ...REPORTS,
};

/** Makes the code of the ops that mean the same in every node. Each gets its code once, however many places use it. */
export class ExpressionLinker implements CalleeLinker {
  private readonly linked = new Map<Op, Evaluator>();
  private readonly expressions = new Map<Op, boolean>();

  constructor(private readonly findCallee: (op: Op, linker: Linker) => Evaluator) {}

  link(op: Op): Evaluator {
    const make = OUTSIDE_NODES[op.kind];
    if (make === undefined) throw damaged(`${op.kind} stands outside a node`);
    const code = this.linked.get(op) ?? make(op, this);
    this.linked.set(op, code);
    return code;
  }

  /** `linker` gives its arguments their code. They may read a node's locals. */
  callee(op: Op, linker: Linker = this): Evaluator {
    return this.findCallee(op, linker);
  }

  /** Whether an op, with all that is in it, needs no node. */
  canLink(op: Op): boolean {
    const can =
      this.expressions.get(op) ?? (op.kind in OUTSIDE_NODES && op.operands.every((each) => this.canLink(each)));
    this.expressions.set(op, can);
    return can;
  }
}

/** Makes the code of one node's ops. */
export class NodeLinker implements NodeContext, CalleeLinker {
  /** One past the last of the run's locals that the ops so far use. */
  localsEnd: number;

  constructor(
    private readonly expressions: ExpressionLinker,
    readonly node: CompiledNode,
    private readonly firstLocal: number,
  ) {
    this.localsEnd = firstLocal;
  }

  link(op: Op): Evaluator {
    return this.expressions.canLink(op) ? this.expressions.link(op) : ALL_OPS[op.kind](op, this);
  }

  callee(op: Op): Evaluator {
    return this.expressions.callee(op, this);
  }

  localIndex(local: Op): number {
    this.localsEnd = Math.max(this.localsEnd, this.firstLocal + local.index + 1);
    return this.firstLocal + local.index;
  }
}
