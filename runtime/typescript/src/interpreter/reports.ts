import type { Op } from "../bundle/program-data.js";
import { constantOf, operand } from "../bundle/program-data.js";
import type { Status } from "../status.js";
import type { Message } from "../watcher.js";
import type { Evaluator } from "./evaluator.js";
import { codeOf } from "./evaluator.js";
import type { NodeContext } from "./node-context.js";
import { nodeOf } from "./node-context.js";

/** The ops that tell something to another agent, the game or a watcher. */
export const REPORTS = {
  SEND(op: Op, context: NodeContext): Evaluator {
    const event = op.value as string;
    const to = context.link(operand(op, 0));
    const value = op.operands.length > 1 ? codeOf(operand(op, 1), context) : undefined;
    return (run) => {
      to(run);
      run.send(context.node.info, run.x, event, value ? value(run) : null);
    };
  },
  LOG(op: Op, context: NodeContext): Evaluator {
    const message = codeOf<string>(operand(op, 0), context);
    return (run) => void run.host.log(run.agent, context.node.info, message(run));
  },
  STATE_ENTERED(op: Op, context: NodeContext): Evaluator {
    const state = nodeOf(operand(op, 0), context);
    const name = constantOf<string>(operand(op, 1));
    return (run) => void run.host.stateEntered?.(run.agent, state(run).info, name);
  },
  VISITING(op: Op, context: NodeContext): Evaluator {
    const node = nodeOf(operand(op, 0), context);
    return (run) => {
      const forced = run.watcher?.visiting?.(node(run).info);
      return forced === "success" || forced === "failure" ? forced : "running";
    };
  },
  GUARDED(op: Op, context: NodeContext): Evaluator {
    const node = nodeOf(operand(op, 0), context);
    const entering = codeOf<boolean>(operand(op, 1), context);
    const admitted = codeOf<boolean>(operand(op, 2), context);
    return (run) => void run.watcher?.guarded?.(node(run).info, entering(run), admitted(run));
  },
  RETURNED(op: Op, context: NodeContext): Evaluator {
    const node = nodeOf(operand(op, 0), context);
    const entering = codeOf<boolean>(operand(op, 1), context);
    const status = codeOf<Status>(operand(op, 2), context);
    return (run) => void run.watcher?.returned?.(node(run).info, entering(run), status(run));
  },
  NOTE(op: Op, context: NodeContext): Evaluator {
    const node = nodeOf(operand(op, 0), context);
    const why = context.link(operand(op, 1));
    return (run) => void run.watcher?.noted?.(node(run).info, why(run) as Message);
  },
  WHY_NOT(op: Op, context: NodeContext): Evaluator {
    const node = nodeOf(operand(op, 0), context);
    const otherwise = context.link(operand(op, 1));
    return (run) => node(run).whyNot(op.value as string, run) ?? otherwise(run);
  },
};
