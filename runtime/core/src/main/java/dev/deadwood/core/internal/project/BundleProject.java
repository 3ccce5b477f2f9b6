package dev.deadwood.core.internal.project;

import static dev.deadwood.core.internal.android.Backports.toList;

import dev.deadwood.core.internal.bundle.BundleData;
import dev.deadwood.core.internal.bundle.BundleReader;
import dev.deadwood.core.internal.compile.declaration.EventType;
import dev.deadwood.core.internal.creatures.config.CompiledContent;
import dev.deadwood.core.internal.creatures.config.ContentData;
import dev.deadwood.core.internal.creatures.config.CreatureConfig;
import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.program.ProgramData;
import dev.deadwood.core.internal.run.CompiledProgram;
import dev.deadwood.core.internal.run.Linker;
import dev.deadwood.core.internal.run.ProgramLinker;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.core.problem.ProblemException;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A project that has been exported. It is compiled already, and its files are only names. */
public final class BundleProject implements GameProject {
    private final BundleData data;
    private final boolean isLiveEdit;

    /** Throws a {@link ProblemException} if the bytes are not a bundle that this version reads. */
    public BundleProject(byte[] bundle) {
        this(bundle, false);
    }

    /** In a live edit, a tree may differ from the source that was exported for it, which is then not used. */
    public BundleProject(byte[] bundle, boolean isLiveEdit) {
        data = BundleReader.read(bundle);
        this.isLiveEdit = isLiveEdit;
    }

    @Override
    public <G> CompiledProgram<G> compile(String tree, Linker bindings) {
        ProgramData program = data.trees().get(tree);
        if (program == null) {
            throw new ProblemException(
                    List.of(GameProject.noSuchTree(tree, data.trees().keySet())));
        }
        return link(bindings, linker -> linker.link(program));
    }

    @Override
    public void loadInto(LifeSimulation life, Linker bindings) {
        life.load(link(life.serve(bindings), linker -> CompiledContent.link(data.content(), linker)));
    }

    @Override
    public List<Problem> problems() {
        return List.of();
    }

    @Override
    public int tickRate() {
        return data.content().tickRate();
    }

    @Override
    public Optional<CreatureConfig> creature(String name) {
        return data.content().creatures().stream()
                .filter(row -> row.name().equals(name))
                .findFirst()
                .map(CreatureConfig::of);
    }

    @Override
    public List<SourceFile> files() {
        return data.files().stream()
                .flatMap(path ->
                        FileFormat.find(path, FileFormat.CORE)
                                .map(kind -> SourceFile.of(path, kind, Json.Obj.EMPTY))
                                .stream())
                .collect(toList());
    }

    private <T> T link(Linker bindings, Function<ProgramLinker, T> work) {
        ContentData content = data.content();
        ProgramLinker linker = new ProgramLinker(
                bindings,
                Vocabularies.BUILT_IN
                        .withProperties(Vocabularies.propertiesOf(content.attributes(), content.variables()))
                        .withEvents(content.events().entrySet().stream()
                                .map(event -> new EventType(
                                        event.getKey(), event.getValue().orElse(null), ""))
                                .collect(toList()))
                        .code(content.tickRate()));
        T linked = work.apply(linker);
        Problems problems = new Problems();
        problems.addAll(isLiveEdit ? linker.unbound() : linker.problems());
        problems.throwIfErrors();
        return linked;
    }
}
