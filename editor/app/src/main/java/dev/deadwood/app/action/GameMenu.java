package dev.deadwood.app.action;

import static dev.deadwood.app.text.Texts.tr;

import dev.deadwood.app.model.Choice;
import dev.deadwood.app.model.Dialogs;
import dev.deadwood.app.model.GamesModel;
import dev.deadwood.app.model.LinkModel;
import dev.deadwood.app.model.OpenProject;
import dev.deadwood.tools.model.document.EditRefusedException;
import dev.deadwood.tools.run.link.LinkAddress;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import javafx.scene.input.Clipboard;
import javafx.scene.input.ClipboardContent;

/** The commands that link games and open recordings. */
public final class GameMenu {
    private final OpenProject openProject;
    private final LinkModel link;
    private final GamesModel games;
    private final Dialogs dialogs;

    public GameMenu(OpenProject openProject, Dialogs dialogs) {
        this.openProject = openProject;
        this.dialogs = dialogs;
        link = openProject.link;
        games = openProject.games;
    }

    public CommandMenu menu() {
        BooleanSupplier listens = () -> link.address().isPresent();
        BooleanSupplier showsGamesFiles = () -> games.filesToShow().isPresent();
        return new CommandMenu(
                tr("Game"),
                List.of(
                        List.of(
                                Command.of(tr("Listen for games"), "", this::toggleListening)
                                        .ticked(listens),
                                Command.of(tr("Copy the address for games"), "", this::copyAddress)
                                        .when(listens),
                                Command.of(tr("Listen on another address…"), "", this::chooseAddress),
                                Command.of(tr("Make a new token"), "", () -> start(link::renewToken))
                                        .when(listens)),
                        List.of(
                                Command.of(tr("Live edits"), "", () -> games.setSendsEdits(!games.sendsEdits()))
                                        .ticked(games::sendsEdits)
                                        .when(games::hasProject),
                                Command.of(
                                                tr("Show the game's files"),
                                                "",
                                                () -> games.showGamesFiles(!showsGamesFiles.getAsBoolean()))
                                        .ticked(showsGamesFiles)
                                        .when(() -> games.hasProject()
                                                && games.shown().isPresent())),
                        List.of(Command.of(tr("Open a recording…"), "", openProject::chooseRecording))));
    }

    private void toggleListening() {
        if (link.address().isPresent()) {
            link.stop();
        } else {
            start(link::listen);
        }
    }

    private void chooseAddress() {
        List<Choice> choices = LinkAddress.hostsOfThisComputer().stream()
                .map(host -> placeChoice(
                        host,
                        host.equals(LinkAddress.LOOPBACK)
                                ? tr("This computer only")
                                : tr("Other computers too, unencrypted")))
                .toList();
        dialogs.pick(
                tr("Choose where to listen, or type HOST:PORT"), choices, typed -> Optional.of(placeChoice(typed, "")));
    }

    private Choice placeChoice(String place, String side) {
        return Choice.plain(place, side, null, () -> start(() -> link.listenOn(place)));
    }

    private void start(Runnable listening) {
        try {
            listening.run();
        } catch (EditRefusedException refused) {
            dialogs.ask(tr("Listening failed"), tr(refused.reason()), tr("OK"));
            return;
        }
        String text = String.join(
                "\n\n",
                tr("Give your game this address:"),
                link.address().orElseThrow().url(),
                tr(
                        "Whoever has it can link to the editor and receive your live edits. The samples read it from DEADWOOD_EDITOR."));
        if (dialogs.ask(tr("The editor is listening"), text, tr("Copy the address"), tr("Close")) == 0) {
            copyAddress();
        }
    }

    private void copyAddress() {
        ClipboardContent content = new ClipboardContent();
        content.putString(link.address().orElseThrow().url());
        Clipboard.getSystemClipboard().setContent(content);
    }
}
