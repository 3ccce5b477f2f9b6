import type { Call, Task } from "./call.js";
import { PendingWork } from "./state/pending-work.js";
import { statusOf } from "./status.js";

/** The platform's `AbortSignal`, or `undefined` where it has none, as in some mini games. */
export type Signal = (typeof globalThis extends { AbortSignal: { prototype: infer S } } ? S : never) | undefined;

/** A promise that a task waits for. The promise only notes its outcome here, so the agent changes in its own tick alone. */
class Pending<T> extends PendingWork {
  readonly controller = typeof AbortController === "function" ? new AbortController() : undefined;
  outcome: { readonly result: T } | { readonly error: unknown } | undefined = undefined;

  stop(): void {
    if (this.outcome === undefined) this.controller?.abort();
  }

  waitFor(promise: PromiseLike<T>): this {
    promise.then(
      (result) => {
        this.outcome = { result };
      },
      (error) => {
        this.outcome = { error };
      },
    );
    return this;
  }
}

/** A task that starts a promise, and succeeds if that gives true. The rest is as in the other form. */
export function asyncTask<G>(start: (call: Call<G>, signal: Signal) => PromiseLike<boolean>): Task<G>;
/**
 * A task that starts a promise, and runs until that has settled. A rejection is a fault, unless it is an `AbortError`, which
 * is failure. A halt or a load aborts the signal, and after a load the promise is started again.
 *
 * Read the call's arguments before the first `await`. `finish` is given the result in a tick, so it can set outputs. It returns
 * whether the task succeeded.
 */
export function asyncTask<G, T>(
  start: (call: Call<G>, signal: Signal) => PromiseLike<T>,
  finish: (call: Call<G>, result: T) => boolean,
): Task<G>;
export function asyncTask<G, T>(
  start: (call: Call<G>, signal: Signal) => PromiseLike<T>,
  finish: (call: Call<G>, result: T) => boolean = (_call, result) => result === true,
): Task<G> {
  const begin = (call: Call<G>): void => {
    const pending = new Pending<T>();
    call.setState(pending.waitFor(start(call, pending.controller?.signal)));
  };
  return {
    start: begin,
    loaded: begin,
    reloaded(call) {
      // The game may have bound another kind of task to this name before.
      if (!(call.state() instanceof Pending)) begin(call);
    },
    tick(call) {
      const outcome = call.state<Pending<T>>()?.outcome;
      if (outcome === undefined) return "running";
      if ("result" in outcome) return statusOf(finish(call, outcome.result));
      if ((outcome.error as Error | undefined)?.name === "AbortError") return "failure";
      throw outcome.error;
    },
    halt: (call) => call.state<Pending<T>>()?.stop(),
  };
}
