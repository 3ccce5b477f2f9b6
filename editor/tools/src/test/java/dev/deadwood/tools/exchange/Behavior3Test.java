package dev.deadwood.tools.exchange;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.format.tree.Tree;
import dev.deadwood.core.internal.format.tree.TreeNode;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.tools.Samples;
import dev.deadwood.tools.analysis.check.ProjectCheck;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class Behavior3Test {
    private static final String GUARD = """
            {`id`: `t1`, `title`: `守卫/../guard`, `root`: `a`, `properties`: {`team`: 2}, `nodes`: {
              `a`: {`name`: `Priority`, `title`: `Priority`, `children`: [`b`, `e`, `gone`]},
              `b`: {`name`: `Sequence`, `title`: `Chase`, `description`: `If it sees one`, `children`: [`c`, `d`]},
              `c`: {`name`: `Sees`, `title`: `Sees <what>`, `properties`: {`what`: `=thief`, `range`: 5}},
              `d`: {`name`: `t2`, `title`: `Run`, `category`: `tree`},
              `e`: {`name`: `MemPriority`, `children`: [`f`]},
              `f`: {`name`: `Repeater`, `title`: `Repeat <maxLoop>x`, `properties`: {`maxLoop`: 2}, `child`: `g`},
              `g`: {`name`: `MemSequence`, `children`: [`h`]},
              `h`: {`name`: `Wait`, `properties`: {`milliseconds`: `250`}},
              `y`: {`name`: `Failer`},
              `z`: {`name`: `Inverter`, `child`: `y`}}}""";

    private static final String PROJECT = "{`trees`: [" + GUARD + """
            , {`id`: `t2`, `title`: `Run`, `root`: `a`, `nodes`: {`a`: {`name`: `Race`, `children`: [`b`, `c`]}, `b`: {`name`: `Runner`}, `c`: {`name`: `Limiter`, `properties`: {`maxLoop`: 1}, `child`: `a`}}},
              {`id`: `t3`, `title`: `run`, `root`: null, `nodes`: {}}],
             `custom_nodes`: [{`name`: `Sees`, `category`: `condition`, `title`: `Sees <what>`, `properties`: {`what`: `any`, `range`: 10}}]}""";

    private static final SourceProject EMPTY = Samples.inline("deadwood.json", "{}");

    @TempDir
    Path folder;

    @Test
    void aBareListOfTreesOrOfNodesIsRead() throws IOException {
        assertThat(imported("all.json", "[" + GUARD + "]").files())
                .extracting(SourceFile::name)
                .contains("守卫_.._guard");
        assertThat(imported(
                                "nodes.json",
                                "[{`name`: `Sees`, `category`: `condition`, `title`: `<b> <what>`, `properties`: {`what`: 1}}]")
                        .applyTo(EMPTY)
                        .library()
                        .vocabulary()
                        .nodes()
                        .get("Sees"))
                .extracting(NodeType::kind, NodeType::title)
                .containsExactly(NodeKind.CONDITION, "<b> {what}");
    }

    @Test
    void plainCompositesAreReactiveAndThoseWithMemoryResume() throws IOException {
        SourceProject project =
                imported("game.b3", "{`name`: `game`, `data`: " + PROJECT + "}").applyTo(EMPTY);
        Tree guard = project.library().tree("守卫_.._guard").orElseThrow();

        assertThat(ProjectCheck.problems(project)).noneMatch(Problem::isError);
        assertThat(guard.nodes())
                .extracting(node -> node.type() + " " + node.label() + node.args())
                .containsExactly(
                        "reactiveSelector {}",
                        "reactiveSequence Chase{}",
                        "Sees {\"range\":5,\"what\":\"='=thief'\"}",
                        "subtree Run{\"tree\":\"Run\"}",
                        "selector {}",
                        "repeat Repeat 2x{\"roundsPerTick\":2,\"times\":2}",
                        "forceSuccess {}",
                        "sequence {}",
                        "wait {\"seconds\":0.251}",
                        "invert {}",
                        "fail {}");
        assertThat(guard.detached()).extracting(TreeNode::id).containsExactly("z");
        assertThat(project.library().vocabulary().nodes().get("Sees").title()).isEqualTo("Sees {what}");
        assertThat(project.library().vocabulary().nodes().get("Race").kind()).isEqualTo(NodeKind.COMPOSITE);
        assertThat(project.library().trees()).containsKey("run2");
    }

    @Test
    void whatIsMissingOrHasNoEffectIsReported() throws IOException {
        assertThat(imported("project.json", PROJECT).notes())
                .extracting(note -> note.message().toString())
                .contains(
                        "The node `gone` is missing, or is already somewhere else.",
                        "The node `a` is missing, or is already somewhere else.",
                        "`team` has no effect here.",
                        "There is nothing below this.");
    }

    @Test
    void aTreeExportedAloneDeclaresWhatItLacks() throws IOException {
        assertThat(imported("tree.json", GUARD)
                        .applyTo(EMPTY)
                        .library()
                        .vocabulary()
                        .nodes())
                .containsKeys("Sees", "t2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Error", "Repeater"})
    void whatEndsWithAnErrorFailsAndIsLeftToDo(String name) throws IOException {
        Import planned = imported("t.json", "{`root`: `a`, `nodes`: {`a`: {`name`: `" + name + "`}}}");

        assertThat(planned.todoCount()).isOne();
        assertThat(ScriptedRun.of(planned.applyTo(EMPTY), "t", 1)).containsExactly("=> FAILURE");
    }

    @Test
    void anEarlierActionThatFinishesAtOnceHaltsNothing() throws IOException {
        Import planned = imported("t.json", """
                {`root`: `s`, `nodes`: {`s`: {`name`: `Sequence`, `children`: [`a`, `b`]},
                  `a`: {`name`: `Aim`, `properties`: {`name`: `aim`, `script`: `SSR`}},
                  `b`: {`name`: `Fire`, `properties`: {`name`: `fire`, `script`: `R`}}}}""");
        SourceProject project = planned.applyTo(EMPTY);

        assertThat(ScriptedRun.of(project, "t", 3))
                .containsExactly("+aim:S +fire:R => RUNNING", "+aim:S fire:R => RUNNING", "+aim:R -fire => RUNNING");
        assertThat(ProjectCheck.problems(project)).isEmpty();
        assertThat(planned.files().get(1).json().objects("nodes"))
                .extracting(node -> node.text("name") + node.object("standIn"))
                .containsExactly("Aim{\"seconds\":0}", "Fire{}");
    }

    @Test
    void otherJsonIsRefused() {
        assertThatThrownBy(() -> imported("package.json", "{`name`: `x`}"))
                .hasMessageContaining("not a behavior3editor project");
    }

    private Import imported(String name, String json) throws IOException {
        return Import.of(List.of(Files.writeString(folder.resolve(name), json.replace('`', '"'))), EMPTY);
    }
}
