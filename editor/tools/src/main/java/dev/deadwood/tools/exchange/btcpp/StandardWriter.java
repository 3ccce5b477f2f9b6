package dev.deadwood.tools.exchange.btcpp;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.node.Check;
import dev.deadwood.core.internal.compile.node.Delay;
import dev.deadwood.core.internal.compile.node.Parallel;
import dev.deadwood.core.internal.compile.node.Reactive;
import dev.deadwood.core.internal.compile.node.Repeat;
import dev.deadwood.core.internal.compile.node.ResumingSequence;
import dev.deadwood.core.internal.compile.node.SetKey;
import dev.deadwood.core.internal.compile.node.Timeout;
import dev.deadwood.core.internal.compile.node.Wait;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.tree.TreeNode;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Message;
import dev.deadwood.tools.exchange.foreign.Counterpart;
import dev.deadwood.tools.exchange.foreign.ImportedAttributes;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.w3c.dom.Element;

/** Writes those of our nodes that BehaviorTree.CPP can say with its own. Their children are left to the caller. */
final class StandardWriter {
    private static final long MAX_PORT = 2_000_000_000;

    /** Scripts cannot round. But a double this large has no bits left for a fraction. */
    private static final String ROUNDER = "4.503599627370496e15";

    private final TreeExport export;
    private final XmlFile xml;

    StandardWriter(TreeExport export) {
        this.export = export;
        xml = export.xml();
    }

    /** Nothing if the node must be a custom one. */
    Optional<Written> write(Cursor at, NodeType type) {
        TreeNode node = new TreeNode(at.object());
        if (!type.isBuiltIn()) {
            return Optional.empty();
        }
        if (type.equals(Check.TYPE)) {
            return argument(node, "condition").map(code -> Written.of(xml.condition(code.text())));
        }
        if (type.equals(SetKey.TYPE)) {
            return set(node);
        }
        if (type.equals(ResumingSequence.TYPE)) {
            boolean isSame = node.args().text("resumeAfter").equals(export.isFormat3() ? "failure" : "either");
            return isSame
                    ? Optional.of(Written.of(xml.element(export.isFormat3() ? "SequenceStar" : "SequenceWithMemory")))
                    : Optional.empty();
        }
        if (type.equals(Repeat.REPEAT) || type.equals(Repeat.RETRY)) {
            return loop(at, type);
        }
        if (type.equals(Wait.TYPE) || type.equals(Delay.TYPE) || type.equals(Timeout.TYPE)) {
            return timer(at, type);
        }
        if (type.equals(Parallel.TYPE)) {
            return parallel(at);
        }
        if (type.equals(Reactive.SEQUENCE) || type.equals(Reactive.SELECTOR)) {
            differs(
                    at,
                    say(
                            "In Deadwood a running child is halted just before an earlier one starts; in the other tool, just after."));
        }
        return Dialect.usual(type.name()).map(any -> Written.of(counterpart(at, type, Map.of())));
    }

    private Optional<Code> argument(TreeNode node, String name) {
        return Optional.ofNullable(node.args().get(name)).flatMap(export::script);
    }

    private Optional<BigDecimal> number(Json value) {
        return export.scripts()
                .constant(value)
                .filter(Json.Num.class::isInstance)
                .map(known -> ((Json.Num) known).value());
    }

    private Optional<Written> set(TreeNode node) {
        String key = node.args().text("key");
        Json value = requireNonNull(node.args().get("value"));
        if (export.isFormat3()) {
            return Ports.nameIn(value, false)
                    .filter(export.entries()::has)
                    .map(name -> export.entries().pointer(name, true))
                    .or(() -> export.scripts()
                            .constant(value)
                            .map(Ports::plain)
                            .filter(text -> !Ports.looksLikeKey(text)))
                    .filter(text -> XmlFile.canHold(text + export.entries().of(key)))
                    .map(text -> XmlFile.with(xml.element("SetBlackboard"), "value", text))
                    .map(element -> Written.of(
                            XmlFile.with(element, "output_key", export.entries().of(key))));
        }
        return export.script(value)
                .flatMap(code ->
                        export.entries().inScript(key).map(entry -> ScriptWriter.assignment(entry.text(), code)))
                .map(code -> Written.of(xml.script(code)));
    }

    /** Its own loops go on within the tick, and so never return if they are endless and the child ends at once. */
    private Optional<Written> loop(Cursor at, NodeType type) {
        Json times = at.at("args").at("times").value();
        Map<String, String> kept = ImportedAttributes.of(at.object());
        if (times == null && (kept.containsKey("num_cycles") || kept.containsKey("num_attempts"))) {
            return Optional.of(Written.of(counterpart(at, type, Map.of("times", -1L))));
        }
        Optional<BigDecimal> count = times == null ? Optional.empty() : number(times);
        double roundsPerTick = at.at("args").object().number(Repeat.ROUNDS_PER_TICK.name(), 1);
        if (count.isPresent()) {
            long rounds = limited(count.get(), 1);
            if (rounds > roundsPerTick) {
                differs(at, Dialect.ROUNDS);
            }
            return Optional.of(Written.of(counterpart(at, type, Map.of("times", rounds))));
        }
        Optional<Code> code = times == null ? Optional.empty() : export.script(times);
        if (roundsPerTick > 1 || (times != null && code.isEmpty())) {
            return Optional.empty();
        }
        Element holder = xml.element(type.equals(Repeat.RETRY) ? "Inverter" : "Sequence");
        Element loop = xml.element("KeepRunningUntilFailure");
        if (code.isEmpty() && type.equals(Repeat.REPEAT)) {
            return Optional.of(Written.of(loop));
        }
        Element top = loop;
        if (code.isPresent()) {
            String left = export.entries().add("rounds");
            loop.appendChild(
                    xml.element("Sequence", holder, xml.script(left + " -= 1"), xml.condition(left + " >= 1")));
            top = xml.element(
                    "Sequence",
                    xml.script(ScriptWriter.assignment(left, code.get())
                            + "; %1$s := %1$s < 1 ? 1.0 : %1$s".formatted(left)),
                    xml.element("Fallback", loop, xml.condition(left + " < 1")));
        } else {
            loop.appendChild(holder);
        }
        return Optional.of(new Written(type.equals(Repeat.RETRY) ? xml.element("Inverter", top) : top, loop, holder));
    }

    /** Its ports take whole milliseconds, and a {@code Timeout} of 0 is no limit. */
    private Optional<Written> timer(Cursor at, NodeType type) {
        Json seconds = requireNonNull(at.at("args").at("seconds").value());
        Optional<BigDecimal> known = number(seconds);
        boolean isTimeout = type.equals(Timeout.TYPE);
        if (known.isPresent()) {
            if (isTimeout && known.get().signum() <= 0) {
                return Optional.of(Written.of(xml.element("Sequence", xml.element("AlwaysFailure"))));
            }
            long millis = limited(known.get().movePointRight(3).setScale(0, RoundingMode.HALF_UP), isTimeout ? 1 : 0);
            if (export.isFormat3() && type.equals(Wait.TYPE)) {
                Element delay = counterpart(at, Delay.TYPE, Map.of("seconds", millis));
                delay.appendChild(xml.element("AlwaysSuccess"));
                return Optional.of(Written.of(delay));
            }
            return Optional.of(Written.of(counterpart(at, type, Map.of("seconds", millis))));
        }
        return export.script(seconds).map(code -> {
            String millis = export.entries().add("msec");
            Element element = counterpart(at, type, Map.of());
            element.setAttribute(type.equals(Delay.TYPE) ? "delay_msec" : "msec", "{" + millis + "}");
            Element steps = xml.element("Sequence");
            steps.appendChild(xml.script(ScriptWriter.assignment(millis, code.apply("*", Code.number(1000)))
                    + "; %1$s := %1$s < 0 ? 0.0 : (%1$s > 2e9 ? 2e9 : (%1$s + %2$s) - %2$s)"
                            .formatted(millis, ROUNDER)));
            if (isTimeout) {
                steps.appendChild(xml.condition(millis + " > 0"));
            }
            steps.appendChild(element);
            return Written.of(element).under(steps);
        });
    }

    /** It throws if a count is more than the number of children. */
    private Optional<Written> parallel(Cursor at) {
        long children = new TreeNode(at.object())
                .children().stream().filter(child -> !child.isDisabled()).count();
        Map<String, Long> counts = new HashMap<>();
        if (at.at("args").object().flag("reactive")) {
            return Optional.empty();
        }
        for (Cursor argument :
                List.of(at.at("args").at("successes"), at.at("args").at("failures"))) {
            if (argument.isPresent()) {
                Optional<BigDecimal> count = number(requireNonNull(argument.value()));
                if (count.isEmpty()) {
                    return Optional.empty();
                }
                counts.put(argument.key(), limited(count.get(), 1));
            }
        }
        if (counts.getOrDefault("successes", 0L) > children) {
            return Optional.empty();
        }
        counts.computeIfPresent("failures", (name, count) -> Math.min(count, children));
        if (export.isFormat3() && !ImportedAttributes.of(at.object()).containsKey(ImportedAttributes.FORM)) {
            counts.putIfAbsent("successes", -1L);
        }
        return Optional.of(Written.of(counterpart(at, Parallel.TYPE, counts)));
    }

    /** The element that the node was imported as, if that can still hold its {@code values}, or else the usual one. */
    private Element counterpart(Cursor at, NodeType type, Map<String, Long> values) {
        Map<String, String> kept = ImportedAttributes.of(at.object());
        long children = at.at("children").items().size();
        Counterpart counterpart = Dialect.COUNTERPARTS.stream()
                .filter(each -> each.type().equals(type) && each.signature().equals(kept.get(ImportedAttributes.FORM)))
                .filter(each -> each.quantities().size() >= values.size())
                .filter(each -> each.quantity(Dialect.ALL_FAILURES).isEmpty()
                        || values.getOrDefault("failures", 1L) == children)
                .findFirst()
                .orElseGet(() -> Dialect.usual(type.name(), export.isFormat3()).orElseThrow());
        Element element = xml.element(counterpart.name());
        for (Counterpart.Quantity quantity : counterpart.quantities()) {
            Long value = values.get(quantity.argument());
            if (value != null && !quantity.port().equals(Dialect.ALL_FAILURES)) {
                Ports.set(element, quantity.port(), value.toString(), kept, at);
            }
        }
        if (counterpart.difference() != null) {
            differs(at, counterpart.difference());
        }
        return element;
    }

    private static void differs(Cursor at, Message how) {
        at.warning(say("It does not mean just the same in both tools."), how);
    }

    private static long limited(BigDecimal number, long least) {
        return Math.max(least, Math.min(MAX_PORT, (long) number.doubleValue()));
    }
}
