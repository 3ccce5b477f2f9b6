package dev.deadwood.debug.internal;

import dev.deadwood.core.internal.format.value.ShownValue;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.run.AgentState;
import dev.deadwood.core.internal.run.Clock;
import dev.deadwood.core.internal.run.CompiledNode;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** Writes the record of each tick. Texts and values that have not changed are written once in each segment. */
public final class TickWriter {
    /** How many agents a tick lists. More are listed in turn, so that a tick costs the same in a population of any size. */
    public static final int LISTED = 128;

    /** What the name of an attribute starts with, among an agent's values. */
    private static final String ATTRIBUTE = "self.";

    /** A segment ends after so many ticks, or once it has more bytes than this. */
    private static final int SEGMENT_TICKS = 64;

    private static final int SEGMENT_BYTES = 8 << 20;

    /** Past this size, a tick's other traces are left out. */
    private static final int MOST_BODY_BYTES = RecordKind.MOST_BYTES / 2;

    LongFunction<@Nullable Point> positions = id -> null;
    LongFunction<@Nullable String> labels = id -> null;

    /** The kinds that it has listed. */
    final Set<String> kinds = new HashSet<>();

    private final Debuggee debuggee;
    private final Map<String, Integer> texts = new HashMap<>();
    private final List<String> newTexts = new ArrayList<>();
    private final Encoder body = new Encoder();
    private final Encoder traces = new Encoder();
    private final Encoder trace = new Encoder();
    private final Encoder values = new Encoder();
    private final Encoder head = new Encoder();
    private final Encoder whole = new Encoder();
    private final RepeatedText kind = new RepeatedText();
    private final RepeatedText label = new RepeatedText();
    private int ticksInSegment;
    private int bytesInSegment;
    private int valueCount;
    private long nextListed;

    TickWriter(Debuggee debuggee) {
        this.debuggee = debuggee;
    }

    /** Has the next record be one that can be read without those before it. */
    void startSegment() {
        ticksInSegment = 0;
    }

    EncodedRecord write(Collection<AgentTrace> all, List<LifeEvent> events, WatchRequest.@Nullable Stop stop) {
        boolean startsSegment = ticksInSegment % SEGMENT_TICKS == 0 || bytesInSegment > SEGMENT_BYTES;
        if (startsSegment) {
            texts.clear();
            kind.forget();
            label.forget();
            ticksInSegment = 0;
            bytesInSegment = 0;
        }
        ticksInSegment++;
        Clock clock = debuggee.clock();
        body.clear();
        body.writeWhole(clock.ticks());
        body.writeWhole(clock.now());
        writeTraces(all, startsSegment);
        writeList();
        body.writeWhole(events.size());
        events.forEach(event -> body.writeString(event.toString()));
        body.writeByte(stop == null ? 0 : 1);
        if (stop != null) {
            body.writeId(stop.agent());
            writeText(body, stop.node().info().path());
            writeText(body, stop.on());
        }
        return new EncodedRecord(RecordKind.TICK, finish(startsSegment), startsSegment, clock.now());
    }

    private byte[] finish(boolean startsSegment) {
        head.clear();
        head.writeByte(startsSegment ? 1 : 0);
        head.writeWhole(newTexts.size());
        newTexts.forEach(head::writeString);
        newTexts.clear();
        whole.clear();
        whole.writeByte(RecordKind.TICK.code);
        whole.writeWhole((long) head.size() + body.size());
        whole.writeAll(head);
        whole.writeAll(body);
        bytesInSegment += whole.size();
        return whole.toBytes();
    }

    private void writeTraces(Collection<AgentTrace> all, boolean startsSegment) {
        traces.clear();
        int count = 0;
        for (AgentTrace each : all) {
            boolean isWritten = each.isRecorded && traces.size() < MOST_BODY_BYTES;
            if (startsSegment || !isWritten) {
                each.recordedValues.clear();
            }
            if (isWritten) {
                trace.clear();
                writeTrace(each);
                traces.writeWhole(trace.size());
                traces.writeAll(trace);
                count++;
            }
            each.clear();
        }
        body.writeWhole(count);
        body.writeAll(traces);
    }

    private void writeTrace(AgentTrace each) {
        AgentState<?> agent = each.agent;
        // The game may have forgotten one that has left in this tick, so it is not asked about that.
        writeAgent(trace, agent, debuggee.find(agent.id()) != null);
        List<CompiledNode> running = agent.running();
        trace.writeWhole(running.size());
        running.forEach(node -> writeText(trace, node.info().path()));
        values.clear();
        valueCount = 0;
        agent.program().keys().forEach((path, slot) -> writeIfChanged(each, path, agent.read(slot)));
        debuggee.forEachAttribute(agent, (name, value) -> writeIfChanged(each, ATTRIBUTE + name, value));
        trace.writeWhole(valueCount);
        trace.writeAll(values);
        trace.writeWhole(each.events().size());
        each.events().forEach(this::writeEvent);
    }

    private void writeIfChanged(AgentTrace each, String name, Object value) {
        if (!value.equals(each.recordedValues.put(name, value))) {
            writeText(values, name);
            writeValue(values, value);
            valueCount++;
        }
    }

    /** One byte has the kind in its lowest three bits, then whether the node is being entered, then its status. */
    @SuppressWarnings("EnumOrdinal")
    private void writeEvent(NodeEvent event) {
        int status = 0;
        if (event.status() != null) {
            status = switch (event.status()) {
                case SUCCESS -> 1;
                case FAILURE -> 2;
                case RUNNING -> 3;
            };
        }
        trace.writeByte(event.kind().ordinal() | (event.entering() ? 8 : 0) | status << 4);
        writeText(trace, event.node().info().path());
        if (event.why() != null) {
            writeValue(trace, event.why());
        } else if (event.kind() == NodeEvent.Kind.ADMIT) {
            trace.writeWhole(event.arguments().size());
            event.arguments().forEach((name, shown) -> {
                writeText(trace, name);
                writeValue(trace, shown.value());
            });
        }
    }

    /** Lists all the agents in a range of ids, so a reader knows that any other in that range has gone. */
    private void writeList() {
        int total = debuggee.count();
        long from = total <= LISTED ? 0 : nextListed;
        int first = indexOf(from);
        int end = Math.min(total, first + LISTED);
        nextListed = end == total ? 0 : debuggee.at(end).id();
        body.writeWhole(total);
        body.writeId(from);
        body.writeId(end == total ? Entity.NONE_ID : nextListed);
        body.writeWhole(end - first);
        for (int i = first; i < end; i++) {
            writeAgent(body, debuggee.at(i), true);
        }
    }

    /** The index of the first agent whose id is at least this. */
    private int indexOf(long id) {
        int low = 0;
        int high = debuggee.count();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (debuggee.at(middle).id() < id) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private void writeAgent(Encoder out, AgentState<?> agent, boolean isPresent) {
        String agentKind = debuggee.kindOf(agent);
        String given = isPresent ? labels.apply(agent.id()) : null;
        Point at = isPresent ? positions.apply(agent.id()) : null;
        at = at == null ? debuggee.positionOf(agent) : at;
        out.writeId(agent.id());
        if (kind.write(out, agentKind)) {
            kinds.add(agentKind);
        }
        label.write(out, given == null ? debuggee.labelOf(agent) : given);
        out.writeFloat(at.isSomewhere() ? at.x() : Double.POSITIVE_INFINITY);
        out.writeFloat(at.isSomewhere() ? at.y() : Double.POSITIVE_INFINITY);
        out.writeFloat(debuggee.healthOf(agent));
    }

    /** Writes a text as its index in the segment. */
    private void writeText(Encoder out, String text) {
        out.writeWhole(indexOfText(text));
    }

    private int indexOfText(String text) {
        Integer known = texts.get(text);
        int index = known == null ? texts.size() : known;
        if (known == null) {
            texts.put(text, index);
            newTexts.add(text);
        }
        return index;
    }

    private void writeValue(Encoder out, Object value) {
        if (value instanceof Boolean flag) {
            writeTag(out, flag ? ValueTag.TRUE : ValueTag.FALSE);
        } else if (value instanceof Double number) {
            writeTag(out, ValueTag.NUMBER);
            out.writeDouble(number);
        } else if (value instanceof Point point) {
            writeTag(out, ValueTag.POINT);
            out.writeDouble(point.x());
            out.writeDouble(point.y());
            out.writeDouble(point.z());
        } else if (value instanceof Entity entity) {
            writeTag(out, ValueTag.ENTITY);
            out.writeId(entity.id());
        } else if (value instanceof List<?> items) {
            writeTag(out, ValueTag.LIST);
            out.writeWhole(items.size());
            items.forEach(item -> writeValue(out, item));
        } else if (value instanceof Message message) {
            writeTag(out, ValueTag.MESSAGE);
            writeText(out, message.template());
            out.writeWhole(message.values().size());
            message.values().forEach(part -> writeValue(out, isKeptWhole(part) ? part : part.toString()));
        } else if (value instanceof CompiledNode node) {
            writeTag(out, ValueTag.NODE);
            writeText(out, node.info().path());
        } else if (value instanceof ShownValue shown) {
            writeTag(out, ValueTag.SHOWN);
            writeValue(out, shown.value());
        } else {
            writeTag(out, ValueTag.STRING);
            out.writeString(Values.text(value));
        }
    }

    private static boolean isKeptWhole(Object part) {
        return part instanceof Message || part instanceof CompiledNode || part instanceof ShownValue;
    }

    @SuppressWarnings("EnumOrdinal")
    private static void writeTag(Encoder out, ValueTag tag) {
        out.writeByte(tag.ordinal());
    }

    /** A field in which most agents have the same text as the one before, which saves looking up its index. */
    private final class RepeatedText {
        private @Nullable String last;
        private int index;

        /** Returns whether the text differs from the one before. */
        boolean write(Encoder out, String text) {
            boolean differs = !text.equals(last);
            if (differs) {
                last = text;
                index = indexOfText(text);
            }
            out.writeWhole(index);
            return differs;
        }

        void forget() {
            last = null;
        }
    }
}
