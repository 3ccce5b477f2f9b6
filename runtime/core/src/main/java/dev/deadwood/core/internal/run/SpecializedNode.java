package dev.deadwood.core.internal.run;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.compile.expression.Evaluator;
import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A hot node's own copy of the code that ticks it. Code that all nodes share can only make slow, indirect calls. So each hot
 * node gets a new class made from {@link SpecializedNodeTemplate}, in which its guards and its children are constants for the JVM to inline.
 */
abstract class SpecializedNode extends Children {
    /** The ticks, over all agents, after which a node is worth a class. */
    static final int HOT = 50_000;

    /** How many of a node's children have a call of their own. */
    static final int NEAR = 8;

    /** What is constant in a specialized copy. Each of {@code near} is a child's specialized copy, or null. */
    record Plan(
            CompiledNode node,
            int word,
            long mask,
            int childWord,
            int childShift,
            long childMask,
            @Nullable Resumption step,
            Evaluator.@Nullable Bool entryGuard,
            Evaluator.@Nullable Bool whileGuard,
            List<Optional<SpecializedNode>> near) {}

    /** Does what {@link CompiledNode#tick} does for an agent that nobody watches. */
    abstract Status tickSelf(RunState run);

    /** Whether the guards would keep the node from being entered. */
    abstract boolean isShut(RunState run);

    /** Nothing where classes cannot be made at run time, as on Android. The node then stays as it is. */
    static Optional<SpecializedNode> of(Plan plan) {
        try (InputStream template = SpecializedNode.class.getResourceAsStream("SpecializedNodeTemplate.class")) {
            return template == null
                    ? Optional.empty()
                    : Optional.of((SpecializedNode) MethodHandles.lookup()
                            .defineHiddenClassWithClassData(template.readAllBytes(), plan, true)
                            .lookupClass()
                            .getDeclaredConstructor()
                            .newInstance());
        } catch (IOException | ReflectiveOperationException | LinkageError | UnsupportedOperationException unable) {
            return Optional.empty();
        }
    }
}
