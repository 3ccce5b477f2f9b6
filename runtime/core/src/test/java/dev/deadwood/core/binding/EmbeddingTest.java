package dev.deadwood.core.binding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deadwood.core.Projects;
import dev.deadwood.core.engine.Agent;
import dev.deadwood.core.engine.Call;
import dev.deadwood.core.engine.DecoratorNode;
import dev.deadwood.core.engine.Fault;
import dev.deadwood.core.engine.NodeInfo;
import dev.deadwood.core.engine.Population;
import dev.deadwood.core.engine.Program;
import dev.deadwood.core.engine.Run;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.core.project.Project;
import dev.deadwood.core.value.Entity;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class EmbeddingTest {
    private static final String DECLARATIONS = """
            {`enums`: [{`name`: `Mood`, `values`: [`CALM`, `ANGRY`]}],
             `events`: [{`name`: `call`, `type`: `entity`}],
             `properties`: [{`name`: `hunger`, `type`: `number`}, {`name`: `mood`, `type`: `Mood`}],
             `functions`: [{`name`: `twice`, `type`: `number`, `args`: [{`name`: `n`, `type`: `number`}]}],
             `nodes`: [
              {`name`: `growl`, `kind`: `action`},
              {`name`: `walk`, `kind`: `task`, `args`: [{`name`: `speed`, `type`: `number`, `default`: 1, `max`: 10}, {`name`: `gait`, `type`: `text`, `default`: `trot`}]},
              {`name`: `sniff`, `kind`: `action`, `args`: [{`name`: `found`, `type`: `entity`, `output`: true}]},
              {`name`: `stubborn`, `kind`: `decorator`}]}""";

    private enum Mood {
        CALM,
        ANGRY
    }

    private static final class Dog {
        final List<String> diary = new ArrayList<>();
        double hunger;
        Mood mood = Mood.CALM;
    }

    private final Population<Dog> dogs = new Population<>(1);
    private final Bindings<Dog> bindings = new Bindings<Dog>()
            .numberProperty("hunger", dog -> dog.hunger)
            .property("mood", dog -> dog.mood)
            .numberFunction("twice", call -> call.number("n") * 2)
            .action("growl", call -> call.self().diary.add("growl"));

    @Test
    void argumentsReachTheLeafThroughFunctionsAndWithinTheirRange() {
        Dog dog = new Dog();
        bindings.task("walk", call -> Status.of(call.self().diary.add(call.number("speed") + " " + call.text("gait"))));
        dogs.add(0, dog, compile("{`id`: `w`, `type`: `walk`, `args`: {`speed`: `=twice(twice(self.hunger))`}}"));

        for (double hunger : List.of(2.0, 50.0)) {
            dog.hunger = hunger;
            dogs.tick(0);
        }

        assertThat(dog.diary).containsExactly("8.0 trot", "10.0 trot");
    }

    @Test
    void aLeafWritesAnOutputThroughWhichAnotherEntityIsRead() {
        Dog first = new Dog();
        Dog second = new Dog();
        second.mood = Mood.ANGRY;
        bindings.action("sniff", call -> {
            call.set("found", 1 - call.id());
            return true;
        });
        Program<Dog> brain = compile(
                sequence(
                        "{`id`: `s`, `type`: `sniff`, `args`: {`found`: `who`}}, {`id`: `g`, `type`: `growl`, `when`: `who.mood == 'ANGRY'`}"));
        dogs.add(0, first, brain);
        dogs.add(1, second, brain);

        dogs.tick(0);

        assertThat(first.diary).containsExactly("growl");
        assertThat(second.diary).isEmpty();
    }

    @Test
    void everyUnboundNameIsReportedAtLoad() {
        bindings.task("wakl", call -> Status.RUNNING).task("sniff", call -> Status.RUNNING);

        assertThatThrownBy(
                        () -> compile(
                                sequence(
                                        "{`id`: `w`, `type`: `walk`}, {`id`: `s`, `type`: `sniff`}, {`id`: `m`, `type`: `moveTo`, `args`: {`to`: [1, 2]}}")))
                .isInstanceOf(ProblemException.class)
                .hasMessageContainingAll(
                        "node `w`: The task `walk` is not bound",
                        "`wakl`",
                        "declared as `action`, but bound as `task`",
                        "`moveTo` is not bound",
                        "in a Life");
    }

    @Test
    void aLeafThatThrowsIsReportedOnceTheOthersHaveRun() {
        Dog clumsy = new Dog();
        Dog steady = new Dog();
        bindings.task("walk", new Task<>() {
            @Override
            public Status tick(Call<Dog> call) {
                if (call.self() == clumsy) {
                    throw new AssertionError("tripped");
                }
                return Status.RUNNING;
            }

            @Override
            public void halt(Call<Dog> call) {
                call.self().diary.add("halt");
            }
        });
        Program<Dog> brain = compile(
                "{`id`: `r`, `type`: `selector`, `children`: [{`id`: `w`, `type`: `walk`}, {`id`: `g`, `type`: `growl`}]}");
        dogs.add(4, clumsy, brain);
        Agent<Dog> other = dogs.add(5, steady, brain);

        assertThatThrownBy(() -> dogs.tick(0))
                .isInstanceOf(Fault.class)
                .hasMessageContainingAll("agent 4", "t.tree.json", "node `w`", "tripped");

        assertThat(clumsy.diary).containsExactly("halt", "growl");
        assertThat(other.runningNodes()).extracting(NodeInfo::id).containsExactly("r", "w");
    }

    @Test
    void aGameBindsItsOwnDecorator() {
        Dog dog = new Dog();
        bindings.node("stubborn", site -> new DecoratorNode(site) {
            @Override
            protected Status update(Run run, boolean entering) {
                child.tick(run);
                return child.tick(run);
            }
        });
        dogs.add(0, dog, compile("{`id`: `d`, `type`: `stubborn`, `children`: [{`id`: `g`, `type`: `growl`}]}"));

        dogs.tick(0);

        assertThat(dog.diary).containsExactly("growl", "growl");
    }

    @Test
    void anEventBetweenAgentsArrivesOnTheNextTickWhicheverIsTickedFirst() {
        Agent<Dog> caller = dogs.add(
                0,
                new Dog(),
                compile("{`id`: `s`, `type`: `sendEvent`, `args`: {`event`: `call`, `to`: `=who`, `value`: `=self`}}"));
        Agent<Dog> listener = dogs.add(
                1, new Dog(), compile("{`id`: `w`, `type`: `waitForEvent`, `args`: {`event`: `call`, `into`: `who`}}"));
        caller.set("who", new Entity(1));

        dogs.tick(0);
        assertThat(listener.get("who")).isEqualTo(Entity.NONE);
        dogs.tick(1);
        assertThat(listener.get("who")).isEqualTo(new Entity(0));
    }

    @Test
    void anEventSentByALeafDoesNotDisturbTheOneThatHasArrived() {
        bindings.action("growl", call -> {
            dogs.agents().get(0).send("call", 2);
            return true;
        });
        Agent<Dog> agent = dogs.add(
                0,
                new Dog(),
                compile(
                        sequence(
                                "{`id`: `g`, `type`: `growl`}, {`id`: `w`, `type`: `waitForEvent`, `args`: {`event`: `call`, `into`: `who`}}")));
        agent.send("call", 1);

        dogs.tick(0);

        assertThat(agent.get("who")).isEqualTo(new Entity(1));
    }

    @Test
    void anEntityThatIsNoAgentIsFoundByTheGame() {
        Dog dog = new Dog();
        Dog stray = new Dog();
        stray.hunger = 9;
        dogs.findEntitiesWith(id -> id == 7 ? stray : null);
        dogs.add(0, dog, compile("{`id`: `g`, `type`: `growl`, `when`: `who.hunger == 9`}"))
                .set("who", 7);

        dogs.tick(0);

        assertThat(dog.diary).containsExactly("growl");
        assertThatThrownBy(() -> dogs.add(0, stray, dogs.agents().get(0).program()))
                .hasMessageContaining("already an agent with id 0");
    }

    @Test
    void anAgentRemovedByALeafIsNotTickedAgain() {
        Dog victim = new Dog();
        bindings.action("sniff", call -> {
            dogs.remove(dogs.agents().get(1));
            return true;
        });
        dogs.add(0, new Dog(), compile("{`id`: `s`, `type`: `sniff`}"));
        dogs.add(1, victim, compile("{`id`: `g`, `type`: `growl`}"));

        dogs.tick(0);

        assertThat(victim.diary).isEmpty();
        assertThat(dogs.agents()).hasSize(1);
    }

    @Test
    void nestedLoopsCannotHangATick() {
        List<Fault> faults = new ArrayList<>();
        String root = "{`id`: `f`, `type`: `fail`}";
        for (int i = 0; i < 6; i++) {
            root = "{`id`: `a" + i + "`, `type`: `attempt`, `args`: {`times`: 1000}, `children`: [" + root + "]}";
        }
        dogs.add(0, new Dog(), compile(root));
        dogs.onFault(faults::add);

        dogs.tick(0);

        assertThat(faults).hasSize(6).allMatch(fault -> fault.getMessage().contains("100000 rounds"));
    }

    @Test
    void aWrongKeyOrValueIsRefusedByName() {
        Agent<Dog> agent = dogs.add(0, new Dog(), compile("{`id`: `g`, `type`: `growl`}"));

        assertThatThrownBy(() -> agent.set("wh", 1)).hasMessageContaining("Did you mean `who`?");
        assertThatThrownBy(() -> agent.set("who", "me")).hasMessageContaining("`who` is entity");
    }

    private static String sequence(String children) {
        return "{`id`: `r`, `type`: `sequence`, `children`: [" + children + "]}";
    }

    private Program<Dog> compile(String root) {
        return Project.read(Projects.files(
                        "dog.nodes.json",
                        DECLARATIONS,
                        "t.tree.json",
                        "{`blackboard`: {`who`: {`type`: `entity`}}, `root`: " + root + "}"))
                .compile("t", bindings);
    }
}
