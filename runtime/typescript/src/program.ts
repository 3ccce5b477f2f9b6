import type { Bindings } from "./bindings.js";
import { type Bundle, byName, type ExpressionRow, type Index, type NodeRow, named, type ProgramRow } from "./bundle.js";
import { LambdaNode, type Node, type NodeFactory } from "./node.js";
import { CHOICES } from "./nodes/choices.js";
import { COMPOSITES } from "./nodes/composites.js";
import { DECORATORS } from "./nodes/decorators.js";
import { LEAVES } from "./nodes/leaves.js";
import { STATES } from "./nodes/states.js";
import { type CodeFactory, FUNCTIONS, OPERATORS, Use } from "./operators.js";
import type { Code } from "./run.js";
import { Site } from "./site.js";
import type { Value } from "./value.js";

const FORMAT = 1;

/** Built-in code, by the names that a bundle uses. @internal */
export interface Vocabulary {
  readonly nodes: Readonly<Record<string, NodeFactory>>;
  readonly operators: Readonly<Record<string, CodeFactory>>;
  readonly functions: Readonly<Record<string, CodeFactory>>;
  readonly properties: Readonly<Record<string, CodeFactory>>;
}

/** The built-ins that work without a `Life`. @internal */
export const BASICS: Vocabulary = {
  nodes: { ...COMPOSITES, ...CHOICES, ...STATES, ...DECORATORS, ...LEAVES },
  operators: OPERATORS,
  functions: FUNCTIONS,
  properties: {},
};

/** @internal */
export function checkFormat(bundle: Bundle): void {
  if (bundle?.format !== FORMAT || bundle.expressions === undefined) {
    throw new Error(
      `This engine reads bundles of format ${FORMAT}, and this is ${bundle?.expressions ? `format ${bundle.format}` : "not a bundle"}.`,
    );
  }
}

/** A tree of a bundle, bound to a game's code. Share it among any number of agents. */
export function loadTree<G>(bundle: Bundle, name: string, bindings: Bindings<G>): Program {
  checkFormat(bundle);
  return new Program(
    bundle,
    named(
      byName(bundle.trees, (tree) => tree.program),
      name,
      "tree",
    ),
    bindings as Bindings<unknown>,
    BASICS,
  ).linked();
}

/** A compiled tree: nodes and expressions that share one blackboard. Any number of agents can run it. */
export class Program {
  /** @internal */
  readonly nodes: Node[] = [];
  /** @internal */
  readonly root: Node | undefined;
  /** @internal */
  readonly keys: ReadonlyMap<string, number>;
  /** @internal */
  readonly starts: readonly Value[];
  /** @internal */
  readonly events: ReadonlyMap<string, Value>;
  /** @internal */
  cells = 0;
  private readonly compiled = new Map<Index, Code>();
  private readonly unbound = new Set<string>();

  /** @internal */
  constructor(
    /** @internal */
    readonly bundle: Bundle,
    row: ProgramRow,
    private readonly bindings: Bindings<unknown>,
    private readonly builtIn: Vocabulary,
  ) {
    this.keys = new Map(row.keys.map((key, index) => [key.name, index]));
    this.starts = row.keys.map((key) => this.constant(key.start));
    this.events = byName(bundle.events, (event) => (event.blank < 0 ? true : this.constant<Value>(event.blank)));
    for (const node of row.nodes) this.nodes.push(this.factory(node)(new Site(node, this)));
    this.root = this.nodes[row.root];
  }

  /** Throws if anything that has been compiled so far has no code. @internal */
  linked(): this {
    if (this.unbound.size > 0)
      throw new Error(`These are not bound to any code:\n${Array.from(this.unbound).join("\n")}`);
    return this;
  }

  /** @internal */
  optional<T extends Value>(index: Index): Code<T> | undefined {
    return index < 0 ? undefined : this.code(index);
  }

  /** @internal */
  code<T extends Value>(index: Index): Code<T> {
    const code = this.compiled.get(index) ?? this.compile(index);
    this.compiled.set(index, code);
    return code as Code<T>;
  }

  /** @internal */
  isConstant(index: Index): boolean {
    return this.bundle.expressions[index].op === "constant";
  }

  /** @internal */
  constant<T extends Value>(index: Index): T {
    const { type, text, operands } = this.bundle.expressions[index];
    return parseConstant(
      type,
      text,
      operands.map((part) => this.constant<number>(part)),
    ) as T;
  }

  private compile(index: Index): Code {
    const row = this.bundle.expressions[index];
    const known = this.constant<Value>(this.isConstant(index) ? index : row.blank);
    if (this.isConstant(index)) return () => known;
    const operands = row.operands.map((operand) => this.code(operand));
    const types = row.operands.map((operand) => this.bundle.expressions[operand].type);
    const maker = this.maker(row);
    if (maker === undefined)
      this.unbound.add(`\`${row.text}\`${row.op.startsWith("game") ? "" : ", which needs a Life"}`);
    return maker?.(new Use(row, operands, types, known)) ?? (() => known);
  }

  private maker({ op, text }: ExpressionRow): CodeFactory | undefined {
    switch (op) {
      case "gameFunction":
        return this.bindings.functions.get(text)?.(
          this.bundle.functions.find(({ name }) => name === text)?.parameters ?? [],
        );
      case "gameProperty":
        return this.bindings.properties.get(text);
      case "function":
        if (this.bindings.functions.has(text))
          throw new Error(`\`${text}\` is built in. Declare it, to bind your own.`);
        return this.builtIn.functions[text];
      case "property":
        return this.bindings.properties.get(text) ?? this.builtIn.properties[text];
      default:
        return this.bindings.properties.get(text) ?? this.builtIn.operators[op];
    }
  }

  private factory({ type, gameKind, file, path }: NodeRow): NodeFactory {
    const bound = this.bindings.nodes.get(type);
    const wrongKind = gameKind !== "" && bound?.kind !== undefined && bound.kind !== gameKind;
    const make = bound?.make ?? (gameKind === "" ? this.builtIn.nodes[type] : undefined);
    if (make !== undefined && !wrongKind) return make;
    let why = "";
    if (wrongKind) why = `, which is declared as ${gameKind} but bound as ${bound.kind}`;
    else if (gameKind === "") why = ", which needs a Life";
    this.unbound.add(`\`${type}\`${why} (${file}, node \`${path}\`)`);
    return (site) => new LambdaNode(site, () => "failure");
  }
}

function parseConstant(type: string, text: string, parts: readonly number[]): Value {
  switch (type) {
    case "number":
    case "entity":
      return fromBits(text);
    case "bool":
      return text === "true";
    case "text":
      return text;
    case "point":
      return { x: parts[0], y: parts[1] };
    default:
      return parts;
  }
}

function fromBits(hex: string): number {
  const bytes = new DataView(new ArrayBuffer(8));
  bytes.setUint32(0, Number.parseInt(hex.slice(0, 8), 16));
  bytes.setUint32(4, Number.parseInt(hex.slice(8), 16));
  return bytes.getFloat64(0);
}
