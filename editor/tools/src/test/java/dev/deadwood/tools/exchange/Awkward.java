package dev.deadwood.tools.exchange;

import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.tools.Samples;

/** A project whose names and texts would break any output that did not take care. */
public final class Awkward {
    public static final SourceProject PROJECT = Samples.inline(
            "deadwood.json",
            "{}",
            "game.nodes.json",
            """
            {`enums`: [{`name`: `mood`, `values`: [`calm`, `a \\`b\\``]}],
             `properties`: [{`name`: `class`, `type`: `list<entity>`}, {`name`: `饥饿`, `type`: `number`, `help`: `*/ \\\\u000a <b> \\n @x \\u2028`}],
             `functions`: [{`name`: `wait`, `type`: `mood`, `args`: [{`name`: `call`, `type`: `point`}, {`name`: `in`, `type`: `list<number>`}]}, {`name`: `near`, `type`: `entity`}],
             `nodes`: [
               {`name`: `../class \\`$x\\` \\\\ \\n\\u2028😀`, `kind`: `condition`},
               {`name`: `class`, `kind`: `action`, `args`: [{`name`: `1st`, `type`: `text`}, {`name`: `out`, `type`: `list<text>`, `output`: true}, {`name`: `Out`, `type`: `entity`, `output`: true}]},
               {`name`: `eat`, `kind`: `task`, `args`: [{`name`: `bite`, `type`: `number`}, {`name`: `how`, `type`: `mood`, `default`: `calm`}, {`name`: `fast`, `type`: `bool`, `default`: true}]},
               {`name`: `start eat`, `kind`: `decorator`}]}""",
            "t.tree.json",
            "{`root`: {`id`: `a`, `type`: `eat`, `when`: `self.饥饿 > 0`, `args`: {`bite`: 2.5}}}");

    /** Another, that a test can implement in a few lines. */
    public static final SourceProject PLAIN = Samples.inline(
            "deadwood.json", "{}",
            "game.nodes.json",
                    "{`nodes`: [{`name`: `eat`, `kind`: `task`, `args`: [{`name`: `bite`, `type`: `number`}]}], `properties`: [{`name`: `hunger`, `type`: `number`}]}",
            "t.tree.json", "{`root`: {`id`: `a`, `type`: `eat`, `args`: {`bite`: `=self.hunger / 2`}}}");

    private Awkward() {}
}
