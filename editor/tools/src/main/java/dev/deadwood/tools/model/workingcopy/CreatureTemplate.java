package dev.deadwood.tools.model.workingcopy;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.problem.Message;
import dev.deadwood.tools.model.edit.CreatureCopy;
import dev.deadwood.tools.model.edit.NewFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Locale;

/** What a new creature can start from. All but the first are the creatures of the same names in the Keep sample. */
public enum CreatureTemplate {
    BLANK(say("Blank"), say("A creature with an empty brain.")),
    GUARD(say("Guard"), say("Patrols, looks into noises, calls for help, attacks in turns and searches.")),
    ARCHER(say("Archer"), say("Keeps its distance, shoots and takes cover.")),
    SHAMAN(say("Shaman"), say("Heals its friends, slows its enemy and runs from danger.")),
    BOSS(say("Boss"), say("Has three phases, with warned attacks, poison and summons."));

    @SuppressWarnings("ImmutableEnumChecker")
    private final Message title;

    @SuppressWarnings("ImmutableEnumChecker")
    private final Message description;

    CreatureTemplate(Message title, Message description) {
        this.title = title;
        this.description = description;
    }

    public Message title() {
        return title;
    }

    public Message description() {
        return description;
    }

    /** Adds the creature with all the files that it needs, or throws an {@link EditRefusedException}. */
    public SourceProject addTo(SourceProject project, String name) {
        if (this == BLANK) {
            return NewFiles.create(project, FileFormat.CREATURE, name);
        }
        try {
            return CreatureCopy.add(
                    SourceProject.of(Template.KEEP.files()), name().toLowerCase(Locale.ROOT), project, name);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
