package dev.deadwood.core.internal.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.Projects;
import dev.deadwood.core.binding.Task;
import dev.deadwood.core.engine.Call;
import dev.deadwood.core.engine.Population;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.engine.Watcher;
import dev.deadwood.core.internal.binding.GameLinker;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the random comparisons seldom reach. Each tree runs on the interpreter and on generated code, and must do the same. */
class GeneratedCodeTest {
    private static final String DECLARATIONS = """
            {`properties`: [{`name`: `level`, `type`: `number`}], `nodes`: [
              {`name`: `note`, `kind`: `action`, `args`: [{`name`: `text`, `type`: `text`}]},
              {`name`: `fill`, `kind`: `task`, `args`: [{`name`: `to`, `type`: `number`}]},
              {`name`: `burst`, `kind`: `task`}, {`name`: `twice`, `kind`: `decorator`}]}""";

    private static final class Tank {
        final List<String> diary = new ArrayList<>();
        double level;
    }

    @Test
    void aTaskThatEndsAndTurnsItsOwnGuardFalseIsFollowedByItsSibling() {
        List<String> diary = run("""
                {`id`: `r`, `type`: `reactiveSelector`, `children`: [
                  {`id`: `full`, `type`: `note`, `when`: `self.level >= 3`, `args`: {`text`: `full`}},
                  {`id`: `s`, `type`: `sequence`, `while`: `self.level < 3`, `children`: [
                    {`id`: `f`, `type`: `fill`, `args`: {`to`: 3}}, {`id`: `n`, `type`: `note`, `args`: {`text`: `done`}}]}]}""", 4);

        assertThat(diary).containsExactly("fill", "fill", "fill", "done", "full");
    }

    @Test
    void aTaskThatThrowsInALaterTickIsReportedOnceAndHalted() {
        List<String> diary = run("""
                {`id`: `r`, `type`: `selector`, `children`: [
                  {`id`: `c`, `type`: `cooldown`, `args`: {`seconds`: 9}, `children`: [{`id`: `b`, `type`: `burst`}]},
                  {`id`: `n`, `type`: `note`, `args`: {`text`: `next`}}]}""", 2);

        assertThat(diary).containsExactly("halt burst", "next", "fault b");
    }

    @Test
    void aGuardThatThrowsWhileItsNodeRunsIsReportedOnce() {
        List<String> diary = run("""
                {`id`: `r`, `type`: `sequence`, `while`: `abs(self.level) >= 0`, `children`: [
                  {`id`: `f`, `type`: `fill`, `args`: {`to`: 99}}]}""", 6);

        assertThat(diary).endsWith("fill", "halt fill", "fault r");
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 16, 17, 40, 300})
    void anEarlyChildTakesOverFromTheLastOfManyAndGivesBack(int count) {
        String shut = IntStream.range(2, count)
                .mapToObj(i -> "{`id`: `x" + i + "`, `type`: `idle`, `when`: `false`}, ")
                .collect(Collectors.joining());
        List<String> diary = run("""
                {`id`: `r`, `type`: `reactiveSelector`, `children`: [
                  {`id`: `w`, `type`: `wait`, `while`: `time() == 2`, `args`: {`seconds`: 9}}, %s
                  {`id`: `f`, `type`: `fill`, `args`: {`to`: 4}}]}""".formatted(shut), 4);

        assertThat(diary).containsExactly("fill", "fill", "halt fill", "fill");
    }

    @Test
    void theChildrenOfAGamesOwnNodeAndOfAnInterpretedOneRun() {
        List<String> diary = run("""
                {`id`: `r`, `type`: `twice`, `children`: [
                  {`id`: `e`, `type`: `forEach`, `args`: {`item`: `word`, `list`: [`a`, `b`]}, `children`: [
                    {`id`: `n`, `type`: `note`, `args`: {`text`: `=word`}}]}]}""", 1);

        assertThat(diary).containsExactly("a", "b", "a", "b");
    }

    @Test
    void aTreeThatIsTooLargeStaysOnTheInterpreter() {
        String many = IntStream.range(0, 5000)
                .mapToObj(i -> "{`id`: `x" + i + "`, `type`: `succeed`}, ")
                .collect(Collectors.joining());
        CompiledProgram<Tank> program = compile("{`id`: `r`, `type`: `sequence`, `children`: [" + many
                + "{`id`: `f`, `type`: `fill`, `args`: {`to`: 2}}]}");

        assertThat(program.hotTree().generateNow()).isFalse();
        assertThat(diaryOf(program, 2)).containsExactly("fill", "fill");
    }

    private static List<String> run(String root, int ticks) {
        CompiledProgram<Tank> generated = compile(root);
        assertThat(generated.hotTree().generateNow()).isTrue();
        List<String> diary = diaryOf(compile(root), ticks);
        assertThat(diaryOf(generated, ticks)).isEqualTo(diary);
        return diary;
    }

    /** That of the last of three agents, of which the one in the middle is watched. */
    private static List<String> diaryOf(CompiledProgram<Tank> program, int ticks) {
        List<Tank> tanks = List.of(new Tank(), new Tank(), new Tank());
        Population<Tank> population = new Population<>(0);
        population.onFault(fault ->
                tanks.get((int) fault.agent()).diary.add("fault " + fault.node().id()));
        tanks.forEach(tank -> population.add(tanks.indexOf(tank), tank, program));
        population.agents().get(1).watch(new Watcher() {});
        for (int tick = 0; tick < ticks; tick++) {
            population.tick(tick);
        }
        assertThat(tanks).allSatisfy(tank -> assertThat(tank.diary).isEqualTo(tanks.get(2).diary));
        return tanks.get(2).diary;
    }

    private static CompiledProgram<Tank> compile(String root) {
        GameLinker<Tank> bindings = new GameLinker<Tank>()
                .numberProperty("level", tank -> {
                    if (tank.level == 5) {
                        throw new IllegalStateException("the gauge is broken");
                    }
                    return tank.level;
                })
                .action("note", call -> call.self().diary.add(call.text("text")))
                .task(
                        "fill",
                        task("fill", call -> call.self().diary.add("fill") && ++call.self().level >= call.number("to")))
                .task("burst", task("burst", call -> List.of(false).get((int) call.seconds())))
                .node("twice", site -> {
                    CompiledNode child = site.node().children().get(0);
                    return run -> child.tick(run) == Status.SUCCESS ? child.tick(run) : Status.FAILURE;
                });
        return Projects.of(
                        "g.nodes.json",
                        DECLARATIONS,
                        "t.tree.json",
                        "{`blackboard`: {`word`: {`type`: `text`}}, `root`: " + root + "}")
                .compile("t", bindings);
    }

    private static Task<Tank> task(String name, Predicate<Call<Tank>> isDone) {
        return new Task<>() {
            @Override
            public Status tick(Call<Tank> call) {
                return isDone.test(call) ? Status.SUCCESS : Status.RUNNING;
            }

            @Override
            public void halt(Call<Tank> call) {
                call.self().diary.add("halt " + name);
            }
        };
    }
}
