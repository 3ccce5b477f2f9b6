package dev.deadwood.tools.exchange.foreign;

import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.NodeKind;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A node type that another tool's file describes, or only uses. */
public final class ForeignType {
    public final String name;
    public final Map<String, Port> ports = new LinkedHashMap<>();
    public final Map<String, String> kept = new TreeMap<>();
    public @Nullable NodeKind kind;
    public String title = "";
    public String help = "";

    /** Whether any of its nodes is so; see {@link ForeignNode}. */
    boolean isOftenInstant;

    /** Whether a tree gets no further unless it finishes at once, so that its stand-in must. */
    boolean isInstantInPreview;

    /** What is known of a port. {@code preset} is empty if it has no default. */
    public record Port(boolean isOutput, @Nullable Type type, String preset, String help, Map<String, String> kept) {
        /** One that nothing describes. */
        static final Port UNKNOWN = new Port(false, null, "", "", Map.of());

        /** One of which it is only known that it is written. */
        static final Port OUTPUT = new Port(true, null, "", "", Map.of());

        Port asInput() {
            return new Port(false, type, preset, help, kept);
        }
    }

    public ForeignType(String name) {
        this.name = name;
    }
}
