export type Status = "success" | "failure" | "running";

/** @internal */
export const statusOf = (succeeded: boolean): Status => (succeeded ? "success" : "failure");

/** Throws if a game's code has returned something else in place of a status. @internal */
export function requireStatus(status: Status): Status {
  if (status === "running" || status === "success" || status === "failure") return status;
  throw new Error('it must return "success", "failure" or "running"');
}
