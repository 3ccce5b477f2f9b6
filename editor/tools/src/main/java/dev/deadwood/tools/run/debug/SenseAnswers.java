package dev.deadwood.tools.run.debug;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.creatures.system.Contacts;
import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.internal.creatures.system.Sight;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.internal.creatures.verb.SenseReasons;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.life.Contact;
import dev.deadwood.core.problem.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Says what a creature's senses have found, and why they have found no more. */
final class SenseAnswers {
    /** How the answers start whose first value is an expression. */
    private static final List<String> QUOTING = List.of("`{0}` was false", "Not started, since `{0}`");

    private static final Pattern ENEMY = Pattern.compile("\\bself\\.enemy\\b");
    private static final Pattern SUSPECT = Pattern.compile("\\bself\\.suspect\\b");

    private SenseAnswers() {}

    /** A sentence or two for each contact or, if it has none, why not. Nothing for a creature without senses. */
    static List<Message> of(SimulatedBeing being, LifeSimulation life) {
        if (!being.isAlive() || !being.compiledCreature().senses().perceives()) {
            return List.of();
        }
        RunState run = life.frameOf(being.agent());
        List<Message> answers = new ArrayList<>();
        if (being.contacts().isEmpty()) {
            answers.add(SenseReasons.whyNobody(life, being, true, run));
        }
        for (Contact contact : being.contacts()) {
            Message answer = SenseReasons.describe(life, contact);
            SimulatedBeing other = life.find(contact.id());
            if (other != null && !contact.visible()) {
                Sight sight = life.perception.sightOf(being, run);
                answer = say("{0}\n• {1}", answer, SenseReasons.whyUnseen(sight, being, other, contact.noticed()));
            }
            answers.add(answer);
        }
        if (life.content().creatures().values().stream()
                        .noneMatch(kind -> kind.senses().hasFootsteps())
                && being.compiledCreature().senses().hearingRange().number(run) > 0) {
            answers.add(say("No creature makes footsteps for it to hear. Give the player some, under Senses"));
        }
        run.takeFault();
        return answers;
    }

    /** Adds the senses' reason to an answer, if it is about a condition that asked for an enemy or a suspect, and there is none. */
    static Message addTo(Message answer, LifeSimulation life, RunState run) {
        SimulatedBeing self = life.find(run.self());
        if (self == null || self.agent() != run.agent()) {
            return answer;
        }
        for (boolean noticed : List.of(true, false)) {
            if (quotes(answer, noticed ? ENEMY : SUSPECT) && Contacts.foremost(self, noticed) == null) {
                return say("{0}\n{1}", answer, SenseReasons.whyNobody(life, self, noticed, run));
            }
        }
        return answer;
    }

    private static boolean quotes(Message message, Pattern property) {
        if (QUOTING.stream().anyMatch(message.template()::startsWith)) {
            return property.matcher(message.values().get(0).toString()).find();
        }
        return message.values().stream().anyMatch(value -> value instanceof Message inner && quotes(inner, property));
    }
}
