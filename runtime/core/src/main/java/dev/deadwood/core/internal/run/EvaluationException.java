package dev.deadwood.core.internal.run;

/** Thrown when an expression has no usable value. The node that needed the value fails with a fault. */
public final class EvaluationException extends RuntimeException {
    private static final long serialVersionUID = 1;

    EvaluationException(String message) {
        super(message, null, false, false);
    }

    /** A fault quotes this to designers, so it has no class name. */
    @Override
    @SuppressWarnings("OverrideThrowableToString")
    public String toString() {
        return String.valueOf(getMessage());
    }
}
