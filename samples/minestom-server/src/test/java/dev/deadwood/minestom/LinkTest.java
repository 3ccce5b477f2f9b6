package dev.deadwood.minestom;

import dev.deadwood.tools.run.link.LinkedVillage;
import java.io.IOException;
import org.junit.jupiter.api.Test;

/** The server in a process of its own, debugged over loopback. */
class LinkTest {
    @Test
    void theEditorDebugsAndTunesTheRunningServer() throws IOException {
        LinkedVillage.debug(LinkedVillage.java(Server.class, Village.BUNDLE.toString(), "0"));
    }
}
