import type { Status } from "./status.js";
import type { Type } from "./type.js";
import { text } from "./type.js";
import type { AnyValue } from "./value.js";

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

/** A tree's value in a message. It keeps its type, so that a debugger can put a creature's name in place of its id. @internal */
export class ShownValue {
  constructor(
    readonly value: AnyValue,
    readonly type: Type,
  ) {}
}

/** A node in a message. @internal */
export interface NamedNode {
  readonly info: NodeInfo;
  readonly name: string;
}

/** What a message fills in. @internal */
export type MessagePart = string | Message | ShownValue | NamedNode;

/** A sentence, kept apart from its values so that it can be translated. `toString` gives it in English. */
export class Message {
  /** @internal */
  constructor(
    /** Text in which `{0}`, `{1}` and so on stand for the values. */
    readonly template: string,
    /** @internal */
    readonly parts: readonly MessagePart[],
  ) {}

  get values(): readonly (string | Message)[] {
    return this.parts.map(readable);
  }

  toString(): string {
    const { template, values } = this;
    return template.replace(/\{(\d)\}/g, (place, index) => String(values[Number(index)] ?? place));
  }
}

/** The templates are those of Java's engine, which the editor translates. @internal */
export const say = (template: string, ...parts: MessagePart[]): Message => new Message(template, parts);

function readable(part: MessagePart): string | Message {
  if (typeof part === "string" || part instanceof Message) return part;
  return part instanceof ShownValue ? text(part.value, part.type) : part.name;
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
