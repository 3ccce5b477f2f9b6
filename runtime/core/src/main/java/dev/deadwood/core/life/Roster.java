package dev.deadwood.core.life;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The creatures that are in the world, by id and in id order. Ids only rise, so pages of them empty and are let go. */
final class Roster {
    private static final int PAGE = 1024;

    final List<Being> all = new ArrayList<>();
    int nextId;
    private @Nullable Page[] pages = new Page[1];

    private static final class Page {
        final @Nullable Being[] beings = new Being[PAGE];
        int count;
    }

    /** Adds one whose id is higher than any so far. */
    void add(Being being) {
        int index = being.id / PAGE;
        if (index >= pages.length) {
            pages = Arrays.copyOf(pages, index * 2);
        }
        Page page = pages[index] == null ? new Page() : requireNonNull(pages[index]);
        pages[index] = page;
        page.beings[being.id % PAGE] = being;
        page.count++;
        all.add(being);
    }

    @Nullable
    Being find(int id) {
        Page page = id < 0 || id / PAGE >= pages.length ? null : pages[id / PAGE];
        return page == null ? null : page.beings[id % PAGE];
    }

    /** Takes out those that are gone. */
    void sweep() {
        all.removeIf(being -> {
            if (being.phase != Phase.GONE) {
                return false;
            }
            Page page = requireNonNull(pages[being.id / PAGE]);
            page.beings[being.id % PAGE] = null;
            if (--page.count == 0) {
                pages[being.id / PAGE] = null;
            }
            return true;
        });
    }
}
