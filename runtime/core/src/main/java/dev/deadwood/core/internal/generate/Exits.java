package dev.deadwood.core.internal.generate;

import dev.deadwood.core.engine.Status;

/**
 * Where code jumps when a node gives each status. A status that is kept in a variable and compared again by each node above costs
 * more than all else in a tick, since compilers do not see through it.
 */
record Exits(Label success, Label failure, Label running) {
    /** The end of a block, which is printed only if something jumps to it. */
    static final class Label {
        final String name;
        boolean isUsed;

        Label(String name) {
            this.name = name;
        }
    }

    Label of(Status status) {
        return switch (status) {
            case SUCCESS -> success;
            case FAILURE -> failure;
            case RUNNING -> running;
        };
    }

    Exits with(Status status, Label label) {
        return new Exits(
                status == Status.SUCCESS ? label : success,
                status == Status.FAILURE ? label : failure,
                status == Status.RUNNING ? label : running);
    }
}
