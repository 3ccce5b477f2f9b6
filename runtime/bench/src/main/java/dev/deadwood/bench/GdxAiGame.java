package dev.deadwood.bench;

import com.badlogic.gdx.ai.btree.BehaviorTree;
import com.badlogic.gdx.ai.btree.LeafTask;
import com.badlogic.gdx.ai.btree.Task;
import com.badlogic.gdx.ai.btree.branch.DynamicGuardSelector;
import com.badlogic.gdx.ai.btree.branch.Selector;
import com.badlogic.gdx.ai.btree.branch.Sequence;
import com.badlogic.gdx.ai.btree.decorator.AlwaysSucceed;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** The same tree on gdx-ai: a tree of tasks for each monster, with guards under dynamic guard selectors. */
final class GdxAiGame extends Game {
    private static final double SPEED = 0.3;
    private static final double STRENGTH = 2;

    private final List<BehaviorTree<Monster>> trees = new ArrayList<>();

    GdxAiGame(int count) {
        super(count);
        for (Monster monster : monsters) {
            trees.add(new BehaviorTree<>(root(), monster));
        }
    }

    @Override
    void think() {
        for (int i = 0; i < trees.size(); i++) {
            trees.get(i).step();
        }
    }

    private Task<Monster> root() {
        Task<Monster> retreat =
                sequence(instant(Monster::makeNoise), task(m -> m.flee(SPEED * 1.5)), task(Monster::rest));
        Task<Monster> melee = sequence(
                selector(
                        sequence(instant(Monster::hasStamina), instant(m -> m.strike(STRENGTH * 2))),
                        instant(m -> m.strike(STRENGTH))),
                new Pause(6));
        Task<Monster> ranged = sequence(task(Monster::aim), instant(Monster::spit), new Pause(4));
        Task<Monster> fight = reactive(
                guard(m -> m.distance <= 2, melee),
                guard(m -> m.distance < 6 && m.ammo > 0, ranged),
                task(m -> m.chase(SPEED)));
        Task<Monster> feed = sequence(
                selector(instant(Monster::hasFood), sequence(task(Monster::forage), instant(Monster::pickUp))),
                task(Monster::eat));
        Task<Monster> patrol = sequence(
                instant(Monster::nextPoint),
                task(m -> m.walk(SPEED * 0.5)),
                new AlwaysSucceed<>(sequence(instant(Monster::isBored), instant(Monster::makeNoise))),
                new Pause(10));
        return reactive(
                guard(m -> m.health < 30, retreat),
                guard(m -> m.distance < m.sight, fight),
                guard(m -> m.hunger > 60 || (m.health < 50 && m.hunger > 30), feed),
                patrol);
    }

    @SafeVarargs
    private static Task<Monster> sequence(Task<Monster>... children) {
        return new Sequence<>(children);
    }

    @SafeVarargs
    private static Task<Monster> selector(Task<Monster>... children) {
        return new Selector<>(children);
    }

    @SafeVarargs
    private static Task<Monster> reactive(Task<Monster>... children) {
        return new DynamicGuardSelector<>(children);
    }

    private static Task<Monster> guard(Predicate<Monster> condition, Task<Monster> task) {
        task.setGuard(instant(condition));
        return task;
    }

    private static Task<Monster> instant(Predicate<Monster> code) {
        return new Leaf(code, Task.Status.FAILED);
    }

    private static Task<Monster> task(Predicate<Monster> code) {
        return new Leaf(code, Task.Status.RUNNING);
    }

    private static final class Leaf extends LeafTask<Monster> {
        private final Predicate<Monster> code;
        private final Task.Status otherwise;

        Leaf(Predicate<Monster> code, Task.Status otherwise) {
            this.code = code;
            this.otherwise = otherwise;
        }

        @Override
        public Task.Status execute() {
            return code.test(getObject()) ? Task.Status.SUCCEEDED : otherwise;
        }

        @Override
        protected Task<Monster> copyTo(Task<Monster> task) {
            return task;
        }
    }

    /** Counts ticks, because gdx-ai's own Wait keeps time in floats and would drift from the other engines. */
    private final class Pause extends LeafTask<Monster> {
        private final int ticks;
        private int until;

        Pause(int ticks) {
            this.ticks = ticks;
        }

        @Override
        public void start() {
            until = tick + ticks;
        }

        @Override
        public Task.Status execute() {
            return tick >= until ? Task.Status.SUCCEEDED : Task.Status.RUNNING;
        }

        @Override
        protected Task<Monster> copyTo(Task<Monster> task) {
            return task;
        }
    }
}
