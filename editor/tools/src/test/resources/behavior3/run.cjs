// Runs trees in behavior3js, and prints lines as ScriptedRun does, with "#" before each tree's.
// Arguments: the library's folder, the ticks to run, the milliseconds of a tick, and the files.
const fs = require("node:fs");
const [library, ticks, tickMillis, ...files] = process.argv.slice(2);
const b3 = require(library);
// The library's Repeater looks for it there.
globalThis.b3 = b3;

let now = 0;
globalThis.Date = class {
  getTime() {
    return now;
  }
};

let calls;
let events;
let steps;

// The library hangs in a loop over a child that always ends at once.
const TOO_MANY_STEPS = new Error();
const enterNode = b3.Tick.prototype._enterNode;
b3.Tick.prototype._enterNode = function (node) {
  if (++steps > 100) throw TOO_MANY_STEPS;
  enterNode.call(this, node);
};

function play(leaf, mark) {
  const { name, script } = leaf.properties;
  const call = calls.get(name) ?? 0;
  calls.set(name, call + 1);
  const letter = script[call % script.length];
  events.push(`${mark}${name}:${letter}`);
  return { S: b3.SUCCESS, F: b3.FAILURE, R: b3.RUNNING }[letter];
}

function isOpen(node, tick) {
  return tick.blackboard.get("isOpen", tick.tree.id, node.id);
}

const nodes = {
  Ask: b3.Class(b3.Condition, {
    tick() {
      return play(this, "");
    },
  }),
  Act: b3.Class(b3.Action, {
    tick() {
      const status = play(this, this.isRunning ? "" : "+");
      this.isRunning = status === b3.RUNNING;
      return status;
    },
    close() {
      if (this.isRunning) events.push(`-${this.properties.name}`);
      this.isRunning = false;
    },
  }),

  // The rest makes the differences that the manual lists. As in Go, a Limiter keeps its count.
  Limiter: b3.Class(b3.Limiter, {
    open(tick) {
      if (tick.blackboard.get("i", tick.tree.id, this.id) === undefined) b3.Limiter.prototype.open.call(this, tick);
    },
  }),
  // A child whose time is up gets no last tick.
  MaxTime: b3.Class(b3.MaxTime, {
    tick(tick) {
      if (now - tick.blackboard.get("startTime", tick.tree.id, this.id) <= this.maxTime) {
        return b3.MaxTime.prototype.tick.call(this, tick);
      }
      closeBranch(this.child, tick);
      return b3.FAILURE;
    },
  }),
};

function closeBranch(node, tick) {
  for (const child of childrenOf(node)) closeBranch(child, tick);
  if (!isOpen(node, tick)) return;
  tick.blackboard.set("isOpen", false, tick.tree.id, node.id);
  node.close(tick);
}

function childrenOf(node) {
  return node.children ?? (node.child ? [node.child] : []);
}

// A branch that is left is closed whole, and at once. The library does it at the end of the tick, and leaves the top node open.
for (const name of ["Sequence", "Priority"]) {
  nodes[name] = b3.Class(b3[name], {
    tick(tick) {
      const before = this.children.find((child) => isOpen(child, tick));
      const status = b3[name].prototype.tick.call(this, tick);
      const isLeft = status !== b3.RUNNING || before !== this.children.find((child) => isOpen(child, tick));
      if (before && isLeft) closeBranch(before, tick);
      return status;
    },
  });
}

for (const file of files) {
  console.log("#");
  const tree = new b3.BehaviorTree();
  tree.load(JSON.parse(fs.readFileSync(file, "utf8")), nodes);
  const blackboard = new b3.Blackboard();
  calls = new Map();
  try {
    for (let tick = 0; tick < Number(ticks); tick++) {
      now = tick * Number(tickMillis);
      events = [];
      steps = 0;
      const status = tree.tick({}, blackboard);
      const word = { [b3.SUCCESS]: "SUCCESS", [b3.FAILURE]: "FAILURE", [b3.RUNNING]: "RUNNING" }[status];
      console.log([...events, `=> ${word}`].join(" "));
    }
  } catch (error) {
    if (error !== TOO_MANY_STEPS) throw error;
  }
}
