import { Life } from "../life/life.js";
import { Population } from "../population.js";
import type { Point } from "../value.js";
import type { Debuggee } from "./debuggee.js";
import type { OpenSocket, Socket } from "./editor-link.js";
import { EditorLink } from "./editor-link.js";
import { LastSeconds } from "./last-seconds.js";
import { LifeDebuggee } from "./life-debuggee.js";
import { PopulationDebuggee } from "./population-debuggee.js";
import { Session } from "./session.js";

/** The sources.json that was exported with the bundle, as text or parsed. A function is asked again whenever the game reloads. */
export type Sources = string | object | (() => string | object);

/**
 * Lets the editor debug a running `Life` or `Population`, live or from a recording. One line is enough:
 * `new DebugSession(life, sources).link(address)`.
 */
export class DebugSession {
  /** @internal */
  protected readonly session: Session;
  private kept: LastSeconds | undefined = undefined;

  // biome-ignore lint/suspicious/noExplicitAny: a Population takes and gives its type, so no other type fits them all.
  constructor(game: Life | Population<any>, sources: Sources) {
    this.session = new Session(debuggeeOf(game), () => (typeof sources === "function" ? sources() : sources));
  }

  /** Whether the editor has paused the agents, so that ticks do nothing. Go on calling `tick`, which takes the editor's commands. */
  get isPaused(): boolean {
    return this.session.isPaused;
  }

  /** Says what the editor calls this game. Call it before anything that links or records. */
  named(name: string): this {
    this.session.name = name;
    return this;
  }

  /** Says where each agent is, for the editor's map. A `Life`, or a population with a `GameWorld`, needs none. */
  positions(byId: (id: number) => Point | undefined): this {
    this.session.writer.positions = byId;
    return this;
  }

  /** Gives agents names of the game's own, such as "gate guard". Empty text is no name. */
  labels(byId: (id: number) => string | undefined): this {
    this.session.writer.labels = byId;
    return this;
  }

  /**
   * Connects to the editor in the background, and again whenever the connection is lost. The editor may start later. `address` is
   * what the editor shows. Given none or empty text, it does nothing, so that the address can come from the page's URL.
   */
  link(address: string | null | undefined): this {
    this.session.requireOpen();
    if (address) this.session.useLink(new EditorLink(address.trim(), this.socketOpener()));
    return this;
  }

  /** Keeps a recording of the last so many seconds in memory. With `Infinity` it keeps all, up to 128 MB before compression. */
  keepLast(seconds: number): this {
    this.session.requireOpen();
    if (this.kept) throw new Error("keepLast has been called already.");
    this.kept = new LastSeconds(seconds);
    this.session.record(this.kept);
    return this;
  }

  /** What `keepLast` has kept until this call, as a file whose name should end in `.dwrec`. */
  async toBlob(): Promise<Blob> {
    const records = new Blob([this.keptRecords()]);
    return new Response(records.stream().pipeThrough(new CompressionStream("gzip"))).blob();
  }

  /** Says whose nodes are recorded, of which the first 1,000 are. By default that is all. */
  recordOnly(ids: (id: number) => boolean): this {
    this.session.recorded = ids;
    return this;
  }

  /** Ends the link, and finishes the recordings. The agents run on. */
  close(): void {
    this.session.close();
  }

  /** @internal */
  protected keptRecords(): Uint8Array<ArrayBuffer> {
    if (this.kept === undefined) throw new Error("Nothing is being kept. Call keepLast first.");
    return this.kept.records();
  }

  /** @internal */
  protected socketOpener(): OpenSocket {
    if (typeof WebSocket === "undefined") throw new Error("This platform has no WebSocket, which the link needs.");
    return (address) => new WebSocket(address) as Socket;
  }
}

function debuggeeOf(game: Life | Population<unknown>): Debuggee {
  if (game instanceof Life) return new LifeDebuggee(game);
  if (game instanceof Population) return new PopulationDebuggee(game);
  throw new TypeError("A DebugSession needs a Life or a Population.");
}
