package dev.deadwood.core.internal.android;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collector;
import java.util.stream.Collectors;

/** The methods of Java 17 that core needs and Android 8 lacks. Each does what its namesake does. */
public final class Backports {
    private Backports() {}

    /** As {@code Stream.toList}: the list cannot be changed. */
    public static <T> Collector<T, ?, List<T>> toList() {
        return Collectors.collectingAndThen(Collectors.toList(), Collections::unmodifiableList);
    }

    public static boolean isBlank(String text) {
        return text.chars().allMatch(Character::isWhitespace);
    }

    public static String strip(String text) {
        int start = 0;
        int end = text.length();
        while (start < end && Character.isWhitespace(text.charAt(start))) {
            start++;
        }
        while (start < end && Character.isWhitespace(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(start, end);
    }

    /** Unlike its namesake, it takes each replacement as plain text. */
    public static String replaceAll(Pattern pattern, String text, Function<MatchResult, String> replacement) {
        StringBuilder replaced = new StringBuilder();
        int copied = 0;
        for (Matcher match = pattern.matcher(text); match.find(); copied = match.end()) {
            replaced.append(text, copied, match.start()).append(replacement.apply(match));
        }
        return replaced.append(text, copied, text.length()).toString();
    }

    public static byte[] readAllBytes(InputStream in) throws IOException {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        byte[] buffer = new byte[8192];
        for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
            all.write(buffer, 0, count);
        }
        return all.toByteArray();
    }
}
