/** A change to an attribute. `operation` is `add`, `multiplyBase` or `multiplyTotal`. */
export interface Modifier {
  readonly name: string;
  readonly attribute: string;
  readonly operation: string;
  readonly amount: number;
}

/** @internal */
export const OPERATIONS: readonly string[] = ["add", "multiplyBase", "multiplyTotal"];

/** What the modifiers of this attribute make of its base, before it is held within its range. @internal */
export function modified(name: string, base: number, modifiers: readonly Modifier[]): number {
  let [added, share, factor] = [0, 0, 1];
  for (const { attribute, operation, amount } of modifiers) {
    if (attribute !== name) continue;
    if (operation === "add") added += amount;
    else if (operation === "multiplyBase") share += amount;
    else factor *= 1 + amount;
  }
  return (base + added) * (1 + share) * factor;
}
