export function named<T>(all: ReadonlyMap<string, T>, name: string, what: string): T {
  const found = all.get(name);
  if (found === undefined) throw new Error(`There is no ${what} named \`${name}\`.`);
  return found;
}

export function byName<R extends { readonly name: string }, T>(
  rows: readonly R[],
  make: (row: R) => T,
): Map<string, T> {
  return new Map(rows.map((row) => [row.name, make(row)]));
}
