import type { JsonObject } from "./exact-json.js";
import { memberOf } from "./exact-json.js";
import { SaveError } from "./save-error.js";
import { Saved } from "./saved.js";

// A saved game is JSON, with a head that says what it is. docs/contributors/saves.md has its format.

const FORMAT = 1;

type Kind = "life" | "population";

export function writeSave(kind: Kind, sections: JsonObject): string {
  return `${JSON.stringify({ deadwood: kind, format: FORMAT, ...sections })}\n`;
}

/** Throws a `SaveError` if the text is not a whole save of this kind. */
export function openSave(text: string, kind: Kind): Saved {
  const root = parse(text);
  const actual = memberOf(root, "deadwood");
  if (typeof actual !== "string" || actual === "")
    throw new SaveError("This is not a saved game. Choose a file that a save wrote.");
  const save = new Saved(root);
  const format = save.at("format").integer(1);
  if (format > FORMAT) throw new SaveError(`This save has format ${format}, from a newer Deadwood. Update Deadwood.`);
  if (actual !== kind) throw new SaveError(`This is a save of a ${actual}, not of a ${kind}. Choose another file.`);
  return save;
}

function parse(text: string): unknown {
  if (typeof text !== "string") throw new SaveError("This is not a saved game. Pass the text that `save` gave.");
  try {
    // Node.js keeps the byte order mark that some editors put at the start of a file.
    return JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch {
    throw new SaveError("This is not a saved game, or it is cut off or damaged. Choose another file.");
  }
}
