package dev.deadwood.core.binding;

import dev.deadwood.core.engine.Agent;
import dev.deadwood.core.engine.Call;
import dev.deadwood.core.engine.Node;
import dev.deadwood.core.engine.NodeSite;
import dev.deadwood.core.internal.Facade;
import dev.deadwood.core.internal.Facades;
import dev.deadwood.core.internal.binding.GameLinker;
import dev.deadwood.core.internal.binding.GameNodeSite;
import dev.deadwood.core.internal.run.GameType;
import dev.deadwood.core.space.GameWorld;
import dev.deadwood.core.value.Entity;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;

/**
 * A game's code for what it declares in {@code .nodes.json} files, by name. Binding the name of a built-in replaces it; to replace
 * a mathematical function, declare it too.
 * Functions and properties must have no side effects; their number, entity and bool forms do not allocate.
 *
 * @param <G> the game's class for what an agent controls
 */
public final class Bindings<G> extends Facade<GameLinker<G>> {
    /** Starts with nothing bound. */
    public Bindings() {
        super(new GameLinker<>());
    }

    /** Binds a condition. It must have no side effects. */
    public Bindings<G> condition(String name, Predicate<Call<G>> code) {
        Facades.unwrap(this).condition(name, code);
        return this;
    }

    /** Binds an action, which finishes at once and returns whether it succeeded. */
    public Bindings<G> action(String name, Predicate<Call<G>> code) {
        Facades.unwrap(this).action(name, code);
        return this;
    }

    /** Binds a task, which may take several ticks. */
    public Bindings<G> task(String name, Task<G> code) {
        Facades.unwrap(this).task(name, code);
        return this;
    }

    /** Binds a property of type number, or of type entity as an id below 2^53. */
    public Bindings<G> numberProperty(String name, ToDoubleFunction<G> code) {
        Facades.unwrap(this).numberProperty(name, code);
        return this;
    }

    /** Binds a property of type entity, as an id or {@link Entity#NONE_ID}. */
    public Bindings<G> entityProperty(String name, ToLongFunction<G> code) {
        Facades.unwrap(this).entityProperty(name, code);
        return this;
    }

    /** Binds a property of type bool. */
    public Bindings<G> boolProperty(String name, Predicate<G> code) {
        Facades.unwrap(this).boolProperty(name, code);
        return this;
    }

    /** Binds a property of any type, boxed as {@link Agent#get} describes. */
    public Bindings<G> property(String name, Function<G, ?> code) {
        Facades.unwrap(this).property(name, code);
        return this;
    }

    /** Binds a function of type number, or of type entity as an id below 2^53. */
    public Bindings<G> numberFunction(String name, ToDoubleFunction<Call<G>> code) {
        Facades.unwrap(this).numberFunction(name, code);
        return this;
    }

    /** Binds a function of type entity, as an id or {@link Entity#NONE_ID}. */
    public Bindings<G> entityFunction(String name, ToLongFunction<Call<G>> code) {
        Facades.unwrap(this).entityFunction(name, code);
        return this;
    }

    /** Binds a function of type bool. */
    public Bindings<G> boolFunction(String name, Predicate<Call<G>> code) {
        Facades.unwrap(this).boolFunction(name, code);
        return this;
    }

    /** Binds a function of any type, boxed as {@link Agent#get} describes. */
    public Bindings<G> function(String name, Function<Call<G>, ?> code) {
        Facades.unwrap(this).function(name, code);
        return this;
    }

    /**
     * Binds a type of the game's own to its class, and to the codec that writes its values in saves. Snapshots share the values in
     * keys, so replace one rather than change it. A leaf's state
     * object of this class is saved too, so a type for that alone needs no declaration.
     */
    public <T> Bindings<G> type(String name, Class<T> type, Function<T, String> encode, Function<String, T> decode) {
        Facades.unwrap(this).type(new GameType<>(name, type, encode, decode));
        return this;
    }

    /** Gives the world verbs, such as {@code moveTo} and {@code findNearest}, the game's world. A {@code Life} has its own. */
    public Bindings<G> world(GameWorld world) {
        Facades.unwrap(this).serve(Facades.unwrap(world).services());
        return this;
    }

    /** Binds a decorator or a composite. The factory is called once for each place where a tree uses it. */
    public Bindings<G> node(String name, Function<NodeSite, Node> factory) {
        Facades.unwrap(this).node(name, site -> GameNodeSite.build(site, factory));
        return this;
    }
}
