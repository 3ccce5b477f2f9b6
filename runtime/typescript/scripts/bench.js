import { execFileSync } from "node:child_process";

// Exports the workloads of runtime/bench, compiles the benchmarks and runs each. It needs the editor's jar, from `mvn package`.

const run = (program, ...args) => execFileSync(program, args, { stdio: "inherit" });

function exportTo(folder, project) {
  const jar = "../../editor/app/target/deadwood.jar";
  run("java", "-jar", jar, "export", project, "--to", "bundle", "--out", folder, "--force");
}

exportTo("bench/generated", "../bench/src/main/resources/monster");
for (const sample of ["village", "keep"]) exportTo(`bench/generated/${sample}`, `../../samples/${sample}`);
for (const project of [".", "bench", "bench/creatures"]) run("node", "node_modules/typescript/bin/tsc", "-p", project);

for (const script of ["measure", "changes", "link"]) run("node", `dist/bench/${script}.js`);
for (const game of ["roaming", "hunting", "guarding"]) {
  for (const count of ["200", "2000"]) run("node", "dist/bench/creatures/measure.js", game, count, "ticks");
  for (const count of ["450", "4500"]) run("node", "dist/bench/creatures/measure.js", game, count, "saves");
}
