import { memberOf } from "../save/exact-json.js";
import type { EncodedRecord } from "./record.js";
import { jsonRecord, MOST_BYTES } from "./record.js";

/** The record of a sources.json, given as text or parsed. It throws if that is anything else. */
export function filesRecord(sources: string | object): EncodedRecord {
  if (memberOf(parsed(sources), "deadwood") !== "sources")
    throw new TypeError(
      "This is not the text or the JSON of the sources.json that deadwood export --to bundle writes.",
    );
  const record = jsonRecord("F", typeof sources === "string" ? sources : JSON.stringify(sources));
  if (record.bytes.length > MOST_BYTES) throw new RangeError(`The sources have more than ${MOST_BYTES >> 20} MB.`);
  return record;
}

function parsed(sources: string | object): unknown {
  try {
    return typeof sources === "string" ? JSON.parse(sources) : sources;
  } catch {
    return undefined;
  }
}
