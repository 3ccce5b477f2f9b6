import type { Op } from "../bundle/program-data.js";
import { constantOf, operand } from "../bundle/program-data.js";
import { at, damaged } from "../bundle/shape.js";
import type { Status } from "../status.js";
import type { Evaluator, Step } from "./evaluator.js";
import type { NodeContext } from "./node-context.js";
import { fixedNode, isFixed, nodeOf, stepOf } from "./node-context.js";

const STATUSES: readonly Status[] = ["success", "failure", "running"];

function statusIn(op: Op): Status {
  const status = STATUSES.find((each) => each.toUpperCase() === op.value);
  if (status === undefined) throw damaged(`${op.kind} stands in place of a status`);
  return status;
}

function local(op: Op, context: NodeContext): Evaluator {
  const index = context.localIndex(op);
  if (op.type.form !== "number") return (run) => run.otherLocals[index];
  return (run) => {
    run.x = run.numberLocals[index];
  };
}

/** The ops that tick and halt nodes and call their code. */
export const NODE_OPS = {
  THIS: nodeOf,
  CHILD: nodeOf,
  LOCAL: local,
  STATUS_LOCAL: local,
  STATUS(op: Op): Step {
    const status = statusIn(op);
    return () => status;
  },
  IS_RUNNING(op: Op, context: NodeContext): Evaluator {
    const { flag } = fixedNode(operand(op, 0), context);
    return (run) => run.agent.isOn(flag);
  },
  RUNNING_CHILD(op: Op, { node }: NodeContext): Evaluator {
    if (op.operands.length === 0) {
      return (run) => {
        run.x = node.runningChild(run);
      };
    }
    const indexes = op.operands.map(constantOf<number>);
    const flags = indexes.map((index) => at(node.below, index, "child").flag);
    return (run) => {
      let i = 0;
      while (i < flags.length && !run.agent.isOn(flags[i])) i++;
      run.x = i < flags.length ? indexes[i] : -1;
    };
  },
  TICK(op: Op, context: NodeContext): Step {
    const target = operand(op, 0);
    if (isFixed(target)) {
      const fixed = fixedNode(target, context);
      return (run) => fixed.tick(run);
    }
    const child = nodeOf(target, context);
    return (run) => child(run).tick(run);
  },
  TICK_INSTANT(op: Op, context: NodeContext): Step {
    const target = fixedNode(operand(op, 0), context);
    return (run) => run.tickInstant(target);
  },
  TICK_ROUND(op: Op, context: NodeContext): Step {
    const body = fixedNode(operand(op, 0), context);
    const index = context.link(operand(op, 1));
    return (run) => {
      index(run);
      return run.tickRound(body, run.x | 0);
    };
  },
  TICK_LASTING_ROUND(op: Op, context: NodeContext): Step {
    const body = fixedNode(operand(op, 0), context);
    const index = context.link(operand(op, 1));
    return (run) => {
      index(run);
      const outer = run.startRound(run.x | 0);
      const status = body.tick(run);
      run.endRound(outer);
      return status;
    };
  },
  TICK_IN_TURN(op: Op, { node }: NodeContext): Step {
    const whileStatus = statusIn(operand(op, 0));
    if (constantOf(operand(op, 1))) return (run) => node.tickInTurn(run, 0, whileStatus);
    return (run) => node.tickRange(run, Math.max(0, node.runningChild(run)), node.children.length, whileStatus);
  },
  PREEMPTING(op: Op, context: NodeContext): Step {
    const attempt = stepOf(operand(op, 0), context);
    const rivals = op.operands.slice(1).map((index) => context.link(index));
    const { below } = context.node;
    return (run) => {
      const mark = run.preemptibleCount;
      for (let i = 0; i < rivals.length; i++) {
        rivals[i](run);
        const index = run.x | 0;
        if (index >= 0 && below[index].isRunning(run)) run.markPreemptible(below[index]);
      }
      const status = attempt(run);
      run.forgetPreemptible(mark);
      return status;
    };
  },
  HALT(op: Op, context: NodeContext): Evaluator {
    const target = nodeOf(operand(op, 0), context);
    return (run) => target(run).halt(run);
  },
  HALT_PREEMPTED: (): Evaluator => (run) => run.haltPreempted(),
  MARK_RUNNING(op: Op, context: NodeContext): Evaluator {
    const { flag } = fixedNode(operand(op, 0), context);
    return (run) => run.agent.turn(flag, true);
  },
  CODE_CAN_START(_op: Op, { node: { code } }: NodeContext): Evaluator {
    return (run) => code.canStart?.(run) ?? true;
  },
  CODE_START(_op: Op, { node: { code } }: NodeContext): Evaluator {
    return (run) => void code.start?.(run);
  },
  CODE_TICK(_op: Op, { node: { code } }: NodeContext): Step {
    return (run) => code.tick(run);
  },
  CODE_HALT(_op: Op, { node: { code } }: NodeContext): Evaluator {
    return (run) => void code.halt?.(run);
  },
};
