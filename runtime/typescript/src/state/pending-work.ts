/** What an agent has asked of the game, and that goes on until it is stopped: a walk, or a promise. */
export abstract class PendingWork {
  abstract stop(): void;

  /** The agent's state is being replaced. The game may have replaced its own already. */
  abandon(): void {
    this.stop();
  }
}
