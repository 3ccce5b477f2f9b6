package dev.deadwood.world.sim;

import dev.deadwood.core.internal.creatures.system.BeingState;
import dev.deadwood.core.internal.run.MemorySnapshot;
import dev.deadwood.world.terrain.TilePath;
import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.RecordComponent;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Collection;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Hashes run state by walking its records, so that no part of it can be forgotten. */
final class StateHash {
    private static final ClassValue<RecordComponent[]> COMPONENTS = new ClassValue<>() {
        @Override
        protected RecordComponent[] computeValue(Class<?> type) {
            RecordComponent[] components = type.getRecordComponents();
            Stream.of(components).forEach(component -> component.getAccessor().setAccessible(true));
            return components;
        }
    };

    private StateHash() {}

    /** The start of a SHA-256. Numbers go in as bits, since JDKs print some of them differently. */
    static String of(Object state) {
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            try (DataOutputStream out = new DataOutputStream(
                    new BufferedOutputStream(new DigestOutputStream(OutputStream.nullOutputStream(), digest)))) {
                write(state, out);
            }
            return HexFormat.of().formatHex(digest.digest(), 0, Long.BYTES);
        } catch (IOException | NoSuchAlgorithmException | ReflectiveOperationException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    private static void write(@Nullable Object value, DataOutputStream out)
            throws IOException, ReflectiveOperationException {
        if (value instanceof Number number) {
            out.writeDouble(number.doubleValue());
        } else if (value instanceof Collection<?> items) {
            out.writeInt(items.size());
            for (Object item : items) {
                write(item, out);
            }
        } else if (value instanceof Map<?, ?> map) {
            write(List.of(map.keySet(), map.values()), out);
        } else if (value instanceof Optional<?> optional) {
            write(optional.orElse(null), out);
        } else if (value instanceof BeingState state) {
            write(state.parts(), out);
        } else if (value instanceof TilePath path) {
            write(path.points(), out);
        } else if (value instanceof Record record) {
            for (RecordComponent component : COMPONENTS.get(record.getClass())) {
                write(component.getAccessor().invoke(record), out);
            }
        } else {
            out.writeChars((value instanceof MemorySnapshot memory ? memory.toJson() : value) + "\n");
        }
    }
}
