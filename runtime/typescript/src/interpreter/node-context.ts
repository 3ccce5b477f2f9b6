import type { Op } from "../bundle/program-data.js";
import { constantOf, operand } from "../bundle/program-data.js";
import { at } from "../bundle/shape.js";
import type { Run } from "../run.js";
import type { CompiledNode } from "./compiled-node.js";
import type { Linker, Step } from "./evaluator.js";

/** Gives code to the ops of one node. */
export interface NodeContext extends Linker {
  readonly node: CompiledNode;
  /** The place of one of the node's locals among those of the run. */
  localIndex(local: Op): number;
}

export const stepOf = (op: Op, context: Linker): Step => context.link(op) as Step;

export const isFixed = (target: Op): boolean => target.kind === "THIS" || operand(target, 1).kind === "CONSTANT";

/** The node that an op names, if that is known on load. */
export function fixedNode(target: Op, context: NodeContext): CompiledNode {
  if (target.kind === "THIS") return context.node;
  return at(fixedNode(operand(target, 0), context).below, constantOf<number>(operand(target, 1)), "child");
}

/** The code that finds the node that an op names. */
export function nodeOf(target: Op, context: NodeContext): (run: Run) => CompiledNode {
  if (isFixed(target)) {
    const fixed = fixedNode(target, context);
    return () => fixed;
  }
  const index = context.link(operand(target, 1));
  const { below } = context.node;
  return (run) => {
    index(run);
    return below[run.x | 0];
  };
}
