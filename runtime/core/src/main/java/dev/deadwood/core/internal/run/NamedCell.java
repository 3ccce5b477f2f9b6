package dev.deadwood.core.internal.run;

import dev.deadwood.core.internal.program.NodeData;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** A cell of a node's ops or of its code, by which its state carries over to another program. */
record NamedCell(String name, Storage storage, int index, boolean isFlag, boolean lasting) {
    /** Which of a memory's arrays it is in. */
    enum Storage {
        FLAGS,
        WORDS,
        CELLS
    }

    static List<NamedCell> listOf(CompiledNode node) {
        List<NamedCell> cells = new ArrayList<>();
        for (NodeData.CellData cell : node.data().cells()) {
            Storage storage = cell.isFlag() ? Storage.FLAGS : Storage.WORDS;
            cells.add(new NamedCell(cell.name(), storage, cell.index(), cell.isFlag(), cell.lasting()));
        }
        for (MemoryCell cell : node.codeCells) {
            cells.add(new NamedCell(cell.name(), Storage.CELLS, cell.index(), cell.isFlag(), cell.lasting()));
        }
        return List.copyOf(cells);
    }

    static boolean anyLasting(CompiledNode node) {
        return node.data().cells().stream().anyMatch(NodeData.CellData::lasting)
                || node.codeCells.stream().anyMatch(MemoryCell::lasting);
    }

    /**
     * Whether a node can go on from one of the same path that was running: it has the same type and parent, and all of its timers
     * and counters are known.
     */
    static boolean canRunOn(CompiledNode node, String type, String parent, Predicate<String> isKnown) {
        for (NamedCell cell : node.namedCells()) {
            if (!cell.isFlag && !isKnown.test(cell.name)) {
                return false;
            }
        }
        return type.equals(node.info().type())
                && parent.equals(node.info().parent())
                && !node.data().signature().kind().isInstant();
    }

    /** Whether it holds the time at which a timer started, or a state was entered. */
    boolean isStartTime() {
        return name.equals("started") || name.equals("entered");
    }

    long get(Memory memory) {
        if (storage == Storage.FLAGS) {
            return memory.isOn(index) ? 1 : 0;
        }
        return storage == Storage.WORDS ? (long) memory.words[index] : memory.cells[index];
    }

    void set(Memory memory, long value) {
        if (storage == Storage.FLAGS) {
            memory.turn(index, value != 0);
        } else if (storage == Storage.WORDS) {
            memory.words[index] = (double) value;
        } else {
            memory.cells[index] = value;
        }
    }
}
