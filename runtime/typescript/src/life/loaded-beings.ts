import type { Saved } from "../save/saved.js";
import type { Being } from "./being.js";

/** What a creature had before its project was edited: the names of its variables, and the health of which it keeps its share. */
export interface FormerStats {
  readonly variables: readonly string[];
  readonly maxHealth: number;
}

/** The creatures of a save that is being read, before they take the place of those in the world. */
export class LoadedBeings {
  /** Those whose stats must be computed again, since the project has been edited. */
  readonly edited = new Map<Being, FormerStats>();
  /** One of a kind that the project no longer has is `undefined`. */
  private readonly byId = new Map<number, Being | undefined>();

  add(id: Saved, being: Being | undefined): void {
    if (this.byId.has(id.id())) throw id.damaged();
    this.byId.set(id.id(), being);
  }

  /** The creature whose id is saved here; nothing if it has been left out. */
  find(id: Saved): Being | undefined {
    if (!this.byId.has(id.id())) throw id.damaged();
    return this.byId.get(id.id());
  }

  /** Reads a list of objects, each of which has the `id` of a creature. */
  forSome(list: Saved, read: (saved: Saved, being: Being) => void): void {
    for (const item of list.items()) {
      const being = this.find(item.at("id"));
      if (being) read(item, being);
    }
  }

  /** As `forSome`, for a list that is left out when it is empty. */
  forAny(list: Saved, read: (saved: Saved, being: Being) => void): void {
    list.optional(() => this.forSome(list, read));
  }

  /** As `forSome`, for a list that must have every creature once. */
  forAll(list: Saved, read: (saved: Saved, being: Being) => void): void {
    if (new Set(list.items().map((item) => item.at("id").id())).size !== this.byId.size) throw list.damaged();
    this.forSome(list, read);
  }

  /** In id order. */
  all(): Being[] {
    return Array.from(this.byId.values())
      .filter((being) => being !== undefined)
      .sort((a, b) => a.id - b.id);
  }
}
