import type { Status } from "./status.js";

/** Which node of which file a node is. */
export interface NodeInfo {
  /** Unique in its tree: the ids of the subtree nodes above it, then its own, joined by slashes. */
  readonly path: string;
  /** The path of the node above; empty for the root. */
  readonly parent: string;
  readonly file: string;
  readonly id: string;
  readonly type: string;
}

/** A sentence, kept apart from its values so that it can be translated. `toString` gives it in English. */
export class Message {
  /** @internal */
  constructor(
    /** Text in which `{0}`, `{1}` and so on stand for the values. */
    readonly template: string,
    readonly values: readonly (string | Message)[],
  ) {}

  toString(): string {
    return this.template.replace(/\{(\d)\}/g, (place, index) => String(this.values[Number(index)] ?? place));
  }
}

/** Is told what one agent's nodes do. It must not change the agent, except by forcing a result. */
export interface Watcher {
  /** A node is about to be ticked. Return a status to force that result, or `undefined` to let it run. */
  visiting?(node: NodeInfo): "success" | "failure" | undefined;
  /** The node's guards have been tested. If they did not admit it, it is about to be halted and to fail. */
  guarded?(node: NodeInfo, entering: boolean, admitted: boolean): void;
  /** Says why a node does what it does. Reasons are computed only for a watcher that has this method. */
  noted?(node: NodeInfo, why: Message): void;
  /** A node has been ticked. One call follows each `visiting`. */
  returned?(node: NodeInfo, entering: boolean, status: Status): void;
  /** A running node has been stopped before it finished. */
  halted?(node: NodeInfo): void;
}
