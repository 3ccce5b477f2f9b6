import { BoundLeaf, BoundTask, boundFunction, boundProperty } from "./bound-code.js";
import type { Call, Task } from "./call.js";
import type { GeneratedSource } from "./interpreter/code-link.js";
import type { NodeBinding } from "./interpreter/code-lookup.js";
import type { FunctionFactory } from "./interpreter/function-code.js";
import { Node } from "./node.js";
import type { Site } from "./site.js";
import type { Value } from "./value.js";

/**
 * Connects the names that a game declares to its code. Binding the name of a built-in replaces it. To replace a composite or a
 * mathematical function, declare it too.
 */
export class Bindings<G> {
  /** @internal */
  readonly nodes = new Map<string, NodeBinding>();
  /** @internal */
  readonly functions = new Map<string, FunctionFactory>();
  /** @internal */
  readonly properties = new Map<string, FunctionFactory>();
  /** The properties as the game gave them, for generated code to call. @internal */
  readonly getters = new Map<string, (entity: never) => Value>();
  /** The `GameTrees.use` that an export writes sets it. @internal */
  generated: GeneratedSource | undefined = undefined;

  condition(name: string, code: (call: Call<G>) => boolean): this {
    this.nodes.set(name, { kind: "condition", make: (site) => new BoundLeaf(site, code) });
    return this;
  }

  /** An action that returns whether it succeeded. */
  action(name: string, code: (call: Call<G>) => boolean): this {
    this.nodes.set(name, { kind: "action", make: (site) => new BoundLeaf(site, code) });
    return this;
  }

  task(name: string, task: Task<G>): this {
    this.nodes.set(name, { kind: "task", make: (site) => new BoundTask(site, task) });
    return this;
  }

  /** A decorator or composite. The function is called once for each place where a tree uses it. */
  node(name: string, make: (site: Site) => Node): this {
    this.nodes.set(name, { make: (site) => Node.codeOf(make(site), site) });
    return this;
  }

  property(name: string, getter: (entity: G) => Value): this {
    this.getters.set(name, getter);
    this.properties.set(name, (use) => boundProperty(use, getter));
    return this;
  }

  function(name: string, code: (call: Call<G>) => Value): this {
    this.functions.set(name, (use) => boundFunction(use, code));
    return this;
  }
}
