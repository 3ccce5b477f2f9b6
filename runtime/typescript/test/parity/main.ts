import { readFileSync, writeFileSync } from "node:fs";
import { type Case, type Engine, engineFor, type Trace } from "./case.js";
import { LifeRun } from "./life-run.js";
import { PopulationRun } from "./population-run.js";
import { traceTree } from "./tree-run.js";

// Runs cases, and writes each one's trace and save beside it. TypeScriptParityCheck in editor/tools compares those with Java's.
// The first argument is the engine, and the others are the cases.

function trace(plan: Case, engine: Engine): Trace {
  if (plan.world === "population") return new PopulationRun(plan, engine).trace();
  return plan.tree === "" ? new LifeRun(plan, engine).trace() : traceTree(plan, engine);
}

const [engineName, ...paths] = process.argv.slice(2);
for (const path of paths) {
  const engine = await engineFor(engineName, path);
  try {
    const { lines, save } = trace(JSON.parse(readFileSync(path, "utf8")), engine);
    writeFileSync(`${path}.${engineName}`, lines.join("\n"));
    if (save !== "") writeFileSync(`${path}.${engineName}.save`, save);
  } catch (error) {
    console.error(path, error);
    process.exitCode = 1;
  }
}
