import { type Area, type Being, groundDistance, NOWHERE, OpenField, type Point } from "../../src/index.js";

export const DOOR: Point = { x: 6, y: 6 };

/** A space with a door, water, a roof and a wall. The other engines' tests have the same one. */
export class ScriptedSpace extends OpenField {
  tick = 0;
  private doorStands = true;

  constructor(private readonly lines: string[]) {
    super(1 / 20);
  }

  override difficulty = () => (this.tick < 60 ? "hard" : "normal");
  override date = () => "10-31";
  override hour = () => this.tick / 20;
  override daylight = () => (this.tick % 200 < 150 ? 0 : 1);
  override hasRoof = ({ y }: Point) => y < 4;
  override hasDoor = (at: Point) => this.doorStands && groundDistance(at, DOOR) < 3;
  override waterDepth = ({ x }: Point) => (x < 3 ? 2 : 0);
  override places = (tag: string) => (tag === "" ? [] : [DOOR, { x: 2, y: 9 }, { x: 13, y: 3 }]);
  override canStand = ({ x, y }: Point, width: number) => y < 10 || Math.abs(x - 10) > width + 0.5;
  override bounds = (): Area => [0, 0, 16, 16];
  override canSee = (a: Being, b: Being) => a.position.x < 12 === b.position.x < 12;
  /** A thin wall stands where x is 12. */
  override raycast = (from: Point, to: Point) =>
    from.x < 12 === to.x < 12 ? 1 : Math.min(0.999, (12 - from.x) / (to.x - from.x));
  override pathLength = ({ position }: Being, to: Point) => Math.abs(to.x - position.x) + Math.abs(to.y - position.y);
  override obstacle = (being: Being) => (this.hasDoor(being.position) ? DOOR : NOWHERE);
  override setAnimation = (being: Being, flag: string, on: boolean) =>
    void this.lines.push(`animate ${being.id} ${flag} ${on}`);
  override breakDoor = () => {
    this.doorStands = false;
  };
}
