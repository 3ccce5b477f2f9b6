export function named<T>(all: ReadonlyMap<string, T>, name: string, what: string): T {
  const found = all.get(name);
  if (found === undefined) throw unknownName(name, what, all.keys());
  return found;
}

export function unknownName(name: string, what: string, known: Iterable<string>): Error {
  const guess = closest(String(name), Array.from(known));
  return new Error(`There is no ${what} named \`${name}\`.${guess === undefined ? "" : ` Did you mean \`${guess}\`?`}`);
}

export function byName<R extends { readonly name: string }, T>(
  rows: readonly R[],
  make: (row: R) => T,
): Map<string, T> {
  return new Map(rows.map((row) => [row.name, make(row)]));
}

/** The known name that is most like a wrong one, if any is within a slip or two. */
function closest(wrong: string, known: readonly string[]): string | undefined {
  const allowed = wrong.length < 6 ? 1 : 2;
  const slipsTo = (name: string) => slips(wrong.toLowerCase(), name.toLowerCase());
  return known
    .filter((name) => Math.abs(name.length - wrong.length) <= allowed && slipsTo(name) <= allowed)
    .sort((a, b) => slipsTo(a) - slipsTo(b))[0];
}

/** The edit distance, in which swapping two neighbours counts once. */
function slips(a: string, b: string): number {
  const cost = Array.from({ length: a.length + 1 }, (_, i) => Array.from({ length: b.length + 1 }, (_, j) => i + j));
  for (let i = 1; i <= a.length; i++) {
    for (let j = 1; j <= b.length; j++) {
      const replaced = cost[i - 1][j - 1] + Number(a[i - 1] !== b[j - 1]);
      cost[i][j] = Math.min(replaced, cost[i - 1][j] + 1, cost[i][j - 1] + 1);
      const isSwap = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      if (isSwap) cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
    }
  }
  return cost[a.length][b.length];
}
