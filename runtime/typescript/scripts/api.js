// Compares the package's public signatures, from the declarations that tsc wrote, with api.txt. With --update it rewrites that.
import { readFileSync, writeFileSync } from "node:fs";

const read = (path) => readFileSync(new URL(`../${path}`, import.meta.url), "utf8").replaceAll("\r\n", "\n");

/** A module's top-level declarations by name, without comments and private members. */
function declarationsOf(module) {
  const text = read(`dist/src/${module}.d.ts`)
    .replace(/^ *\/\*\*[\s\S]*?\*\/\n/gm, "")
    .replace(/^ +private .*\n/gm, "");
  const declarations = new Map();
  for (const declaration of text.split(/^(?=[a-z])/m)) {
    const name = /^[a-z ]*(?:class|interface|type|const|function) (\w+)/.exec(declaration)?.[1];
    if (name) declarations.set(name, declaration.replace(/^export (declare )?/, ""));
  }
  return declarations;
}

const exported = new Map();
for (const [, names, module] of read("dist/src/index.d.ts").matchAll(/\{(.*)\} from "\.\/(.*)\.js"/g)) {
  const declarations = declarationsOf(module);
  for (const name of names.match(/\w+/g)) {
    if (!declarations.has(name)) throw new Error(`index.ts exports ${name}, which is marked @internal.`);
    exported.set(name, declarations.get(name));
  }
}

const listing = [
  ...[...exported.keys()].sort().map((name) => exported.get(name)),
  "// deadwood/debug\n",
  ...declarationsOf("debug/index").values(),
  "// deadwood/debug, in Node.js\n",
  ...declarationsOf("debug/node").values(),
].join("\n");
if (process.argv.includes("--update")) {
  writeFileSync(new URL("../api.txt", import.meta.url), listing);
} else if (listing !== read("api.txt")) {
  console.error("The public API differs from api.txt. Run `npm run api`, and review the change with `git diff`.");
  process.exitCode = 1;
}
