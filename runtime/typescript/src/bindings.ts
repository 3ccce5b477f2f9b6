import { BoundLeaf, BoundTask, boundFunction, boundProperty } from "./bound-code.js";
import type { Call, Task } from "./call.js";
import type { GameType } from "./game-type.js";
import type { GeneratedSource } from "./interpreter/code-link.js";
import type { NodeBinding } from "./interpreter/code-lookup.js";
import type { FunctionFactory } from "./interpreter/function-code.js";
import { Node } from "./node.js";
import type { Site } from "./site.js";
import type { Status } from "./status.js";
import type { AnyValue } from "./value.js";
import type { GameWorld } from "./world/game-world.js";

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
  readonly getters = new Map<string, (entity: never) => AnyValue>();
  /** @internal */
  readonly types = new Map<string, GameType<unknown>>();
  /** @internal */
  gameWorld: GameWorld | undefined = undefined;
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

  /** A task, which may take several ticks: all of its steps, or only its `tick`. For a promise, pass `asyncTask(...)`. */
  task(name: string, code: Task<G> | ((call: Call<G>) => Status)): this {
    const task = typeof code === "function" ? { tick: code } : code;
    if (typeof task?.tick !== "function")
      throw new TypeError(`The task \`${name}\` must be a function, or an object with a \`tick\` method.`);
    this.nodes.set(name, { kind: "task", make: (site) => new BoundTask(site, task) });
    return this;
  }

  /** A decorator or composite. The function is called once for each place where a tree uses it. */
  node(name: string, make: (site: Site) => Node): this {
    this.nodes.set(name, { make: (site) => Node.codeOf(make(site), site) });
    return this;
  }

  property(name: string, getter: (entity: G) => AnyValue): this {
    this.getters.set(name, getter);
    this.properties.set(name, (use) => boundProperty(use, getter));
    return this;
  }

  function(name: string, code: (call: Call<G>) => AnyValue): this {
    this.functions.set(name, (use) => boundFunction(use, code));
    return this;
  }

  /**
   * Binds a type of the game's own to its guard and its codec. A leaf's state object that passes the guard is saved too, so a
   * type for that alone needs no declaration. Snapshots share the values in keys, so replace one rather than change it.
   */
  type<T>(name: string, type: GameType<T>): this {
    if (![type?.is, type?.encode, type?.decode].every((part) => typeof part === "function"))
      throw new TypeError(`The type \`${name}\` must have the methods \`is\`, \`encode\` and \`decode\`.`);
    this.types.set(name, type);
    return this;
  }

  /** Gives the world verbs, such as `moveTo` and `findNearest`, the game's world. A `Life` has its own. */
  world(world: GameWorld): this {
    this.gameWorld = world;
    return this;
  }
}
