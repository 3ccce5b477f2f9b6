package dev.deadwood.core.engine;

import dev.deadwood.core.expression.Code;
import java.util.function.Function;

/** One use of a game's node in a tree. The node's constructor takes its arguments and its memory from here. */
public interface NodeSite {
    /** A number argument, or an entity argument as its id. */
    Code.Num number(String name);

    /** A bool argument. */
    Code.Bool bool(String name);

    /** An argument of any type, boxed as {@link Agent#get} describes. */
    Function<Run, Object> value(String name);

    /** A word of run state. Its value is undefined until the node writes it, so write it on entering. */
    Cell word(String name);

    /** A word that starts at 0, and keeps its value while the node is not running. */
    Cell lastingWord(String name);

    /** A bit of run state. Write it on entering. */
    Cell flag(String name);

    /** A timer as long as the number argument of this name says, in seconds. */
    Timer timer(String argument);
}
