package dev.deadwood.core.internal.creatures.system;

import static dev.deadwood.core.internal.android.Backports.toList;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.format.value.ExactJson;
import dev.deadwood.core.internal.save.Saved;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Claims: at most so many creatures hold one token. Requests are settled in id order, after all trees have ticked. A claim lasts
 * while the node that asked for it runs, so nothing can leave one behind.
 */
public final class ClaimSystem implements LifeSystem {
    private final LifeSimulation life;

    /** By token. Each list is in the order in which they were granted. */
    private final SortedMap<String, List<Claim>> claims = new TreeMap<>();

    /** {@code node} is the path of the node that holds it. */
    public record Claim(String token, long holder, String node) {
        private static final Pattern PLACE = Pattern.compile("place (-?\\d+) (-?\\d+) -?\\d+");

        /** The middle of the square metre that is claimed; nothing if the token is a name. */
        public Optional<Point> place() {
            Matcher cell = PLACE.matcher(token);
            if (!cell.matches()) {
                return Optional.empty();
            }
            return Optional.of(
                    new Point(Double.parseDouble(cell.group(1)) + 0.5, Double.parseDouble(cell.group(2)) + 0.5));
        }

        /** The token's name, without who competes for it. */
        public String name() {
            return token.replaceFirst("^.*?: ", "");
        }
    }

    ClaimSystem(LifeSimulation life) {
        this.life = life;
    }

    /** The token of a name that all creatures compete for. */
    public static String token(String name) {
        return "everyone: " + name;
    }

    /** The token of a name that the members of one squad compete for. Those in no squad count as one. */
    public static String token(String name, String squad) {
        return "squad " + squad + ": " + name;
    }

    /** The token of the square metre in which a place is, at its height to the nearest two metres. */
    public static String token(Point at) {
        return "place " + (int) Math.floor(at.x()) + " " + (int) Math.floor(at.y()) + " "
                + (int) Math.floor(at.z() / 2 + 0.5);
    }

    public List<Claim> of(String token) {
        return Collections.unmodifiableList(claims.getOrDefault(token, List.of()));
    }

    public List<Claim> all() {
        return claims.values().stream().flatMap(List::stream).collect(toList());
    }

    /** How many claims on a token are another creature's than this one's. */
    public int heldByOthers(String token, long id) {
        int count = 0;
        for (Claim claim : claims.getOrDefault(token, List.of())) {
            count += claim.holder() == id ? 0 : 1;
        }
        return count;
    }

    /** Whether a node of a creature holds any claim. */
    public boolean holds(SimulatedBeing being, String node) {
        return find(being, node) != null;
    }

    /** Gives up what the node held, and grants its new claim unless so many others hold the token. */
    public void request(SimulatedBeing being, String node, String token, int most) {
        Optional.ofNullable(find(being, node)).ifPresent(old -> release(being, old));
        if (being.isAlive() && heldByOthers(token, being.id) < most) {
            being.claims = Stream.concat(being.claims.stream(), Stream.of(grant(new Claim(token, being.id, node))))
                    .collect(toList());
        }
    }

    @Override
    public String name() {
        return "claims";
    }

    @Override
    public Map<TickPhase, Runnable> steps() {
        return Map.of(TickPhase.FOLLOW, this::settle);
    }

    private void settle() {
        if (claims.isEmpty()) {
            return;
        }
        for (Claim claim : all()) {
            SimulatedBeing being = requireNonNull(life.find(claim.holder()));
            if (!being.agent.isRunning(claim.node())) {
                release(being, claim);
            }
        }
    }

    @Override
    public void entered(SimulatedBeing being) {
        being.claims.forEach(this::grant);
    }

    @Override
    public void died(SimulatedBeing being) {
        being.claims.forEach(claim -> release(being, claim));
    }

    @Override
    public void removed(SimulatedBeing being, boolean wasAlive) {
        died(being);
    }

    @Override
    public void restore(@Nullable Object snapshot) {
        claims.clear();
    }

    @Override
    public @Nullable Json save() {
        return LifeSystem.unlessEmpty(life.beings.stream()
                .flatMap(being -> being.claims.stream())
                .map(claim -> ExactJson.object(
                        "id", new Entity(claim.holder()), "token", claim.token(), "node", claim.node())));
    }

    @Override
    public Runnable read(Saved section, LoadedBeings beings) {
        if (section.isPresent()) {
            beings.forSome(section, (saved, draft) -> {
                Claim claim = new Claim(
                        saved.at("token").text(),
                        draft.state.id,
                        saved.at("node").text());
                draft.state.claims = Stream.concat(draft.state.claims.stream(), Stream.of(claim))
                        .distinct()
                        .collect(toList());
            });
        }
        return () -> {};
    }

    private static @Nullable Claim find(SimulatedBeing being, String node) {
        for (int i = 0; i < being.claims.size(); i++) {
            if (being.claims.get(i).node().equals(node)) {
                return being.claims.get(i);
            }
        }
        return null;
    }

    private Claim grant(Claim claim) {
        claims.computeIfAbsent(claim.token(), token -> new ArrayList<>()).add(claim);
        return claim;
    }

    private void release(SimulatedBeing being, Claim claim) {
        being.claims =
                being.claims.stream().filter(other -> !other.equals(claim)).collect(toList());
        List<Claim> holders = requireNonNull(claims.get(claim.token()));
        holders.remove(claim);
        if (holders.isEmpty()) {
            claims.remove(claim.token());
        }
    }
}
