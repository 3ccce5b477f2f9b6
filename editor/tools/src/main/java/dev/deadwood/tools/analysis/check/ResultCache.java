package dev.deadwood.tools.analysis.check;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.compile.declaration.NameKind;
import dev.deadwood.core.internal.compile.declaration.ProjectNames;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.tools.analysis.names.KnownNames;
import dev.deadwood.tools.analysis.names.NameLookup;
import dev.deadwood.world.game.PluginJar;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;

/** The results of work on the versions of one project. Each is kept until an edit changes something that it was made from. */
final class ResultCache {
    private static final Set<FileFormat> READ_BY_ALL = Set.of(FileFormat.SETTINGS, FileFormat.NODES, PluginJar.KIND);

    /** Each version has a map of its own, so that work which outlives a failure cannot add to a later one. */
    private volatile Map<Object, Entry> entries = new ConcurrentHashMap<>();

    private SourceProject project = SourceProject.of(List.of());
    private KnownNames names = KnownNames.of(project);

    /** What a piece of work may read. All that it reads is noted. */
    final class Inputs implements NameLookup {
        private final Set<String> paths = new HashSet<>();
        private final Map<List<?>, Predicate<NameLookup>> sameAnswers = new HashMap<>();

        SourceProject project() {
            return watch(project);
        }

        /** A project that differs from {@link #project} in its settings alone. */
        SourceProject watch(SourceProject variant) {
            return variant.watchedBy(paths::add);
        }

        @Override
        public boolean has(String name, Collection<NameKind> kinds) {
            boolean answer = names.has(name, kinds);
            sameAnswers.put(List.of(name, kinds), now -> now.has(name, kinds) == answer);
            return answer;
        }

        @Override
        public Set<String> names(NameKind kind) {
            Set<String> answer = names.names(kind);
            sameAnswers.put(List.of(kind), now -> now.names(kind).equals(answer));
            return answer;
        }
    }

    private record Entry(Object result, Set<String> paths, List<Predicate<NameLookup>> sameAnswers) {}

    /** Moves on to another version, while no work is under way. */
    void follow(SourceProject next) {
        if (next == project) {
            return;
        }
        List<SourceFile> before = project.files();
        List<SourceFile> after = next.files();
        boolean affectsAll = before.size() != after.size() || !hasSameCreatureFields(project, next);
        Set<String> changed = new HashSet<>();
        for (int i = 0; i < after.size() && !affectsAll; i++) {
            SourceFile old = before.get(i);
            SourceFile now = after.get(i);
            if (!old.equals(now)) {
                changed.add(now.path());
                affectsAll = !old.path().equals(now.path())
                        || old.source() == null
                        || now.source() == null
                        || READ_BY_ALL.contains(now.kind());
            }
        }
        project = next;
        names = KnownNames.of(next);
        entries = new ConcurrentHashMap<>(affectsAll ? Map.of() : entries);
        entries.values()
                .removeIf(entry -> changed.stream().anyMatch(entry.paths()::contains)
                        || !entry.sameAnswers().stream().allMatch(same -> same.test(names)));
    }

    /** Any number of threads may ask at once. The key must hold all that the work depends on, apart from its inputs. */
    @SuppressWarnings("unchecked") // One key always has the same work.
    <T> T get(Object key, Function<Inputs, T> work) {
        Map<Object, Entry> known = entries;
        Entry entry = known.get(key);
        if (entry == null) {
            Inputs inputs = new Inputs();
            T result = work.apply(inputs);
            entry = new Entry(
                    requireNonNull(result), Set.copyOf(inputs.paths), List.copyOf(inputs.sameAnswers.values()));
            known.put(key, entry);
        }
        return (T) entry.result();
    }

    private static boolean hasSameCreatureFields(SourceProject one, SourceProject other) {
        ProjectNames first = one.library().vocabulary().projectNames();
        ProjectNames second = other.library().vocabulary().projectNames();
        return first.attributes().equals(second.attributes())
                && first.variables().equals(second.variables());
    }
}
