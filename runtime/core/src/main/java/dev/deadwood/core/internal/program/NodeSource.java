package dev.deadwood.core.internal.program;

import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Place;
import java.util.List;
import java.util.Map;

/** What is known of a node from its file, for messages and the debugger. Nothing is computed until it is asked for. */
public interface NodeSource {
    Place place();

    /** The template of its card's title, as its type declares it. */
    String title();

    /** The arguments that its type declares. */
    List<Field> declaredArguments();

    /** Its arguments as its file has them. */
    Json.Obj writtenArguments();

    /** Its compiled arguments, those that it passes to a subtree included. */
    Map<String, Op> arguments();

    /** Compiles an expression that sees what the node sees. It throws if the text has a mistake. */
    Op compile(String source, Type type);
}
