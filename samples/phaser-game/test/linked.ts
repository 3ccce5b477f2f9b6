import { browser, gameUrl } from "./stage.js";

// Keeps the game open in real time, linked to the editor at DEADWOOD_EDITOR. TypeScriptLinkCheck in editor/tools is that editor, and
// ends this process. Chromium then ends too.

const page = await browser.newPage();
page.on("pageerror", (error) => {
  throw error;
});
await page.goto(`${gameUrl}?editor=${process.env.DEADWOOD_EDITOR}`);
