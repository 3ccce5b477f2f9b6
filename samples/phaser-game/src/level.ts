import type { Area, Point, Terrain } from "deadwood";

/** A tile is a metre wide: `#` is a wall, `D` a door, `_` a floor under a roof, `h` the middle of a home and `~` a pond. */
const TILES = [
  "................................",
  "................................",
  "...#######...........#######....",
  "...#_____#...........#_____#....",
  "...#__h__#...........D__h__#....",
  "...#_____#...........#_____#....",
  "...###D###...........#######....",
  "................................",
  "................................",
  "................................",
  "................................",
  "................................",
  "....................###D###.....",
  ".....~~~~...........#_____#.....",
  "....~~~~~~..........#__h__#.....",
  "....~~~~~~..........#_____#.....",
  ".....~~~~...........#######.....",
  "................................",
  "................................",
  "................................",
];

export const WIDTH = TILES[0].length;
export const HEIGHT = TILES.length;

const DAY_SECONDS = 90;
const FIRST_HOUR = 18;

/** The tiles are numbered row by row. */
export const tileAt = ({ x, y }: Point): number => Math.floor(y) * WIDTH + Math.floor(x);
export const middleOf = (tile: number): Point => ({ x: (tile % WIDTH) + 0.5, y: Math.floor(tile / WIDTH) + 0.5 });

export const HOMES: readonly Point[] = Array.from(TILES.join("")).flatMap((kind, tile) =>
  kind === "h" ? [middleOf(tile)] : [],
);

/** The ground and the time of day, as the game and the trees see them. */
export class Level implements Terrain {
  brokenDoors: number[] = [];
  seconds = 0;

  /** Beyond the edge is wall. */
  kindAt(at: Point): string {
    const kind = TILES[Math.floor(at.y)]?.[Math.floor(at.x)] ?? "#";
    return kind === "D" && this.brokenDoors.includes(tileAt(at)) ? "_" : kind;
  }

  isOpen(at: Point, passesDoors: boolean): boolean {
    const kind = this.kindAt(at);
    return kind !== "#" && (kind !== "D" || passesDoors);
  }

  /** The share of a line that lies before the first wall or door. It visits each tile that the line enters. */
  raycast(from: Point, to: Point): number {
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    let [x, y] = [Math.floor(from.x), Math.floor(from.y)];
    while (x !== Math.floor(to.x) || y !== Math.floor(to.y)) {
      const toNextColumn = x === Math.floor(to.x) ? Infinity : (x + Number(dx > 0) - from.x) / dx;
      const toNextRow = y === Math.floor(to.y) ? Infinity : (y + Number(dy > 0) - from.y) / dy;
      if (toNextColumn < toNextRow) x += Math.sign(dx);
      else y += Math.sign(dy);
      // A line that ends on the face of a wall is not clear either.
      if (!this.isOpen({ x, y }, false)) return Math.min(toNextColumn, toNextRow, 0.999);
    }
    return 1;
  }

  hasClearView(from: Point, to: Point): boolean {
    return this.raycast(from, to) === 1;
  }

  /** Zombies break doors only on hard. */
  difficulty = () => "hard";
  hour = () => (FIRST_HOUR + (this.seconds / DAY_SECONDS) * 24) % 24;
  daylight = () => Math.max(0, Math.min(1, 6.5 - Math.abs(this.hour() - 12)));
  hasRoof = (_asker: number, at: Point) => "_hD".includes(this.kindAt(at));
  hasDoor = (_asker: number, at: Point) => this.kindAt(at) === "D";
  waterDepth = (_asker: number, at: Point) => (this.kindAt(at) === "~" ? 0.5 : 0);
  canStand = (_asker: number, at: Point) => this.isOpen(at, false);
  places = (_asker: number, tag: string) => (tag === "home" ? HOMES : []);
  bounds = (): Area => [0, 0, WIDTH, HEIGHT];

  breakDoor(_breaker: number, at: Point): void {
    this.brokenDoors.push(tileAt(at));
  }
}
