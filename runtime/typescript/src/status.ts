export type Status = "success" | "failure" | "running";

/** @internal */
export const statusOf = (succeeded: boolean): Status => (succeeded ? "success" : "failure");

/** For a game's code that has returned nothing in place of a status. @internal */
export function noStatus(): never {
  throw new Error('it must return "success", "failure" or "running"');
}
