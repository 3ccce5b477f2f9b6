package dev.deadwood.world.plan;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.declaration.Library;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.problem.Hints;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.format.value.Values;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The named routes of a world, and how a placed creature gets one. */
public final class Routes {
    private static final Type POINTS = new Type.ListOf(Type.POINT);

    private final Map<String, Cursor> byName = new TreeMap<>();

    Routes(Cursor world) {
        for (Cursor route : WorldSchema.ROUTES.in(world).items()) {
            Cursor name = route.at("name");
            if (byName.putIfAbsent(name.text(), route) != null) {
                name.warning(
                        say("An earlier route is also named `{0}`.", name.text()),
                        say("Rename one of the two routes."));
            }
        }
    }

    /** The parameter that takes a route: the first that is a list of points. */
    public static Optional<Field> parameterAmong(List<Field> parameters) {
        return parameters.stream()
                .filter(field -> field.shape() instanceof Shape.Value value
                        && value.type().equals(POINTS))
                .findFirst();
    }

    /** The points of the route that a placement names, under the name of the parameter that takes them. */
    Map<String, Object> given(Cursor placement, @Nullable String brain, Library library) {
        Cursor name = WorldSchema.ROUTE.in(placement);
        if (name.text().isEmpty()) {
            return Map.of();
        }
        Cursor route = byName.get(name.text());
        if (route == null) {
            name.warning(
                    say("This world has no route `{0}`.", name.text()),
                    Hints.choose(name.text(), byName.keySet(), say("Add it to the world's routes.")));
            return Map.of();
        }
        Optional<Field> parameter = Optional.ofNullable(brain)
                .flatMap(library::tree)
                .flatMap(tree -> parameterAmong(library.parametersOf(tree)));
        if (parameter.isEmpty()) {
            name.warning(
                    say("This creature's brain cannot take a route."),
                    say("Give its blackboard a parameter of the type list<point>."));
            return Map.of();
        }
        return Values.read(route.at("points").value(), POINTS)
                .map(points -> Map.of(parameter.get().name(), points))
                .orElse(Map.of());
    }
}
