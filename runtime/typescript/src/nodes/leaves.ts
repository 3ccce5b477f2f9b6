import type { NodeFactory } from "../node.js";
import { LambdaNode, TaskNode, Timer } from "../node.js";
import { statusOf } from "../run.js";
import { NONE, text } from "../value.js";

const check =
  (otherwise?: boolean): NodeFactory =>
  (site) => {
    const condition = site.argument("condition", otherwise);
    return new LambdaNode(site, (run) => statusOf(condition(run)));
  };

const waitUntil: NodeFactory = (site) => {
  const condition = site.argument("condition", false);
  return new TaskNode(site, { tick: (run) => (condition(run) ? "success" : "running") });
};

export const LEAVES: Readonly<Record<string, NodeFactory>> = {
  check: check(),
  succeed: check(true),
  fail: check(false),
  waitUntil,
  idle: waitUntil,
  wait(site) {
    const timer = new Timer(site);
    return new TaskNode(site, {
      start: (run) => timer.start(run),
      tick: (run) => (timer.isUp(run) ? "success" : "running"),
    });
  },
  set(site) {
    const key = site.output("key");
    const value = site.argument("value");
    return new LambdaNode(site, (run) => {
      run.agent.keys[key] = value(run);
      return "success";
    });
  },
  sendEvent(site) {
    const event = site.constant<string>("event");
    const to = site.argument<number>("to");
    const value = site.optional("value");
    return new LambdaNode(site, (run) => {
      const receiver = to(run);
      if (receiver !== NONE) run.send(receiver, event, value?.(run));
      return statusOf(receiver !== NONE);
    });
  },
  waitForEvent(site) {
    const event = site.constant<string>("event");
    const into = site.output("into");
    return new TaskNode(site, {
      tick({ agent }) {
        const value = agent.arrived.get(event);
        if (value !== undefined && into >= 0) agent.keys[into] = value;
        return value === undefined ? "running" : "success";
      },
    });
  },
  log(site) {
    const message = site.argument("message");
    const type = site.typeOf("message");
    return new LambdaNode(site, (run) => {
      run.host.log(run.agent, text(message(run), type));
      return "success";
    });
  },
};
