// Written by deadwood export. Do not edit it.
// @ts-nocheck
/* eslint-disable */
import type { Bindings } from "deadwood";

/** The trees as code, which is faster than the interpreter. */
export const GameTrees = {
  /** Has the trees that are loaded with these bindings run on this code. */
  use<G>(bindings: Bindings<G>): Bindings<G> {
    const trees = new Map();
    trees.set("wolf", { fingerprint: 308646130, load: tree0 });
    bindings.generated = { trees, numberCallers: numberCallers() };
    return bindings;
  },
};

function tree0(link) {
  const { nodes, program } = link;
  const hasInboxes = program.inboxes.length > 0;
  const c0 = nodes[1].code.leaf;
  const c0Call = link.call(1, []);
  const c0Tick = link.entry(1, () => c0(c0Call));
  const c2 = link.op(2, [3]);
  const c1 = nodes[2].code.leaf;
  const c1Call = link.call(2, [[0, (run) => { const a = run.agent, f = a.flags, w = a.words; let given; run.x = (c2(run), run.x); }]]);
  const c1Tick = link.entry(2, () => c1(c1Call));
  const c3 = nodes[3].code;
  const c5Getter = link.getter(5, [3, 0]);
  const c5Check = link.check(5, [3, 0]);
  const c5 = (run, owner) => { run.x = c5Getter(owner); };
  const c6 = link.op(5, [3]);
  const c4 = nodes[5].code.task;
  const c4Call = link.call(5, [[0, (run) => { const a = run.agent, f = a.flags, w = a.words; let given; run.x = ((run.x = (c5(run, a.owner), typeof run.x === "number" ? run.x : c5Check(run.x))) === run.x ? run.x : (c6(run), run.x)); }]]);
  const c4CanStart = c4.canStart && link.entry(5, () => c4.canStart(c4Call));
  const c4Start = c4.start && link.entry(5, () => c4.start(c4Call));
  const c4Tick = link.entry(5, () => c4.tick(c4Call));

  function tickAll(run, agents, from) {
    for (let i = from; i < agents.length; i++) {
      const a = agents[i];
      if (a.plainLayout !== program) return i;
      run.turnTo(a);
      if (hasInboxes) a.openInboxes();
      const f = a.flags;
      const w = a.words;
      let given;
      resumed: {
        let s = "failure";
        giveUp: {
          if (!((f[0] & 16) != 0)) break giveUp;
          try {
            if ((f[0] & 16) != 0) {
              break resumed;
            }
          } catch (ignored) {
          }
        }
        full0(run, a);
      }
      if (hasInboxes) a.closeInboxes();
    }
    return agents.length;
  }

  function full0(run, a) {
    const f = a.flags;
    const w = a.words;
    let given;
    let running0 = 0;
    let s = "failure";
    end0: {
      end2: {
        // night: sequence
        end3: {
          end5: {
            try {
              running0 = ((f[0] >> 1) & 15);
              end6: {
                if (running0 > 1) break end6;
                // moon: isFullMoon
                try {
                  s = (c0Call.run = run, c0Tick() ? "success" : "failure");
                  if (s == "success") break end6;
                  break end3;
                } catch (thrown1) {
                  s = nodes[1].fail(run, thrown1);
                  break end3;
                }
              }
              end7: {
                if (running0 > 2) break end7;
                // howl: howl
                try {
                  s = (c1Call.run = run, c1Tick() ? "success" : "failure");
                  if (s == "success") break end7;
                  break end3;
                } catch (thrown1) {
                  s = nodes[2].fail(run, thrown1);
                  break end3;
                }
              }
              end8: {
                if (running0 > 4) break end8;
                // slowly: slowly
                end9: {
                  end10: {
                    end11: {
                      try {
                        s = c3.tick(run);
                        if (s == "running") break end11;
                        if (s == "success") break end10;
                        break end9;
                      } catch (thrown1) {
                        s = nodes[3].fail(run, thrown1);
                        break end3;
                      }
                    }
                    f[0] |= 8;
                    break end5;
                  }
                  if (((f[0] >> 5) & 1) != 0) nodes[3].haltChildren(run);
                  f[0] &= -9;
                  break end8;
                }
                if (((f[0] >> 5) & 1) != 0) nodes[3].haltChildren(run);
                f[0] &= -9;
                break end3;
              }
              // rest: idle
              end15: {
                try {
                  if (!((f[0] & 16) != 0)) {
                    if (run.preemptibleCount > 0) run.haltPreempted();
                    f[0] |= 16;
                  }
                  break end15;
                } catch (thrown1) {
                  s = nodes[4].fail(run, thrown1);
                  break end3;
                }
              }
              break end5;
            } catch (thrown0) {
              s = nodes[0].fail(run, thrown0);
              break end0;
            }
          }
          f[0] |= 1;
          break end2;
        }
        if (((f[0] >> 1) & 15) != 0) nodes[0].haltChildren(run);
        f[0] &= -2;
        break end0;
      }
      return "running";
    }
    return "failure";
  }

  function node0(run, a) {
    const f = a.flags;
    const w = a.words;
    let given;
    resumed: {
      let s = "failure";
      giveUp: {
        if (!((f[0] & 16) != 0)) break giveUp;
        try {
          if ((f[0] & 16) != 0) {
            break resumed;
          }
        } catch (ignored) {
        }
      }
      return full0(run, a);
    }
    return "running";
  }

  function node5(run, a) {
    const f = a.flags;
    const w = a.words;
    let given;
    let s = "failure";
    end0: {
      end1: {
        end2: {
          // eat: eat
          end3: {
            end4: {
              end5: {
                try {
                  if (!((f[0] & 32) != 0)) {
                    if (!(c4Call.run = run, c4CanStart?.() ?? true)) {
                      break end3;
                    }
                    if (run.preemptibleCount > 0) run.haltPreempted();
                    c4Call.run = run;
                    c4Call.clearSlots();
                    if (a.extras !== undefined) c4Call.forgetState();
                    c4Start?.();
                    f[0] |= 32;
                  }
                  s = (c4Call.run = run, (given = c4Tick()) === "running" ? "running" : given === "success" && a.extras === undefined ? "success" : c4Call.finish(given));
                  if (s == "running") break end5;
                  if (s == "success") break end4;
                  break end3;
                } catch (thrown0) {
                  s = nodes[5].fail(run, thrown0);
                  break end0;
                }
              }
              break end2;
            }
            f[0] &= -33;
            break end1;
          }
          f[0] &= -33;
          break end0;
        }
        return "running";
      }
      return "success";
    }
    return "failure";
  }

  return { tickAll, methods: [[0, node0], [5, node5]] };
}

function numberCallers() {
  const callers = new Map();
  callers.set("FUNCTION distanceToDen", (run, code, given) => { run.x = code(given); });
  callers.set("PROPERTY hunger", (run, code, given) => { run.x = code(given); });
  return callers;
}
