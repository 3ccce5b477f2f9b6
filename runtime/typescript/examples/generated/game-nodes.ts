// Written by deadwood export. Extend it, and do not edit it.
import * as dw from "deadwood";

/**
 * The game's own nodes, properties and functions. G is what an agent controls. If the game declares types,
 * _T gives the class of each, as in `{ path: Path }`.
 */
export abstract class GameNodes<G, _T extends Record<string, dw.AnyValue> = Record<string, dw.AnyValue>> {
    /** The condition isFullMoon. */
    abstract isFullMoon: (call: dw.Call<G>) => boolean;

    /** The action howl. */
    abstract howl: (call: dw.Call<G>, volume: number) => boolean;

    /** The task eat. */
    abstract eat: (call: dw.Call<G>, bites: number) => dw.Status;
    canStartEat: (call: dw.Call<G>, bites: number) => boolean = () => true;
    startEat: (call: dw.Call<G>, bites: number) => void = () => {};
    haltEat: (call: dw.Call<G>) => void = () => {};
    loadedEat: (call: dw.Call<G>, bites: number) => void = () => {};
    reloadedEat: (call: dw.Call<G>, bites: number) => void = () => {};
    slotsEat = 0;

    /** The decorator slowly. */
    abstract slowly: (site: dw.Site) => dw.Node;

    /** The property hunger. */
    abstract hunger: (entity: G) => number;

    /** The function distanceToDen. */
    abstract distanceToDen: (call: dw.Call<G>, place: dw.Point) => number;

    bindings(): dw.Bindings<G> {
        return new dw.Bindings<G>()
            .condition("isFullMoon", (call) => this.isFullMoon(call))
            .action("howl", (call) => this.howl(call, call.number("volume")))
            .task("eat", {
                tick: (call) => this.eat(call, call.number("bites")),
                canStart: (call) => this.canStartEat(call, call.number("bites")),
                start: (call) => this.startEat(call, call.number("bites")),
                halt: this.haltEat,
                loaded: (call) => this.loadedEat(call, call.number("bites")),
                reloaded: (call) => this.reloadedEat(call, call.number("bites")),
                slots: this.slotsEat,
            })
            .node("slowly", this.slowly)
            .property("hunger", (entity) => this.hunger(entity))
            .function("distanceToDen", (call) => this.distanceToDen(call, call.point("place")));
    }
}
