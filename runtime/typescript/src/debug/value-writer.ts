import type { Type } from "../type.js";
import { ENTITY, text } from "../type.js";
import type { AnyValue, Point3 } from "../value.js";
import { NONE } from "../value.js";
import type { MessagePart } from "../watcher.js";
import { Message, ShownValue } from "../watcher.js";
import type { Encoder } from "./encoder.js";

const Tag = { FALSE: 0, TRUE: 1, NUMBER: 2, STRING: 3, POINT: 4, ENTITY: 5, LIST: 6, MESSAGE: 7, NODE: 8, SHOWN: 9 };

/** Writes values and texts. A text is written once in each segment, and is then known by its index. */
export class ValueWriter {
  /** The texts that no record has held yet. */
  readonly newTexts: string[] = [];
  private readonly texts = new Map<string, number>();

  /** A node's events often follow one another. */
  private lastPath: string | undefined = undefined;
  private lastPathIndex = 0;

  startSegment(): void {
    this.lastPath = undefined;
    this.texts.clear();
  }

  indexOf(text: string): number {
    const known = this.texts.get(text);
    if (known !== undefined) return known;
    this.newTexts.push(text);
    this.texts.set(text, this.texts.size);
    return this.texts.size - 1;
  }

  writeText(out: Encoder, text: string): void {
    out.writeWhole(this.indexOf(text));
  }

  writePath(out: Encoder, path: string): void {
    if (path !== this.lastPath) this.lastPathIndex = this.indexOf(path);
    this.lastPath = path;
    out.writeWhole(this.lastPathIndex);
  }

  writeValue(out: Encoder, value: AnyValue, type: Type): void {
    if (type.item) {
      const items = value as readonly AnyValue[];
      out.writeByte(Tag.LIST);
      out.writeWhole(items.length);
      for (const item of items) this.writeValue(out, item, type.item);
    } else if (type === ENTITY || value === undefined) {
      // None of a game's type is written as no entity is.
      out.writeByte(Tag.ENTITY);
      out.writeId((value ?? NONE) as number);
    } else if (type.form === "number") {
      out.writeByte(Tag.NUMBER);
      out.writeDouble(value as number);
    } else if (type.form === "bool") {
      out.writeByte(value ? Tag.TRUE : Tag.FALSE);
    } else if (type.form === "point") {
      const { x, y, z } = value as Point3;
      out.writeByte(Tag.POINT);
      for (const coordinate of [x, y, z]) out.writeDouble(coordinate);
    } else {
      out.writeByte(Tag.STRING);
      out.writeString(safeText(value, type));
    }
  }

  writePart(out: Encoder, part: MessagePart): void {
    if (typeof part === "string") {
      out.writeByte(Tag.STRING);
      out.writeString(part);
    } else if (part instanceof Message) {
      out.writeByte(Tag.MESSAGE);
      this.writeText(out, part.template);
      out.writeWhole(part.parts.length);
      for (const inner of part.parts) this.writePart(out, inner);
    } else if (part instanceof ShownValue) {
      out.writeByte(Tag.SHOWN);
      this.writeValue(out, part.value, part.type);
    } else {
      out.writeByte(Tag.NODE);
      this.writeText(out, part.info.path);
    }
  }
}

/** How a value reads. A game's object that cannot say that, or says only that it is an object, is called by its type. */
export function safeText(value: AnyValue, type: Type): string {
  try {
    const own = text(value, type);
    return type.isGames && own === "[object Object]" ? type.name : own;
  } catch {
    return type.name;
  }
}
