package dev.deadwood.tools.vcs;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Carries the comments of files that were merged over to the result, each above the line that it was about. */
final class Comments {
    private static final String STRING = "\"(?:[^\"\\\\]++|\\\\.)*+\"";
    private static final Pattern TOKEN = Pattern.compile("(?s)(?<comment>//[^\\r\\n]*+|/\\*.*?\\*/)|(?<key>" + STRING
            + ")\\s*+:\\s*+(?<text>" + STRING + ")?|" + STRING + "|\\n");

    private final List<Comment> kept;

    /** A key, as the so-manyth of that name since the id of {@code node}. */
    private record Anchor(String node, String key, int count) {}

    private record Comment(String text, Anchor anchor) {}

    /** What a text holds: its comments, and the line of each key. */
    private record Reading(List<Comment> comments, Map<Anchor, Integer> lines) {}

    Comments(Versions<String> files) {
        Versions<List<Comment>> found = files.map(file -> read(file).comments());
        kept = Stream.concat(
                        found.ours().stream()
                                .filter(each -> found.theirs().contains(each)
                                        || !found.base().contains(each)),
                        found.theirs().stream()
                                .filter(each -> !found.ours().contains(each)
                                        && !found.base().contains(each)))
                .toList();
    }

    /** A comment whose key is gone goes to the top. */
    String addTo(String canonical) {
        Map<Anchor, Integer> places = read(canonical).lines();
        Map<Integer, List<Comment>> above =
                kept.stream().collect(Collectors.groupingBy(comment -> places.getOrDefault(comment.anchor(), 0)));
        List<String> lines = canonical.lines().toList();
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < lines.size(); i++) {
            String indent = " "
                    .repeat(lines.get(i).length() - lines.get(i).stripLeading().length());
            above.getOrDefault(i, List.of())
                    .forEach(comment ->
                            text.append(indent).append(comment.text()).append('\n'));
            text.append(lines.get(i)).append('\n');
        }
        return text.toString();
    }

    /** A comment is about the last key before it on its line, or else the next key. */
    private static Reading read(String file) {
        Reading reading = new Reading(new ArrayList<>(), new HashMap<>());
        Map<String, Integer> counts = new HashMap<>();
        List<String> waiting = new ArrayList<>();
        Anchor last = new Anchor("", "", 0);
        int line = 0;
        for (Matcher token = TOKEN.matcher(file);
                token.find();
                line += token.group().replaceAll("[^\\n]", "").length()) {
            String key = token.group("key");
            if (key != null) {
                String node = key.equals("\"id\"") ? String.valueOf(token.group("text")) : last.node();
                last = new Anchor(node, key, counts.merge(node + key, 1, Integer::sum));
                reading.lines().put(last, line);
            } else if (token.group("comment") != null) {
                waiting.add(token.group());
            }
            if (Objects.equals(reading.lines().get(last), line)) {
                for (String text : waiting) {
                    reading.comments().add(new Comment(text, last));
                }
                waiting.clear();
            }
        }
        waiting.forEach(text -> reading.comments().add(new Comment(text, new Anchor("", "", 0))));
        return reading;
    }
}
