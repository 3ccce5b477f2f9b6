package dev.deadwood.tools.run.scenario;

import dev.deadwood.core.internal.compile.ProgramBuilder;
import dev.deadwood.core.internal.compile.declaration.Library;
import dev.deadwood.core.internal.compile.expression.ExpressionCompiler;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.internal.run.AgentState;
import dev.deadwood.core.internal.run.Expression;
import dev.deadwood.core.internal.run.ProgramLinker;
import dev.deadwood.world.sim.World;
import java.util.Optional;
import java.util.Set;

/** Evaluates a scenario's expressions in a world as it is now. */
public final class ScenarioValues {
    private ScenarioValues() {}

    /** Nothing if the expression counts over the whole run, which only a test run does. Throws an {@link ExpressionException} at a mistake. */
    public static Optional<Object> evaluate(String source, SourceFile file, SourceProject project, World world) {
        Set<String> labels = Scenario.labelsOf(file, project);
        Library library = world.game().library(project);
        ProgramBuilder builder = Scenario.builder(file, labels, library);
        Op op = ExpressionCompiler.compile(source, Type.ANY, builder.scope(), "");
        ProgramLinker linker = Scenario.linker(library, world);
        Expression expression = linker.expressionsOf(builder.finish()).apply(op);
        AgentState<Object> names = linker.link(builder.finish()).newAgent(Integer.MAX_VALUE, file);
        if (!linker.problems().isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(expression.evaluate(new LabelledCreatures(world, names, labels).frame()));
    }
}
