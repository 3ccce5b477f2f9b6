import type { Op, Slot } from "../bundle/program-data.js";
import { operand } from "../bundle/program-data.js";
import type { Status } from "../status.js";
import type { Value } from "../value.js";
import type { Evaluator, Step } from "./evaluator.js";
import type { NodeContext } from "./node-context.js";
import { fixedNode, stepOf } from "./node-context.js";

/** The ops of control flow and assignment. */
export const STATEMENTS = {
  BLOCK(op: Op, context: NodeContext): Step {
    const steps = op.operands.map((each) => stepOf(each, context));
    return (run) => {
      for (let i = 0; i < steps.length; i++) {
        const result = steps[i](run);
        if (result !== undefined) return result;
      }
      return undefined;
    };
  },
  IF(op: Op, context: NodeContext): Step {
    const test = operand(op, 0);
    const condition = context.link(test);
    const yes = stepOf(operand(op, 1), context);
    if (op.operands.length === 3) {
      const no = stepOf(operand(op, 2), context);
      return (run) => (condition(run) ? yes(run) : no(run));
    }
    // Most nodes have these two tests, which are worth a call less.
    if (test.kind === "NOTING") return (run) => (run.watcher?.noted === undefined ? undefined : yes(run));
    if (test.kind === "NOT" && operand(test, 0).kind === "IS_RUNNING") {
      const { flag } = fixedNode(operand(operand(test, 0), 0), context);
      return (run) => (run.agent.isOn(flag) ? undefined : yes(run));
    }
    return (run) => (condition(run) ? yes(run) : undefined);
  },
  WHILE(op: Op, context: NodeContext): Step {
    const condition = context.link(operand(op, 0));
    const body = stepOf(operand(op, 1), context);
    return (run) => {
      let result: Status | undefined;
      while (result === undefined && condition(run)) result = body(run);
      return result;
    };
  },
  SWITCH(op: Op, context: NodeContext): Step {
    const index = context.link(operand(op, 0));
    const cases = op.operands.slice(1).map((each) => stepOf(each, context));
    return (run) => {
      index(run);
      return cases[run.x | 0](run);
    };
  },
  SET(op: Op, context: NodeContext): Evaluator {
    const target = operand(op, 0);
    const value = context.link(operand(op, 1));
    if (target.kind === "SLOT") return setSlot(target, value);
    if (target.kind === "FLAG") return (run) => run.agent.turn(target.index, value(run) as boolean);
    const index = context.localIndex(target);
    if (target.type.form === "number") {
      return (run) => {
        value(run);
        run.numberLocals[index] = run.x;
      };
    }
    return (run) => {
      run.otherLocals[index] = value(run);
    };
  },
};

function setSlot({ type, index }: Slot, value: Evaluator): Evaluator {
  switch (type.form) {
    case "bool":
      return (run) => {
        run.agent.words[index] = value(run) ? 1 : 0;
      };
    case "number":
      return (run) => {
        value(run);
        run.agent.words[index] = run.x;
      };
    case "point":
      return (run) => {
        value(run);
        run.agent.words[index] = run.x;
        run.agent.words[index + 1] = run.y;
        run.agent.words[index + 2] = run.z;
      };
    case "reference":
      return (run) => {
        run.agent.references[index] = value(run) as Value;
      };
  }
}
