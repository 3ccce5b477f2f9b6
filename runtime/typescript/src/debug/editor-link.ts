import { isObject } from "../save/exact-json.js";
import type { Command } from "./command.js";
import { textAt } from "./command.js";
import { Encoder } from "./encoder.js";
import type { EncodedRecord, RecordSink } from "./record.js";
import { MOST_BYTES } from "./record.js";

const SEND_MILLISECONDS = 10;
/** How often it tries to connect, and listens for silence. */
const CHECK_MILLISECONDS = 500;
/**
 * The editor says something in every second. One that has been silent for 5 s has gone. Checks are counted, and not time, since
 * a game that was itself held up has not yet read what came meanwhile.
 */
const MOST_SILENT_CHECKS = 10;
const MOST_COMMANDS = 1000;
/** While more bytes than this wait to be sent, ticks are dropped. */
const MOST_WAITING = 8 << 20;

/** What is used of a WebSocket. */
export interface Socket {
  readonly bufferedAmount: number;
  addEventListener(type: "open" | "message" | "close" | "error", listener: (event: { data?: unknown }) => void): void;
  send(data: Uint8Array<ArrayBuffer>): void;
  close(): void;
}

export type OpenSocket = (address: string) => Socket;

/** A timer of the session's must not keep Node.js running. A browser's is a number, which has no such method. */
export function inBackground<T>(timer: T): T {
  (timer as { unref?(): void }).unref?.();
  return timer;
}

/** The game's side of the link. It connects, sends and reconnects from timers, so a tick only ever touches two queues. */
export class EditorLink {
  private connection: Connection;
  private readonly timer: ReturnType<typeof setInterval>;

  constructor(
    private readonly address: string,
    private readonly openSocket: OpenSocket,
  ) {
    // The error does not quote the address, which holds the token.
    if (!/^wss?:\/\/([\w.-]+|\[[\da-f:.]+\])(:\d{1,5})?(\/[^\s#]*)?$/i.test(address))
      throw new TypeError(
        "This is not the editor's address. Copy it from the editor. It looks like ws://127.0.0.1:7341/TOKEN.",
      );
    this.connection = this.connect();
    this.timer = inBackground(setInterval(() => this.check(), CHECK_MILLISECONDS));
  }

  /** The connection that is open, if one is. After a reconnection it is another. */
  get open(): Connection | undefined {
    return this.connection.state === "open" ? this.connection : undefined;
  }

  close(): void {
    clearInterval(this.timer);
    this.connection.sendWaiting();
    this.connection.close();
  }

  private check(): void {
    if (this.connection.state === "ended") this.connection = this.connect();
    else if (++this.connection.silentChecks > MOST_SILENT_CHECKS) this.connection.close();
  }

  private connect(): Connection {
    return new Connection(this.openSocket(this.address));
  }
}

/** One attempt to connect, and the connection if that succeeds. */
export class Connection implements RecordSink {
  state: "connecting" | "open" | "ended" = "connecting";
  silentChecks = 0;
  /** Those that wait for the next tick, oldest first. */
  commands: Command[] = [];
  private waiting = new Encoder();
  /** What the socket was given last, which it may still be reading. */
  private sent = new Encoder();
  private isDropping = false;
  private isSendDue = false;

  constructor(private readonly socket: Socket) {
    socket.addEventListener("open", () => {
      if (this.state === "connecting") this.state = "open";
      this.silentChecks = 0;
    });
    socket.addEventListener("message", ({ data }) => this.receive(data));
    // The editor need not be running, so failing to connect is no news.
    socket.addEventListener("error", () => this.close());
    socket.addEventListener("close", () => this.close());
  }

  /** If too many records wait, ticks are dropped until there is room and a segment starts. */
  accept({ kind, bytes, startsSegment }: EncodedRecord): void {
    if (kind === "T") {
      this.isDropping = this.waiting.size > MOST_WAITING || (this.isDropping && !startsSegment);
      if (this.isDropping) return;
    }
    this.waiting.writeBytes(bytes);
    if (this.waiting.size > 3 * MOST_BYTES) this.close();
    else this.sendSoon();
  }

  close(): void {
    if (this.state === "ended") return;
    this.state = "ended";
    this.socket.close();
  }

  sendWaiting(): void {
    if (this.state !== "open" || this.waiting.size === 0) return;
    [this.sent, this.waiting] = [this.waiting, this.sent];
    this.waiting.clear();
    this.socket.send(this.sent.view());
  }

  /** A socket's own buffer has no limit, so it is given more only once it is empty. */
  private sendSoon(): void {
    if (this.isSendDue || this.state !== "open") return;
    this.isSendDue = true;
    const send = () => {
      this.isSendDue = false;
      if (this.socket.bufferedAmount === 0) this.sendWaiting();
      else this.sendSoon();
    };
    inBackground(setTimeout(send, SEND_MILLISECONDS));
  }

  private receive(data: unknown): void {
    if (this.state !== "open") return;
    this.silentChecks = 0;
    const command = commandIn(data);
    if (command === undefined) this.drop("The editor has sent something that is no command");
    else if (textAt(command, "do") !== "beat") this.queue(command);
  }

  private queue(command: Command): void {
    // Of the edits that wait, only the last matters, and each is large.
    if (textAt(command, "do") === "edit") this.commands = this.commands.filter((each) => textAt(each, "do") !== "edit");
    if (this.commands.length < MOST_COMMANDS) this.commands.push(command);
    else this.drop(`The editor has sent more than ${MOST_COMMANDS} commands since the last tick`);
  }

  private drop(why: string): void {
    console.warn(`${why}, so the link is dropped.`);
    this.close();
  }
}

function commandIn(data: unknown): Command | undefined {
  if (typeof data !== "string" || data.length > MOST_BYTES) return undefined;
  try {
    const json = JSON.parse(data);
    return isObject(json) ? json : undefined;
  } catch {
    return undefined;
  }
}
