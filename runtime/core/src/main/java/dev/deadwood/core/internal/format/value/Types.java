package dev.deadwood.core.internal.format.value;

import static dev.deadwood.core.internal.android.Backports.toList;
import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.problem.Hints;
import dev.deadwood.core.internal.format.problem.UnknownName;
import dev.deadwood.core.json.Json;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The types that a project can name: the basic ones, those that it declares, and a list of any of those. */
public final class Types {
    private final List<Type> declared;
    private final Map<String, Type> byName = new LinkedHashMap<>();

    public Types(Collection<? extends Type> declared) {
        this.declared = List.copyOf(declared);
        List<Type> items = new ArrayList<>(List.of(Type.BOOL, Type.NUMBER, Type.TEXT, Type.POINT, Type.ENTITY));
        items.addAll(declared);
        items.forEach(type -> byName.putIfAbsent(type.toString(), type));
        items.stream().map(Type.ListOf::new).forEach(type -> byName.putIfAbsent(type.toString(), type));
    }

    /** These with more declared types, which hide any of the same names. */
    public Types with(Collection<? extends Type> more) {
        return new Types(Stream.<Type>concat(more.stream(), declared.stream()).collect(toList()));
    }

    public Set<String> names() {
        return Collections.unmodifiableSet(byName.keySet());
    }

    public Optional<Type> find(String name) {
        return Optional.ofNullable(byName.get(name));
    }

    /** The type named at the cursor. An unknown name is reported. */
    public Optional<Type> read(Cursor at) {
        Optional<Type> type = find(at.text());
        if (type.isEmpty() && at.value() instanceof Json.Str) {
            at.error(
                    say("`{0}` is not a type.", new UnknownName(at.text())),
                    Hints.choose(
                            at.text(),
                            names(),
                            say(
                                    "Use bool, number, text, point, entity, a declared enum, or a list such as list<point>.")));
        }
        return type;
    }
}
