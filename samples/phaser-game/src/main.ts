import Phaser from "phaser";
import { SCALE } from "./drawing.js";
import { HEIGHT, WIDTH } from "./level.js";
import { VillageScene } from "./village-scene.js";

function notify(message: string): void {
  (document.getElementById("notice") as HTMLElement).textContent = message;
}

const response = await fetch("dist/village/bundle.json");
if (response.ok) {
  const sources = DEBUG ? await (await fetch("dist/village/sources.json")).text() : "";
  new Phaser.Game({
    type: Phaser.AUTO,
    parent: "game",
    width: WIDTH * SCALE,
    height: HEIGHT * SCALE,
    backgroundColor: 0x4f8a45,
    audio: { noAudio: true },
    // FixedStep wants each frame's true length, and not an average.
    fps: { smoothStep: false },
    scene: new VillageScene(await response.json(), sources, notify),
  });
} else {
  notify("The village has not been exported. Run npm run export.");
}
