// Checks what a Cocos Creator project compiles, with its TypeScript 4.1: the component, generated source, and the package's
// declarations and scripts. Run it after tsc.
import { fileURLToPath } from "node:url";
import ts from "typescript";

const root = fileURLToPath(new URL("../..", import.meta.url));
const path = (name) => ts.sys.resolvePath(`${root}/${name}`);
const options = {
  strict: true,
  noEmit: true,
  experimentalDecorators: true,
  target: ts.ScriptTarget.ES2020,
  module: ts.ModuleKind.ES2020,
  moduleResolution: ts.ModuleResolutionKind.NodeJs,
  types: [],
  baseUrl: root,
  paths: { deadwood: ["dist/src/index.d.ts"] },
};
const sources = ["cocos", "examples/generated"].flatMap((folder) => ts.sys.readDirectory(path(folder), [".ts"]));
const scripts = ts.sys.readDirectory(path("dist/src"), [".js"]);
const cocosTypes = path("node_modules/@cocos/creator-types/engine/cc.d.ts");
const program = ts.createProgram([...sources, path("dist/src/debug/index.d.ts"), cocosTypes], options);
const parsed = ts.createProgram(scripts, { ...options, allowJs: true, noResolve: true });

const ours = program.getSourceFiles().filter(({ fileName }) => !fileName.slice(root.length).includes("node_modules"));
const problems = [
  ...program.getOptionsDiagnostics(),
  ...parsed.getSyntacticDiagnostics(),
  ...ours.flatMap((file) => [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)]),
];
if (!ts.version.startsWith("4.1.") || sources.length === 0 || scripts.length === 0)
  throw new Error(`Nothing was checked with TypeScript 4.1. This is ${ts.version}.`);
if (problems.length > 0) {
  console.error(ts.formatDiagnostics(problems, ts.createCompilerHost(options)));
  process.exitCode = 1;
}
