package dev.deadwood.app.shell;

/** The parts of the window that can be arranged, hidden or made to fill it. */
enum Panel implements Arrangement {
    /** The project browser or, while the world is edited, what can be placed in it. */
    BROWSER,
    PALETTE,
    /** The tabs of the open files. */
    FILES,
    WORLD,
    /** Sweeps, comparisons and the tables of numbers. */
    BALANCE,
    /** The play controls, above the timeline, the problems and the other lists. */
    REPORTS,
    /** The inspector, or what stands in its place. */
    SIDE,
    /** The blackboard and the live values. */
    VALUES;

    @Override
    public boolean has(Panel panel) {
        return this == panel;
    }
}
