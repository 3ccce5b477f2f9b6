import type { Op } from "../bundle/program-data.js";
import { constantOf, operand } from "../bundle/program-data.js";
import type { Status } from "../status.js";
import { ANY } from "../type.js";
import { Message } from "../watcher.js";
import type { Evaluator } from "./evaluator.js";
import { codeOf } from "./evaluator.js";
import { textOf } from "./lists-and-texts.js";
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
      run.send(run.x, event, value ? value(run) : null);
    };
  },
  LOG(op: Op, context: NodeContext): Evaluator {
    const message = codeOf<string>(operand(op, 0), context);
    return (run) => void run.host.log(run.agent, message(run));
  },
  STATE_ENTERED(op: Op): Evaluator {
    const name = constantOf<string>(operand(op, 1));
    return (run) => void run.host.stateEntered?.(run.agent, name);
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
  MESSAGE(op: Op, context: NodeContext): Evaluator {
    const parts = op.operands.map((part) => partOf(part, context));
    return (run) =>
      new Message(
        op.value as string,
        parts.map((part) => part(run) as string | Message),
      );
  },
  /** A node may never have read the value, so one that cannot be computed is not a fault. */
  SHOWN(op: Op, context: NodeContext): Evaluator {
    const value = textOf(operand(op, 0), context);
    return (run) => {
      try {
        return value(run);
      } catch {
        return "?";
      }
    };
  },
  /** A bundle does not hold the text of a condition, so the general reason is given. */
  WHY_NOT: (op: Op, context: NodeContext): Evaluator => context.link(operand(op, 1)),
};

/** A message holds other messages as they are, a node as its label or type, and anything else as text. */
function partOf(op: Op, context: NodeContext): Evaluator {
  if (op.kind !== "THIS" && op.kind !== "CHILD") return op.type === ANY ? context.link(op) : textOf(op, context);
  const node = nodeOf(op, context);
  return (run) => {
    const { label, info } = node(run).data;
    return label.trim() === "" ? info.type : label;
  };
}
