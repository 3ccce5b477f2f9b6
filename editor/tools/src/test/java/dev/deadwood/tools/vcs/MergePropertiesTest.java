package dev.deadwood.tools.vcs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.json.JsonReader;
import dev.deadwood.tools.analysis.check.ProjectCheck;
import dev.deadwood.tools.vcs.RandomDocument.Part;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;

/** Merges random edits of random files of every kind. The test knows which item is which, and the merge sees only the JSON. */
class MergePropertiesTest {
    @Provide
    Arbitrary<FileFormat> kinds() {
        return Arbitraries.of(ProjectCheck.KINDS);
    }

    @Property(tries = 2000, seed = "1", shrinking = ShrinkingMode.OFF)
    void eachEditIsInTheResultOnItsOwnItemOrInAConflict(@ForAll("kinds") FileFormat kind, @ForAll Random random) {
        RandomDocument base = new RandomDocument(kind.schema(), random);
        int focus = random.nextInt(1000);
        int ourEdits = 1 + random.nextInt(3);
        Versions<RandomDocument> documents =
                new Versions<>(base, base.edited(ourEdits, focus), base.edited(1 + random.nextInt(3), focus));
        Versions<byte[]> files = documents.map(each -> each.json().toString().getBytes(StandardCharsets.UTF_8));
        FileMerge merge = FileMerge.of(Optional.of(kind), files.base(), files.ours(), files.theirs());
        String text = new String(merge.bytes(), StandardCharsets.UTF_8);
        String story = documents.map(RandomDocument::json) + "\n" + text;
        Versions<Map<Integer, Part>> parts = documents.map(RandomDocument::parts);

        boolean hasMarkers = text.contains("<<<<<<<");
        if (hasMarkers) {
            assertThat(merge.conflicts()).as(story).isNotEmpty();
            assertKeeps(Versions.Side.OURS, keep(text, "$1"), parts, story);
            assertKeeps(Versions.Side.THEIRS, keep(text, "$2"), parts, story);
        } else {
            List<Map<String, String>> result = objectsIn(JsonReader.parse(text));
            assertThat(result)
                    .as(story)
                    .containsExactlyInAnyOrderElementsOf(expected(parts, story).values());
            assertKeepsOrder(result, parts, story);
            if (ourEdits == 1) {
                assertThat(parts.theirs().keySet()).as(story).containsAll(documents.ours().moved);
            }
        }
        Statistics.collect(hasMarkers);
        Statistics.coverage(share -> {
            share.check(true).percentage(percent -> percent > 10);
            share.check(false).percentage(percent -> percent > 50);
        });
    }

    /** Keeping one side of every conflict keeps all that it wrote, and no object mixes the values of two items. */
    private static void assertKeeps(Versions.Side side, Json kept, Versions<Map<Integer, Part>> parts, String story) {
        Map<String, Integer> owners = new HashMap<>();
        for (Map<Integer, Part> version : List.of(parts.base(), parts.ours(), parts.theirs())) {
            version.values()
                    .forEach(part -> part.values().values().forEach(value -> owners.put(value, part.identity())));
        }
        owners.remove("common");
        Set<String> written = valuesOf(parts.of(side));
        written.removeAll(valuesOf(parts.base()));
        for (Map<String, String> object : objectsIn(kept)) {
            assertThat(object.values().stream()
                            .filter(owners::containsKey)
                            .map(owners::get)
                            .distinct())
                    .as(story)
                    .hasSizeLessThan(2);
            written.removeAll(object.values());
        }
        assertThat(written).as(story).isEmpty();
    }

    /** The values of each object after a merge by identity. It fails the test if that merge has a conflict. */
    private static Map<Integer, Map<String, String>> expected(Versions<Map<Integer, Part>> parts, String story) {
        Map<Integer, Map<String, String>> merged = new HashMap<>();
        for (Versions.Side side : Versions.Side.values()) {
            parts.of(side).forEach((identity, part) -> {
                Part old = parts.base().get(identity);
                if (old != null && !parts.of(side.other()).containsKey(identity)) {
                    assertThat(valuesOf(parts.base()))
                            .as(story)
                            .containsAll(part.all()
                                    .flatMap(each -> each.values().values().stream())
                                    .toList());
                    return;
                }
                Map<String, String> before = old == null ? Map.of() : old.values();
                Map<String, String> values = merged.computeIfAbsent(identity, none -> new HashMap<>(before));
                part.values().forEach((field, value) -> {
                    if (!value.equals(before.get(field))) {
                        assertThat(values.put(field, value)).as(story).isEqualTo(before.get(field));
                    }
                });
            });
        }
        return merged;
    }

    /** Two items that a side swapped, and did not otherwise change, are swapped in the result. */
    private static void assertKeepsOrder(
            List<Map<String, String>> result, Versions<Map<Integer, Part>> parts, String story) {
        Map<Integer, Map<String, String>> values = expected(parts, story);
        for (Versions.Side side : Versions.Side.values()) {
            for (Part owner : parts.of(side).values()) {
                Part old = parts.base().getOrDefault(owner.identity(), owner);
                for (String list : owner.lists()) {
                    List<Integer> before =
                            old.inner().get(list).stream().map(Part::identity).toList();
                    List<Integer> after = owner.inner().get(list).stream()
                            .map(Part::identity)
                            .filter(identity -> before.contains(identity) && values.containsKey(identity))
                            .filter(identity -> old.equals(owner)
                                    || parts.of(side)
                                            .get(identity)
                                            .values()
                                            .equals(parts.base().get(identity).values()))
                            .toList();
                    for (int i = 1; i < after.size(); i++) {
                        if (before.indexOf(after.get(i - 1)) > before.indexOf(after.get(i))) {
                            assertThat(result)
                                    .as(story)
                                    .containsSubsequence(
                                            List.of(values.get(after.get(i - 1)), values.get(after.get(i))));
                        }
                    }
                }
            }
        }
    }

    private static Set<String> valuesOf(Map<Integer, Part> parts) {
        return parts.values().stream()
                .flatMap(part -> part.values().values().stream())
                .collect(Collectors.toSet());
    }

    /** The texts of each object in a file, in the file's order. */
    private static List<Map<String, String>> objectsIn(Json json) {
        List<Map<String, String>> objects = new ArrayList<>();
        if (json instanceof Json.Obj object) {
            Map<String, String> texts = new HashMap<>();
            objects.add(texts);
            object.members().forEach((field, value) -> {
                if (value instanceof Json.Str text) {
                    texts.put(field, text.value());
                }
                objects.addAll(objectsIn(value));
            });
        } else if (json instanceof Json.Arr array) {
            array.items().forEach(item -> objects.addAll(objectsIn(item)));
        }
        return objects;
    }

    private static Json keep(String merged, String side) {
        return JsonReader.parse(merged.replaceAll("(?s)<<<<<<< ours\n(.*?)=======\n(.*?)>>>>>>> theirs\n", side));
    }
}
