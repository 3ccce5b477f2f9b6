type Form = "flag" | "whole" | "number" | "text" | "point" | "expression" | "program";

/** What a part of a bundle must hold: one value, a list of one shape, or a row with a shape for each column. */
export type Shape = Form | readonly [Shape] | { readonly [column: string]: Shape };

// V8 gives all `{ x, y, z }` literals one layout. If one held texts, the code that reads any point would allocate its numbers.
const POINT: Shape = Object.fromEntries(["x", "y", "z"].map((axis) => [axis, "number"]));

/** The error for a bundle that does not hold together. */
export function damaged(cause: string): Error {
  return new Error(`This bundle is damaged: ${cause}. Export it again, with the editor of the same version.`);
}

/** The item of a table that an index in a bundle refers to. */
export function at<T>(table: readonly T[], index: number, what: string): T {
  const item = table[index];
  if (item === undefined) throw damaged(`there is no ${what} ${index}`);
  return item;
}

/** The path to the first part of a value that is not of its shape, if there is one. */
export function firstMisfit(value: unknown, shape: Shape): string | undefined {
  if (shape === "point") return firstMisfit(value, POINT);
  if (typeof shape === "string") return hasForm(value, shape) ? undefined : "";
  if (typeof value !== "object" || value === null || Array.isArray(value) !== Array.isArray(shape)) return "";
  if (Array.isArray(value)) {
    for (let i = 0; i < value.length; i++) {
      const path = firstMisfit(value[i], (shape as readonly [Shape])[0]);
      if (path !== undefined) return `/${i}${path}`;
    }
    return undefined;
  }
  for (const [column, inner] of Object.entries(shape)) {
    const path = firstMisfit((value as Record<string, unknown>)[column], inner);
    if (path !== undefined) return `/${column}${path}`;
  }
  return undefined;
}

function hasForm(value: unknown, form: Form): boolean {
  // A flag that is off may be left out.
  if (form === "flag") return typeof value === "boolean" || value === undefined;
  if (form === "text") return typeof value === "string";
  return form === "number" ? Number.isFinite(value) : Number.isInteger(value);
}
