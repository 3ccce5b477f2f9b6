package dev.deadwood.tools.ports;

import dev.deadwood.core.internal.compile.expression.FunctionType;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.format.value.Values;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Seeded expressions of any type, over every operator and all the functions of a vocabulary. */
final class RandomExpressions {
    static final Type.Choice MOOD = new Type.Choice("mood", List.of("calm", "wary", "wild"));

    /** The names that every tree can read and write. */
    static final SortedMap<String, Type> KEYS = new TreeMap<>(Map.of(
            "n",
            Type.NUMBER,
            "on",
            Type.BOOL,
            "word",
            Type.TEXT,
            "home",
            Type.POINT,
            "foe",
            Type.ENTITY,
            "temper",
            MOOD,
            "trail",
            new Type.ListOf(Type.POINT),
            "scores",
            new Type.ListOf(Type.NUMBER),
            "moods",
            new Type.ListOf(MOOD),
            "words",
            new Type.ListOf(Type.TEXT)));

    private final Random random;
    private final Collection<FunctionType> functions;
    private final Collection<FunctionType> properties;

    RandomExpressions(Random random, Collection<FunctionType> functions, Collection<FunctionType> properties) {
        this.random = random;
        this.functions = functions.stream()
                .filter(each -> !each.name().equals("received")
                        && each.parameters().stream()
                                .noneMatch(parameter -> parameter.type().equals(new Type.ListOf(Type.ANY))))
                .toList();
        this.properties = properties;
    }

    <T> T pick(List<T> options) {
        return options.get(random.nextInt(options.size()));
    }

    String pick(String... options) {
        return pick(List.of(options));
    }

    Type anyType() {
        return pick(List.copyOf(KEYS.values()));
    }

    String key(Type type) {
        return pick(
                KEYS.keySet().stream().filter(key -> KEYS.get(key).equals(type)).toList());
    }

    String of(Type type, int depth) {
        if (depth == 0 || random.nextInt(5) == 0) {
            return KEYS.containsValue(type) && random.nextBoolean() ? key(type) : literal(type);
        }
        List<Supplier<String>> forms = new ArrayList<>();
        templates(type).forEach(template -> forms.add(() -> fill(template, type, depth - 1)));
        for (FunctionType function : functions) {
            if (function.result().equals(type)) {
                forms.add(() -> function.parameters().stream()
                        .map(each -> of(each.type(), depth - 1))
                        .collect(Collectors.joining(", ", function.name() + "(", ")")));
            }
        }
        boolean canRide =
                properties.stream().anyMatch(property -> property.name().equals("mount"));
        for (FunctionType property : properties) {
            if (property.result().equals(type)) {
                forms.add(() -> pick("self", "self", "foe", canRide ? "self.mount" : "foe") + "." + property.name());
            }
        }
        return pick(forms).get();
    }

    /** A capital stands for an operand: N a number, B a bool, P a point, T one of the same type, L a list of those, I an item. */
    private List<String> templates(Type type) {
        List<String> all = new ArrayList<>(List.of("(B ? T : T)"));
        if (KEYS.containsValue(new Type.ListOf(type))) {
            all.addAll(List.of("L[N]", "pick(L)"));
        }
        if (type == Type.NUMBER) {
            all.addAll(List.of(
                    "(N + N)",
                    "(N - N)",
                    "(N * N)",
                    "(N / N)",
                    "(N % N)",
                    "(-N)",
                    "P.x",
                    "P.y",
                    "P.z",
                    "size(trail)",
                    "uniform(0, 3)"));
        } else if (type == Type.BOOL) {
            all.addAll(List.of(
                    "(!B)",
                    "(B && B)",
                    "(B || B)",
                    "(N < N)",
                    "(N <= N)",
                    "(N > N)",
                    "(N >= N)",
                    "(N == N)",
                    "(P == P)",
                    "(P != home)",
                    "(temper == 'wary')",
                    "(scores == [1, N])"));
            all.addAll(List.of(
                    "contains(scores, N)",
                    "contains(trail, P)",
                    "(foe != none)",
                    "received('ping')",
                    "received('hurt')",
                    "chance(0.7)",
                    "chance(0.9)"));
        } else if (type == Type.POINT) {
            all.addAll(List.of(
                    "(P + P)",
                    "(P - P)",
                    "(P * N)",
                    "(N * P)",
                    "(P / N)",
                    "point(uniform(0, 16), uniform(0, 16))",
                    "point(N, 3, N)"));
        } else if (type == Type.TEXT) {
            all.addAll(
                    List.of("(T + N)", "('' + P + foe + B)", "('' + trail + moods)", "('' + [self, foe])", "moods[N]"));
        } else if (type instanceof Type.ListOf) {
            all.add("append(" + key(type) + ", I, N)");
        }
        return all;
    }

    private String fill(String template, Type type, int depth) {
        return Pattern.compile("\\b[NBPTLI]\\b")
                .matcher(template)
                .replaceAll(place -> Matcher.quoteReplacement(
                        switch (place.group()) {
                            case "N" -> of(Type.NUMBER, depth);
                            case "B" -> of(Type.BOOL, depth);
                            case "P" -> of(Type.POINT, depth);
                            case "L" -> key(new Type.ListOf(type));
                            case "I" -> of(((Type.ListOf) type).item(), depth);
                            default -> of(type, depth);
                        }));
    }

    private String literal(Type type) {
        if (type instanceof Type.ListOf list) {
            return "[" + literal(list.item()) + ", " + literal(list.item()) + "]";
        }
        if (type instanceof Type.Choice choice) {
            return Values.quote(pick(choice.values()));
        }
        return switch ((Type.Basic) type) {
            case BOOL -> pick("true", "true", "false");
            case TEXT -> pick("''", "'player'", "'beast'", "'sword'", "'cap'", "'it\\'s 僵尸'");
            case POINT ->
                pick(
                        "point(6, 6)",
                        "point(1.5, 12.25)",
                        "point(10, 12)",
                        "point(13, 2)",
                        "point(5, 7, 1.5)",
                        "nowhere");
            case ENTITY -> pick("self", "foe", "foe", "none");
            default -> pick("0", "1", "2", "3", "7", "0.1", "0.25", "0.5", "2.0005", "1.0625", "(-1.5)", "1e22");
        };
    }
}
