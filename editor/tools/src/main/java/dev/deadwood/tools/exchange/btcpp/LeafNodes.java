package dev.deadwood.tools.exchange.btcpp;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.node.Wait;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.exchange.foreign.ForeignNode;
import dev.deadwood.tools.exchange.foreign.ForeignTree;
import dev.deadwood.tools.exchange.foreign.PortValues;
import java.util.List;

/** Says BehaviorTree.CPP's actions and conditions with ours. */
final class LeafNodes {
    private LeafNodes() {}

    /** Whether a key was updated, and the steps that remember it as seen. */
    record Update(Replacement.Test test, List<ForeignNode> remember) {}

    static ForeignNode translate(Replacement make, Children children) throws Untranslatable {
        children.require(0, 0);
        return switch (make.original.type) {
            case "AlwaysSuccess" -> make.result(true);
            case "AlwaysFailure" -> make.result(false);
            case "Sleep" -> sleep(make);
            case "ScriptCondition" -> condition(make);
            case "UnsetBlackboard" -> unset(make);
            case "WasEntryUpdated" -> {
                Update update = update(make);
                yield make.then(make.check(update.test().passes()), update.remember());
            }
            default -> {
                List<ForeignNode> steps = make.steps(NodeScripts.code(make.original));
                yield steps.isEmpty() ? make.result(true) : make.sequence(steps);
            }
        };
    }

    static Json seconds(Replacement make, String port) throws Untranslatable {
        Script given = NodeScripts.port(make.original, port);
        if (given.form() == Script.Form.NAME) {
            return Json.of("="
                    + make.scripts
                            .translate(given, Type.NUMBER)
                            .apply("/", Code.number(1000))
                            .text());
        }
        if (PortValues.read(given.text(), Type.NUMBER).orElse(null) instanceof Json.Num millis
                && millis.value().signum() >= 0) {
            return new Json.Num(millis.value().movePointLeft(3));
        }
        throw Untranslatable.port(port);
    }

    /** Our keys do not know when they were written. So this tree's scripts count their writes, and any other write must change the value. */
    static Update update(Replacement make) throws Untranslatable {
        String entry = NodeScripts.watched(make.original).orElseThrow(() -> Untranslatable.port("entry"));
        ForeignTree.FixedKey key = make.keys.key(entry);
        String writes = make.keys.writeCounter(entry).orElseThrow();
        String seen = make.keys.add(entry + "_seen", key.type());
        String writesSeen = make.keys.add(entry + "_writesSeen", Type.NUMBER);
        make.isLinked = true;
        make.differs(
                say("In Deadwood a write from outside this tree's scripts is noticed only if it changes the value."));
        return new Update(
                new Replacement.Test(
                        key.name() + " != " + seen + " || " + writes + " != " + writesSeen,
                        key.name() + " == " + seen + " && " + writes + " == " + writesSeen),
                List.of(make.set(seen, Json.of("=" + key.name())), make.set(writesSeen, Json.of("=" + writes))));
    }

    /** A wait of no time would still halt the branch that is running. */
    private static ForeignNode sleep(Replacement make) throws Untranslatable {
        Json seconds = seconds(make, "msec");
        return seconds.equals(Json.of(0)) ? make.result(true) : make.node(Wait.TYPE, "seconds", seconds);
    }

    /** Its result is that of its last statement. */
    private static ForeignNode condition(Replacement make) throws Untranslatable {
        List<Script> statements = NodeScripts.code(make.original);
        Script last = statements.get(statements.size() - 1);
        Script result = last.form() == Script.Form.ASSIGNMENT ? Script.of(Script.Form.NAME, last.text()) : last;
        return make.then(
                make.steps(statements), make.check(make.test(List.of(result)).passes()));
    }

    private static ForeignNode unset(Replacement make) throws Untranslatable {
        String key = NodeScripts.literal(make.original, "key");
        return make.sequence(
                make.assign(key, Values.toJson(make.keys.key(key).type().blank())));
    }
}
