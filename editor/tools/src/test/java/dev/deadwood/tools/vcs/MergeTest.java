package dev.deadwood.tools.vcs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.internal.format.tree.Tree;
import dev.deadwood.core.internal.format.tree.TreeNode;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.json.JsonReader;
import dev.deadwood.tools.analysis.check.ProjectCheck;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MergeTest {
    private static final String BASE = "r(a(b c) d(e f) g)";

    /** Trees are written as {@code parent(child child)}, and {@code b=2} gives a node an argument. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        r(a(b=1 c) d(e f) g)     | r(a(b c) d(e=2 f) g)     | r(a(b=1 c) d(e=2 f) g)
        r(a(b c x) d(e f) g)     | r(a(b c) d(y e f) g)     | r(a(b c x) d(y e f) g)
        r(a(b c) d(e f) g x)     | r(a(b c) d(e f) g y)     | r(a(b c) d(e f) g x y)
        r(a(b c x) d(e f) g)     | r(a(b c) d(e f x) g)     | r(a(b c x) d(e f x2) g)
        r(a(b c x) d(e f) g)     | r(a(b c x) d(e f) g=1)   | r(a(b c x) d(e f) g=1)
        r(a(c) d(e f b) g)       | r(a(b=1 c) d(e f) g)     | r(a(c) d(e f b=1) g)
        r(d(e f) g)              | r(a(b c) d(f e) g)       | r(d(f e) g)
        r(a(b c) w(d(e f)) g)    | r(a(b c) y d(e f) z g)   | r(a(b c) y w(d(e f)) z g)
        r(a(b c) e f g)          | r(a(b c) y d(e f) g)     | r(a(b c) y e f g)
        w(r(a(b c) d(e f) g))    | r(a(b c) d(e f) g=1)     | w(r(a(b c) d(e f) g=1))
        r(g a(b c) d(e f))       | r(a(b c x) d(e f) y g)   | r(g a(b c x) d(e f) y)
        r(d(e f) g)              | r(g a(b c) d(e f))       | r(g d(e f))
        r(a(b c) d(e f) w(g))    | r(g a(b c) d(e f))       | r(w(g) a(b c) d(e f))
        """)
    void editsToDifferentNodesAllArrive(String ours, String theirs, String expected) {
        FileMerge merge = merge(BASE, ours, theirs);
        assertThat(merge.conflicts()).isEmpty();
        assertThat(text(merge)).isEqualTo(file(expected));
    }

    @Test
    void soDoSwapsInDifferentPartsOfOneList() {
        assertThat(text(merge("r(a b c d)", "r(b a c d)", "r(a b d c)"))).isEqualTo(file("r(b a d c)"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        r(a(b=1 c) d(e f) g) | r(a(b=2 c) d(e f) g)  | v of n `b` is 1 in ours and 2 in theirs
        r(d(e f) g)          | r(a(b=2 c) d(e f) g)  | n `b` was changed in theirs and removed in ours
        r(a(b c x) d(e f) g) | r(d(e f) g)           | n `a` was changed in ours and removed in theirs
        r(a(b c g) d(e f))   | r(a(b c) d(e f g))    | n `g` was moved to n `a` in ours and to n `d` in theirs
        r(a(b c d(e f)) g)   | r(d(e f a(b c)) g)    | cannot stand where both
        r(d(e f) a(b c) g)   | r(a(b c) g d(e f))    | reordered what is in n `r`
            r(d(e f) g)          | r(a(c b) d(e f) g)    | n `a` was changed in theirs and removed in ours
        r(a(b c) d(e f))     | r(g a(b c) d(e f))    | n `g` was reordered in theirs and removed in ours
        r(a(c b) d(e f) g)   | r(a(c) d(e f) g)      | n `b` was reordered in ours and removed in theirs
        r(a(b c g) d(e f))   | r(g a(b c) d(e f))    | n `g` was reordered in theirs and moved to n `a` in ours
        """)
    void aTrueConflictIsNamedAndEitherSideCanBeKept(String ours, String theirs, String named) {
        FileMerge merge = merge(BASE, ours, theirs);
        assertThat(merge.conflicts()).anyMatch(conflict -> conflict.contains(named));
        assertThat(List.of(keep(merge, "$1"), keep(merge, "$2"))).containsExactly(file(ours), file(theirs));
    }

    @Property(tries = 500, seed = "1")
    void whateverBothDoNoNodeIsLostOrDoubledAndNoValueIsDropped(@ForAll long seed) {
        Random random = new Random(seed);
        String ours = edited(random, "o");
        String theirs = edited(random, "t");
        FileMerge merge = merge(BASE, ours, theirs);
        assertThat(text(merge).contains("<<<<<<<") && merge.conflicts().isEmpty())
                .isFalse();
        Map.of("$1", ours, "$2", theirs).forEach((side, written) -> {
            List<TreeNode> nodes = new Tree((Json.Obj) JsonReader.parse(keep(merge, side))).nodes();
            assertThat(nodes).extracting(TreeNode::id).doesNotHaveDuplicates();
            parse(written).branch().stream()
                    .filter(node -> node.id().length() > 1 || !node.args().equals(Json.Obj.EMPTY))
                    .forEach(node -> assertThat(nodes)
                            .as("%s and %s", ours, theirs)
                            .anyMatch(kept ->
                                    kept.id().equals(node.id()) && kept.args().equals(node.args())));
        });
    }

    @Test
    void otherFilesMergeByFieldAndItemAndKeepTheirComments() {
        FileMerge merge = mergeFile(
                ".merge_file_a1",
                bytes("{`experience`: 1, `pools`: [{`rolls`: 1}]}"),
                bytes("{`pools`: [{`rolls`: 2}],\n// ask first\n`experience`: 1}"),
                bytes("\ufeff{`experience`: 5.0, `pools`: [{`rolls`: 1}, {`rolls`: 7},]}"));
        assertThat(merge.conflicts()).isEmpty();
        assertThat(JsonReader.parse(text(merge)))
                .hasToString("{\"experience\":5,\"format\":1,\"pools\":[{\"rolls\":2},{\"rolls\":7}]}");
        assertThat(text(merge)).contains("  // ask first\n  \"experience\"");
    }

    @Test
    void aCommentStaysWithItsNodeThoughAnotherSaysTheSame() {
        String base = file("r(a=1 b=2)");
        FileMerge merge = mergeFile(
                "t.tree.json",
                bytes(base),
                bytes(base.replace(": 1\n", ": 1 // tune\n")),
                bytes(base.replace(": 2\n", ": 2 // tune\n")));
        assertThat(text(merge).replaceAll("\\s+", " ")).contains("// tune \"v\": 1", "// tune \"v\": 2");
    }

    /** A transition is written as its target, and {@code a5} gives it a delay. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        b a c | a5 b c  | b a5 c
        b c a | b a c   | b c a
        a b   | a b c d | a b d
        b c   | a c     | c
        a b d | a b c5  | conflict
        a b d | a b e   | conflict
        a b   | c a b   | conflict
        b c   | c a b   | c b
        a b d | c a b   | conflict
        a b   | d a b   | conflict
        """)
    void itemsAreFollowedThroughMovesAndEdits(String ours, String theirs, String expected) {
        Function<String, byte[]> file = items -> bytes("{`root`: {`id`: `r`, `transitions`: ["
                + items.replaceAll("([a-z])(\\d?)", "{`to`: `$1`, `after`: 1$2},") + "]}}");
        FileMerge merge = mergeFile("t.tree.json", file.apply("a b c"), file.apply(ours), file.apply(theirs));
        assertThat(merge.conflicts().isEmpty() ? merge.bytes() : null)
                .isEqualTo(
                        expected.equals("conflict")
                                ? null
                                : read("t.tree.json", file.apply(expected)).canonicalBytes());
    }

    @Test
    void anEditedItemIsTheOneThatItIsMostLike() {
        Function<String, SourceFile> world = placed -> read(
                "w.world.json",
                bytes("{`creatures`: [" + placed.replaceAll("\\d", "{`creature`: `c`, `at`: [0, $0]") + "]}"));
        assertThat(Changes.between(world.apply("1}, 2}"), world.apply("2, `label`: `B`}")))
                .satisfiesExactly(
                        line -> assertThat(line).isEqualTo("set creatures #1 label to \"B\""),
                        line -> assertThat(line).startsWith("removed creatures #1"));
    }

    /** A placement is written as its label, if any, and its x. A star gives it a crown. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        Ann1 Bob2 | Ann1* Bob2 | Bob2 Cid9   | conflict
        Ann1 Bob2 | Ann1* Bob2 | Cid1 Bob2   | conflict
        Ann1 Bob2 | Ann1* Bob2 | Bob2 Ann9   | Bob2 Ann9*
        Ann1 Bob2 | Ann1 Bob2* | Bob2 Cid9   | Bob2* Cid9
        Ann1 Bob2 | Eve1 Bob2  | Cid9 Bob2   | conflict
        1 2       | 1* 2       | 2 9         | conflict
        1 2       | 1* 2       | 9 2         | conflict
        1 2       | 8 2        | 9 2         | conflict
        1 2       | 1* 2       | Ann1 2      | Ann1* 2
        1 2       | 1* 2       | 1 9         | 1* 9
        1 1 2     | 1 1* 2     | 1 1 9       | 1 1* 9
        Ann1 2    | Ann1* 2    | 2 1         | conflict
        """)
    void anEditStaysWithItsPlacement(String base, String ours, String theirs, String expected) {
        FileMerge merge = mergeFile("w.world.json", world(base), world(ours), world(theirs));
        if (expected.equals("conflict")) {
            assertThat(merge.conflicts()).isNotEmpty();
            assertThat(text(merge)).contains("<<<<<<< ours");
        } else {
            assertThat(merge.conflicts()).isEmpty();
            assertThat(merge.bytes())
                    .isEqualTo(read("w.world.json", world(expected)).canonicalBytes());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"Bob2 Cid9", "Cid9 Bob2"})
    void aDiffDoesNotCallAnotherPlacementARename(String after) {
        assertThat(Changes.between(read("w.world.json", world("Ann1 Bob2")), read("w.world.json", world(after))))
                .satisfiesExactly(
                        line -> assertThat(line).startsWith("added").contains("Cid"),
                        line -> assertThat(line).startsWith("removed").contains("Ann"));
    }

    /** Ours crowns Ann, who has no label. In theirs, Bob stands where she stood. */
    @ParameterizedTest
    @ValueSource(strings = {"Bob 1", "Ann 2, Bob 1", "Bob 1, Ann 2", "Ann 3, Bob 2, Cid 1"})
    void aPlaceThatAnotherHasTakenIdentifiesNobody(String theirs) {
        Function<String, byte[]> world = placements -> bytes("{`creatures`: ["
                + placements
                        .replaceAll(
                                "(\\w+) (\\d)(\\*?)", "{`creature`: `v`, `variables`: {`nick`: `$1`}, `at`: [$2, 1]$3}")
                        .replace("*", ", `equipment`: {`head`: `crown`}")
                + "]}");
        assertThat(mergeFile(
                                "w.world.json",
                                world.apply("Ann 1, Bob 2"),
                                world.apply("Ann 1*, Bob 2"),
                                world.apply(theirs))
                        .conflicts())
                .isNotEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        s.scenario.json | {`inputs`: [%s]} | {`do`: `set`, `key`: `a`, `value`: 1} | {`do`: `set`, `key`: `a`, `value`: 2} | {`do`: `set`, `key`: `b`, `value`: 1}
        l.loot.json | {`pools`: [{`name`: `p`, `entries`: [%s]}]} | "" | {`item`: `gem`, `weight`: 1} | {`item`: `gem`, `weight`: 5}
        """)
    void noItemArisesThatNeitherSideMeant(String name, String file, String base, String ours, String theirs) {
        assertThat(mergeFile(
                                name,
                                bytes(file.formatted(base)),
                                bytes(file.formatted(ours)),
                                bytes(file.formatted(theirs)))
                        .conflicts())
                .isNotEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"{`id`: `a`, `z`: null,\n`x`: %d,\n\n\n`y`: %d}", "[%d,\n\n\n%d]"})
    void oneFamiliarKeyOrNoneDoesNotMakeAFileOurs(String file) {
        assertThat(mergeFile(
                                "shop.item.json",
                                bytes(file.formatted(1, 1)),
                                bytes(file.formatted(2, 1)),
                                bytes(file.formatted(1, 3)))
                        .bytes())
                .isEqualTo(bytes(file.formatted(2, 3)));
    }

    @Test
    void anEditDoesNotLandOnAnotherNodeWithTheSameId() {
        FileMerge merge = merge("r(a=1 a=2)", "r(a=1(x) a=2)", "r(a=2)");
        assertThat(merge.conflicts()).isNotEmpty();
        assertThat(keep(merge, "$2")).isEqualTo(file("r(a=2)"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"tsconfig.app.json", "another-tool.item.json", ".merge_file_a1"})
    void aFileThatIsNotOursMergesAsText(String name) {
        String text = "{\r\n\t`z`: %s,\r\n\t`none`: null,\r\n\t`a`: %s\r\n}";
        FileMerge merge = mergeFile(
                name, bytes(text.formatted(1, 1)), bytes(text.formatted(2, 1)), bytes(text.formatted(1, 3.0)));
        assertThat(merge.conflicts()).isEmpty();
        assertThat(merge.bytes()).isEqualTo(bytes(text.formatted(2, 3.0)));

        FileMerge clash =
                mergeFile(name, bytes(text.formatted(1, 1)), bytes(text.formatted(2, 1)), bytes(text.formatted(3, 1)));
        assertThat(clash.conflicts()).hasSize(1);
        assertThat(text(clash)).contains("<<<<<<< ours\n\t\"z\": 2,\r\n=======");
    }

    private static byte[] world(String placements) {
        String items = Pattern.compile("([A-Za-z]*)(\\d)(\\*?)")
                .matcher(placements)
                .replaceAll(part -> "{`creature`: `c`, `at`: [" + part.group(2) + ", 1]"
                        + (part.group(1).isEmpty() ? "" : ", `label`: `" + part.group(1) + "`")
                        + (part.group(3).isEmpty() ? "}," : ", `equipment`: {`head`: `crown`}},"));
        return bytes("{`creatures`: [" + items + "]}");
    }

    @Test
    void aMapMergesTileByTile() {
        FileMerge merge = mergeFile(
                "w.world.json",
                bytes("{`tiles`: [`..`, `..`, `..`]}"),
                bytes("{`tiles`: [`#.`, `..`, `..`]}"),
                bytes("{`tiles`: [`.#`, `#.`, `..`]}"));
        assertThat(JsonReader.parse(text(merge))).asString().contains("[\"##\",\"#.\",\"..\"]");
    }

    @Test
    void editsThatAreWrongOnlyTogetherAreAConflict() {
        String tree = "{`blackboard`: {`%s`: {`type`: `bool`}}, `root`: {`id`: `r`, `type`: `idle`, `when`: `%s`}}";
        assertThat(mergeFile(
                                "t.tree.json",
                                bytes(tree.formatted("old", "true")),
                                bytes(tree.formatted("renamed", "true")),
                                bytes(tree.formatted("old", "old")))
                        .conflicts())
                .singleElement()
                .asString()
                .contains("wrong at `r`", "`old`");
    }

    @Test
    void aVersionThatCannotBeReadLeavesBothAsTheyWere() {
        FileMerge merge = mergeFile("t.tree.json", bytes("{}"), bytes("{`note`: `mine`}"), bytes("{`format`: 2}"));
        assertThat(merge.conflicts()).singleElement().asString().contains("format 2");
        assertThat(text(merge)).contains("{\"note\": \"mine\"}\n=======\n{\"format\": 2}");
    }

    @Test
    void aDiffSpeaksOfNodes() {
        assertThat(Changes.between(
                        read("t.tree.json", bytes(file("r(a(b=1 c) d(e f) g h(i))"))),
                        read("t.tree.json", bytes(file("r(g a(b=2) d(e f c x(y)))")))))
                .containsExactly(
                        "moved n `g` from place 3 to 1 under n `r`",
                        "changed v of n `b` from 1 to 2",
                        "moved n `c` from n `a` to n `d`",
                        "added n `x` to n `d`, with n `y`",
                        "removed n `h` from n `r`, with n `i`");
    }

    @Test
    void andOfFieldsAndItemsElsewhere() {
        assertThat(Changes.between(
                        read("x.loot.json", bytes("{`pools`: [{`rolls`: 1}], `note`: `a`}")),
                        read("x.loot.json", bytes("{`format`: 1, `pools`: [{`rolls`: 2.0}, {}]}"))))
                .containsExactly(
                        "removed note, which was \"a\"", "changed pools #1 rolls from 1 to 2", "added pools #2: {}");
    }

    /** The base after a few random edits, moves, additions and removals. */
    private static String edited(Random random, String side) {
        Map<String, List<String>> children = new TreeMap<>();
        Map<String, String> values = new HashMap<>();
        parse(BASE)
                .branch()
                .forEach(node -> children.put(
                        node.id(),
                        new ArrayList<>(
                                node.children().stream().map(TreeNode::id).toList())));
        for (int i = 0; i < 3; i++) {
            Supplier<String> any = () -> {
                List<String> ids = parse(spell("r", children, values)).branch().stream()
                        .map(TreeNode::id)
                        .toList();
                return ids.get(random.nextInt(ids.size()));
            };
            int edit = random.nextInt(4);
            String node = edit == 0 ? side + i : any.get();
            children.putIfAbsent(node, new ArrayList<>());
            if (edit == 1 || node.equals("r")) {
                values.put(node, "=" + random.nextInt(9));
                continue;
            }
            children.values().forEach(list -> list.remove(node));
            if (edit != 2) {
                List<String> home = children.get(any.get());
                home.add(random.nextInt(home.size() + 1), node);
            }
        }
        return spell("r", children, values);
    }

    private static String spell(String id, Map<String, List<String>> children, Map<String, String> values) {
        return children.get(id).stream()
                .map(child -> spell(child, children, values))
                .collect(Collectors.joining(" ", id + values.getOrDefault(id, "") + "(", ")"));
    }

    private static TreeNode parse(String tree) {
        String json = Pattern.compile("(\\w+)(?:=(\\d))?(\\()?|\\)")
                .matcher(tree.replace("()", ""))
                .replaceAll(part -> {
                    if (part.group(1) == null) {
                        return "]},";
                    }
                    return "{`id`: `" + part.group(1) + "`, `type`: `n`"
                            + (part.group(2) == null ? "" : ", `args`: {`v`: " + part.group(2) + "}")
                            + (part.group(3) == null ? "}," : ", `children`: [");
                });
        return new TreeNode((Json.Obj) ((Json.Arr) JsonReader.parse("[" + json.replace('`', '"') + "]"))
                .items()
                .get(0));
    }

    private static String file(String tree) {
        return new String(
                SourceFile.of(
                                "t.tree.json",
                                FileFormat.TREE,
                                Json.Obj.EMPTY.with("root", parse(tree).json()))
                        .canonicalBytes(),
                StandardCharsets.UTF_8);
    }

    private static FileMerge merge(String base, String ours, String theirs) {
        return mergeFile("t.tree.json", bytes(file(base)), bytes(file(ours)), bytes(file(theirs)));
    }

    private static String keep(FileMerge merge, String side) {
        return text(merge).replaceAll("(?s)<<<<<<< ours\n(.*?)=======\n(.*?)>>>>>>> theirs\n", side);
    }

    private static String text(FileMerge merge) {
        return new String(merge.bytes(), StandardCharsets.UTF_8);
    }

    private static byte[] bytes(String json) {
        return json.replace('`', '"').getBytes(StandardCharsets.UTF_8);
    }

    private static FileMerge mergeFile(String name, byte[] base, byte[] ours, byte[] theirs) {
        return FileMerge.of(FileRecognition.byNameOrContent(name, List.of(base, ours, theirs)), base, ours, theirs);
    }

    private static SourceFile read(String name, byte[] bytes) {
        return SourceFile.read(name, FileFormat.find(name, ProjectCheck.KINDS).orElseThrow(), bytes);
    }
}
