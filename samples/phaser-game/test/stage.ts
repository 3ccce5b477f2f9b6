import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { context } from "esbuild";
import { chromium } from "playwright-core";

// Serves the game on a free loopback port, and starts headless Chromium. The village must have been exported to dist/village.

function findChromium(): string {
  const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
  const path = process.env.CHROMIUM ?? onPath.find(existsSync);
  assert.ok(path, "Install chromium, or set CHROMIUM to the path of a Chrome.");
  return path;
}

export const browser = await chromium.launch({
  executablePath: findChromium(),
  // With no WebGL, Phaser draws on a plain canvas, which is far quicker than WebGL in software.
  args: ["--disable-gpu", "--disable-webgl", "--disable-background-networking", "--disable-component-update"],
});
export const builder = await context({
  entryPoints: ["src/main.ts"],
  bundle: true,
  format: "esm",
  outfile: "dist/game.js",
  define: { DEBUG: "true" },
  write: false,
});
const { port } = await builder.serve({ host: "127.0.0.1", port: 0, servedir: "." });
export const gameUrl = `http://127.0.0.1:${port}/`;
