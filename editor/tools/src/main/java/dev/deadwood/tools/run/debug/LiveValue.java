package dev.deadwood.tools.run.debug;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.expression.ExpressionException;
import dev.deadwood.core.internal.creatures.config.CompiledCreature;
import dev.deadwood.core.internal.creatures.config.CreatureConfig;
import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.program.OpKind;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.internal.run.CompiledNode;
import dev.deadwood.core.internal.run.EvaluationException;
import dev.deadwood.core.internal.run.Expression;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.value.Entity;
import dev.deadwood.tools.model.edit.DropEdits;
import dev.deadwood.tools.run.scenario.ScenarioSchema;
import dev.deadwood.tools.run.scenario.ScenarioValues;
import dev.deadwood.world.sim.Body;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What an expression gives in the running world.
 *
 * @param text empty if it has no value now
 * @param remark whose value it is, or why there is none
 */
public record LiveValue(String text, Message remark) {
    static LiveValue unknown(Message why) {
        return new LiveValue("", why);
    }

    static LiveValue of(String source, String path, String call, Recording run, int watched) {
        SourceProject project = run.runSetup.project();
        SourceFile file = project.file(path).orElse(null);
        LifeSimulation life = run.world.life();
        try {
            if (file == null) {
                return unknown(say("This file is not part of what is running."));
            }
            if (file.kind().equals(ScenarioSchema.KIND)) {
                return ofScenario(source, file, run);
            }
            Stream<SimulatedBeing> candidates =
                    Stream.concat(Stream.ofNullable(life.find(watched)), life.beings().stream());
            Map<CompiledCreature, Optional<CompiledNode>> places = new HashMap<>();
            return candidates
                    .flatMap(being ->
                            places
                                    .computeIfAbsent(
                                            being.compiledCreature(), kind -> placeIn(kind, file, call, project))
                                    .stream()
                                    .map(node -> evaluate(node.debugInfo().compile(source, Type.ANY), being, life)))
                    .findFirst()
                    .orElse(unknown(say("No creature in the world uses this file.")));
        } catch (ExpressionException notHere) {
            return unknown(say("It has no value at this moment."));
        } catch (EvaluationException failure) {
            return unknown(say("{0}", String.valueOf(failure.getMessage())));
        }
    }

    private static LiveValue ofScenario(String source, SourceFile file, Recording run) {
        if (!run.runSetup.path().equals(file.path())) {
            return unknown(say("Watch this scenario to see its values."));
        }
        SourceProject project =
                run.runSetup.project().overriding(run.runSetup.plan().constants());
        return ScenarioValues.evaluate(source, file, project, run.world)
                .map(value -> new LiveValue(textOf(value, run.world.life()), say("In the scenario as it plays")))
                .orElse(unknown(say("This is counted only when the scenario is run as a test.")));
    }

    /** The node whose names an expression of the file sees, if this kind of creature uses the file. */
    private static Optional<CompiledNode> placeIn(
            CompiledCreature kind, SourceFile file, String call, SourceProject project) {
        if (file.kind().equals(FileFormat.TREE)) {
            return SubtreeCall.of(kind.program(), file.path()).stream()
                    .min(Comparator.comparing(each -> !each.path().equals(call)))
                    .map(SubtreeCall::root);
        }
        return uses(kind.creature(), file, project) ? Optional.of(kind.program().root()) : Optional.empty();
    }

    private static boolean uses(CreatureConfig creature, SourceFile file, SourceProject project) {
        if (file.kind().equals(FileFormat.CREATURE)) {
            return creature.kinds().contains(file.name());
        }
        return !file.kind().equals(FileFormat.LOOT)
                || DropEdits.tablesOf(project, creature.name()).contains(file);
    }

    private static LiveValue evaluate(Expression expression, SimulatedBeing being, LifeSimulation life) {
        String text = textOf(expression.evaluate(life.frameOf(being.agent())), life);
        if (expression.op().contains(OpKind.ROLL)) {
            return new LiveValue(text, say("Random. This is one possible value."));
        }
        return new LiveValue(
                text, expression.constant() != null ? say("The same for all") : say("For {0}", nameOf(being)));
    }

    private static String textOf(Object value, LifeSimulation life) {
        SimulatedBeing named = value instanceof Entity entity ? life.find(entity.id()) : null;
        if (named != null) {
            return nameOf(named);
        }
        return value instanceof String text ? Values.quote(text) : Values.text(value);
    }

    private static String nameOf(SimulatedBeing being) {
        return Body.nameOf(being.label(), being.creature().name(), Body.idOf(being.id()));
    }
}
