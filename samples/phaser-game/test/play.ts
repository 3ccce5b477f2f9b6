import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { build } from "esbuild";
import type { Page } from "playwright-core";
import type { SavedVillage } from "../src/village.js";
import { browser, builder, gameUrl } from "./stage.js";

// Plays the game in headless Chromium, through its keys and its saves alone.

declare global {
  interface Window {
    /** Runs frames of one length, once the game asks for its first. */
    runFrames(count: number, milliseconds: number): Promise<void>;
  }
}

/** Runs in the page. The test says when each frame comes, so nothing depends on the machine's speed. */
function takeOverFrames(): void {
  let next: FrameRequestCallback;
  let time = 1e9;
  const started = new Promise<void>((resolve) => {
    window.requestAnimationFrame = (callback) => {
      next = callback;
      resolve();
      return 0;
    };
  });
  window.runFrames = async (count, milliseconds) => {
    await started;
    for (let frame = 0; frame < count; frame++) {
      time += milliseconds;
      next(time);
    }
  };
}

const profile = await browser.newContext({ viewport: { width: 1100, height: 740 } });
/** Faults in trees reach the console. */
const trouble: string[] = [];
afterEach(() => assert.deepEqual(trouble.splice(0), []));
after(() => Promise.all([browser.close(), builder.dispose()]));

const frames = (page: Page, count: number, milliseconds: number) =>
  page.evaluate(([times, length]) => window.runFrames(times, length), [count, milliseconds]);
const playFor = (page: Page, seconds: number) => frames(page, seconds * 4, 250);
const notice = (page: Page) => page.evaluate(() => document.getElementById("notice")?.textContent);
const picture = (page: Page) => page.evaluate(() => document.querySelector("canvas")?.toDataURL());

async function open(): Promise<Page> {
  const page = await profile.newPage();
  page.on("pageerror", (error) => trouble.push(String(error)));
  page.on("console", (message) => {
    if (["warning", "error"].includes(message.type())) trouble.push(message.text());
  });
  await page.addInitScript(takeOverFrames);
  await page.goto(gameUrl);
  await frames(page, 1, 250);
  return page;
}

async function hold(page: Page, key: string, seconds: number): Promise<void> {
  await page.keyboard.down(key);
  await playFor(page, seconds);
  await page.keyboard.up(key);
}

/** Phaser keeps a key's events until the next frame, so one with no length follows. */
async function press(page: Page, key: string): Promise<void> {
  await page.keyboard.press(key);
  await frames(page, 1, 0);
}

async function save(page: Page): Promise<SavedVillage> {
  await press(page, "k");
  assert.equal(await notice(page), "Saved.");
  return JSON.parse(await page.evaluate(() => localStorage["deadwood-village"]));
}

/** Looks at a save four times in each second of the game, for up to half a minute. */
async function playUntil(page: Page, what: string, holds: (saved: SavedVillage) => boolean | Promise<boolean>) {
  for (let look = 0; look < 120; look++) {
    if (await holds(await save(page))) return;
    await playFor(page, 0.25);
  }
  assert.fail(`It never happens that ${what}.`);
}

const store = (page: Page, saved: SavedVillage) =>
  page.evaluate((text) => localStorage.setItem("deadwood-village", text), JSON.stringify(saved));
const playerIn = ({ entities, hero }: SavedVillage) =>
  entities.find(({ id }) => id === hero.id) ?? assert.fail("no player");
const ticksIn = ({ life }: SavedVillage): number => JSON.parse(life).clock.ticks;

test("the player walks smoothly, is hunted, kills a zombie and takes what it drops", async () => {
  const page = await open();
  const start = await save(page);
  await hold(page, "ArrowLeft", 0.5);
  const walked = await save(page);
  assert.equal((playerIn(start).at.x - playerIn(walked).at.x).toFixed(2), "2.15");
  assert.equal(playerIn(walked).velocity.x.toFixed(2), "-4.30");

  const before = await picture(page);
  await frames(page, 1, 25);
  assert.notEqual(await picture(page), before, "it is drawn between two ticks");
  assert.equal(ticksIn(await save(page)), ticksIn(walked));

  await playUntil(page, "a zombie strikes", (saved) => playerIn(saved).health < 20);
  await page.keyboard.down("Space");
  await playUntil(page, "it takes experience", async (saved) => {
    const drops: { kind: string; at: [number, number] }[] = JSON.parse(saved.life).props.all;
    const [x, y] = drops.find(({ kind }) => kind === "experience")?.at ?? [];
    const { at } = playerIn(saved);
    if (x !== undefined && Math.abs(x - at.x) > 0.6) await hold(page, x < at.x ? "a" : "d", 0.25);
    if (y !== undefined && Math.abs(y - at.y) > 0.6) await hold(page, y < at.y ? "w" : "s", 0.25);
    return saved.hero.experience > 0;
  });
  await page.close();
});

test("a fresh page loads a save, and runs on to the same state at another frame rate", async () => {
  const first = await open();
  await hold(first, "ArrowDown", 1);
  await playFor(first, 14);
  const middle = await save(first);
  await hold(first, "Space", 40);
  const end = await save(first);
  assert.equal(ticksIn(end), ticksIn(middle) + 800);
  assert.ok(end.nextId > middle.nextId, "more creatures have come since the save");
  await store(first, middle);
  await first.close();

  const second = await open();
  await press(second, "l");
  assert.equal(await notice(second), "Loaded.");
  assert.deepEqual(await save(second), middle);
  await second.keyboard.down("Space");
  await frames(second, 320, 125);
  await second.keyboard.up("Space");
  assert.deepEqual(await save(second), end);

  await store(second, { ...middle, life: middle.life.slice(0, -100) });
  await press(second, "l");
  assert.match((await notice(second)) ?? "", /^Not loaded: .*cut off/);
  assert.deepEqual(await save(second), end, "a refused save changes nothing");
  await second.close();
});

test("a release build has nothing of the link to the editor", async () => {
  const { outputFiles, metafile } = await build({
    entryPoints: ["src/main.ts"],
    bundle: true,
    format: "esm",
    define: { DEBUG: "false" },
    minify: true,
    external: ["phaser"],
    metafile: true,
    write: false,
  });
  const modules = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs));
  assert.ok(modules.some((path) => path.endsWith("src/life/life.js")));
  assert.deepEqual(
    modules.filter((path) => path.includes("/debug/")),
    [],
  );
  assert.doesNotMatch(outputFiles[0].text, /WebSocket|sources\.json/);
});
