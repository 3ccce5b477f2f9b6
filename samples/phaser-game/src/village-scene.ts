import { type Bundle, FixedStep } from "deadwood";
import { DebugSession } from "deadwood/debug";
import Phaser from "phaser";
import { draw } from "./drawing.js";
import { type Controls, Village } from "./village.js";

const SAVE_KEY = "deadwood-village";

const editorInUrl = () => new URLSearchParams(location.search).get("editor");

/** Joins the village to Phaser: frames, keys and drawing. */
export class VillageScene extends Phaser.Scene {
  private village!: Village;
  private step!: FixedStep;
  private session: DebugSession | undefined;
  private pen!: Phaser.GameObjects.Graphics;
  private score!: Phaser.GameObjects.Text;
  private keys!: Record<string, Phaser.Input.Keyboard.Key>;
  /** A tap can be over before the next tick, so it is noted. */
  private wasAttackPressed = false;

  constructor(
    private readonly bundle: Bundle,
    private readonly sources: string,
    private readonly notify: (message: string) => void,
  ) {
    super("village");
  }

  create(): void {
    const keyboard = this.input.keyboard as Phaser.Input.Keyboard.KeyboardPlugin;
    this.keys = keyboard.addKeys("W,A,S,D,UP,LEFT,DOWN,RIGHT,SPACE") as VillageScene["keys"];
    keyboard.on("keydown-SPACE", () => {
      this.wasAttackPressed = true;
    });
    keyboard.on("keydown-K", () => this.saveGame());
    keyboard.on("keydown-L", () => this.loadGame());
    this.pen = this.add.graphics();
    this.score = this.add.text(10, 8, "", { font: "18px sans-serif", stroke: "#000000", strokeThickness: 3 });
    this.play(Village.start(this.bundle));
  }

  update(_time: number, frameMilliseconds: number): void {
    this.step.advance(frameMilliseconds / 1000);
    draw(this.pen, this.village, this.step.alpha);
    const { player, hero, level } = this.village;
    const health = Math.ceil(player?.health ?? 0);
    this.score.setText(
      `${Math.floor(level.hour())}:00    Health ${health}    Experience ${hero.experience}    Items ${hero.items}`,
    );
  }

  private play(village: Village): void {
    this.village = village;
    // A load makes a new Life, which needs a session of its own.
    this.session?.close();
    if (DEBUG) this.session = new DebugSession(village.life, this.sources).named("Phaser village").link(editorInUrl());
    this.step = new FixedStep(this.bundle.tickRate, village.life, (seconds) =>
      village.tick(seconds, this.takeControls()),
    );
  }

  private takeControls(): Controls {
    const held = (...names: string[]) => Number(names.some((name) => this.keys[name].isDown));
    const attack = this.wasAttackPressed || this.keys.SPACE.isDown;
    this.wasAttackPressed = false;
    return { right: held("D", "RIGHT") - held("A", "LEFT"), down: held("S", "DOWN") - held("W", "UP"), attack };
  }

  private saveGame(): void {
    try {
      localStorage.setItem(SAVE_KEY, this.village.save());
      this.notify("Saved.");
    } catch (error) {
      this.notify(`Not saved: ${(error as Error).message}`);
    }
  }

  private loadGame(): void {
    try {
      const text = localStorage.getItem(SAVE_KEY);
      if (text !== null) this.play(Village.load(this.bundle, text));
      this.notify(text === null ? "There is no save yet." : "Loaded.");
    } catch (error) {
      this.notify(`Not loaded: ${(error as Error).message}`);
    }
  }
}
