package dev.deadwood.tools.exchange.minecraft;

import dev.deadwood.core.internal.format.json.Cursor;

/** Says that a data pack has no way to say what is written at a place. */
final class UnsupportedLootException extends RuntimeException {
    private static final long serialVersionUID = 1;

    final transient Cursor at;

    UnsupportedLootException(Cursor at) {
        super(null, null, false, false);
        this.at = at;
    }
}
