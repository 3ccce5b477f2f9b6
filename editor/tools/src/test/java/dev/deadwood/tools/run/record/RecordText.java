package dev.deadwood.tools.run.record;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.json.JsonReader;
import dev.deadwood.debug.internal.NodeEvent;
import dev.deadwood.debug.internal.RecordKind;
import dev.deadwood.debug.internal.ValueTag;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Writes a recording's ticks as lines, for comparing engines. It leaves out the words of errors, which are each language's own. */
@SuppressWarnings("EnumOrdinal") // The order is part of the format.
public final class RecordText {
    private final List<String> lines = new ArrayList<>();
    private final List<String> texts = new ArrayList<>();

    private RecordText() {}

    public static List<String> of(Path file) {
        RecordText text = new RecordText();
        assertThat(RecordingReader.read(file, text::add)).isEmpty();
        return text.lines;
    }

    private boolean add(RawRecord record) {
        if (record.kind() != RecordKind.TICK) {
            lines.add(record.kind() + " " + record.json().without("name").without("engine"));
            return true;
        }
        Decoder in = new Decoder(ByteBuffer.wrap(record.payload()), texts);
        if (in.readByte() == 1) {
            texts.clear();
            lines.add("segment");
        }
        texts.addAll(in.readList(in::readString));
        lines.add("tick " + in.readWhole() + " at " + in.readWhole());
        for (int left = in.readCount(); left > 0; left--) {
            addTrace(in.part());
        }
        lines.add(in.readWhole() + " agents, from " + in.readId() + " to " + in.readId());
        lines.addAll(in.readList(() -> agent(in)));
        lines.addAll(in.readList(() -> event((Json.Obj) JsonReader.parse(in.readString()))));
        lines.add(in.readByte() == 0 ? "no stop" : in.readId() + " " + in.readText() + " " + in.readText());
        assertThat(in.rest().remaining()).isZero();
        return true;
    }

    private void addTrace(Decoder in) {
        lines.add("trace " + agent(in) + " runs " + in.readList(in::readText));
        lines.addAll(in.readList(() -> in.readText() + " = " + value(in)));
        lines.addAll(in.readList(() -> nodeEvent(in)));
    }

    private static String agent(Decoder in) {
        return List.of(in.readId(), in.readText(), in.readText(), in.readFloat(), in.readFloat(), in.readFloat())
                .toString();
    }

    private static String event(Json.Obj event) {
        Map<String, Object> members = new TreeMap<>();
        event.members()
                .forEach((name, value) -> members.put(
                        name,
                        value instanceof Json.Num number
                                ? (Object) number.value().doubleValue()
                                : value));
        if (List.of("fault", "limit").contains(event.text("event"))) {
            members.remove("message");
        }
        return members.toString();
    }

    private static String nodeEvent(Decoder in) {
        int head = in.readByte();
        NodeEvent.Kind kind = NodeEvent.Kind.values()[head & 7];
        String start = kind + " " + (head >> 3) + " " + in.readText() + " ";
        return switch (kind) {
            case REFUSE, NOTE, UNMET -> start + value(in);
            case ADMIT -> start + in.readList(() -> in.readText() + " = " + value(in));
            default -> start;
        };
    }

    private static Object value(Decoder in) {
        ValueTag tag = ValueTag.values()[in.readByte()];
        return switch (tag) {
            case FALSE, TRUE -> tag;
            case NUMBER -> in.readDouble();
            case STRING -> Values.quote(in.readString());
            case POINT -> List.of(in.readDouble(), in.readDouble(), in.readDouble());
            case ENTITY -> "#" + in.readId();
            case LIST -> in.readList(() -> value(in));
            case MESSAGE -> {
                String template = in.readText();
                List<Object> values = in.readList(() -> value(in));
                yield template.startsWith("It failed with an error") ? template : template + " " + values;
            }
            case NODE -> "node " + in.readText();
            case SHOWN -> "shown " + value(in);
        };
    }
}
