package dev.deadwood.minestom;

import dev.deadwood.core.spawn.Area;
import net.minestom.server.coordinate.ChunkRange;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.InstanceContainer;
import net.minestom.server.instance.InstanceManager;
import net.minestom.server.instance.LightingChunk;
import net.minestom.server.instance.block.Block;
import net.minestom.server.world.clock.WorldClock;

/** The world: a walled yard with a pillar, a terrace, a roof and a ditch. */
final class Yard {
    /** The yard runs from 0 to this, along x and z. */
    private static final int SIZE = 48;

    static final Area BOUNDS = new Area(0, 0, SIZE, SIZE);

    /** The height at which one stands on the grass. */
    static final int GROUND = 16;

    static final Pos START = new Pos(24.5, GROUND, 24.5);

    private static final int NIGHTFALL = 13_000;

    private Yard() {}

    /** Makes the yard, at nightfall. A day and a night take five minutes. */
    static Instance create(InstanceManager instances) {
        InstanceContainer yard = instances.createInstanceContainer();
        yard.setChunkSupplier(LightingChunk::new);
        yard.setGenerator(unit -> {
            unit.modifier().fillHeight(unit.absoluteStart().blockY(), GROUND - 1, Block.DIRT);
            unit.modifier().fillHeight(GROUND - 1, GROUND, Block.GRASS_BLOCK);
        });
        // Minestom's pathfinder throws at a chunk that is not loaded, so the ring outside the wall is loaded too.
        ChunkRange.chunksInRange(START, 2, (x, z) -> yard.loadChunk(x, z).join());
        build(yard);
        yard.setTime(NIGHTFALL);
        yard.clock(WorldClock.OVERWORLD).rate(4);
        return yard;
    }

    private static void build(Instance yard) {
        // The wall.
        fill(yard, Block.STONE_BRICKS, -1, 0, -1, SIZE, 2, -1);
        fill(yard, Block.STONE_BRICKS, -1, 0, SIZE, SIZE, 2, SIZE);
        fill(yard, Block.STONE_BRICKS, -1, 0, 0, -1, 2, SIZE);
        fill(yard, Block.STONE_BRICKS, SIZE, 0, 0, SIZE, 2, SIZE);

        // The pillar. Players can climb its ladder, and zombies cannot.
        fill(yard, Block.COBBLESTONE, 30, 0, 24, 30, 3, 24);
        fill(yard, Block.LADDER.withProperty("facing", "east"), 31, 0, 24, 31, 3, 24);

        // The terrace, two blocks high, with one step at its west side.
        fill(yard, Block.STONE, 34, 0, 34, 41, 1, 41);
        fill(yard, Block.STONE, 33, 0, 37, 33, 0, 38);

        // The roof, on four posts.
        fill(yard, Block.OAK_PLANKS, 8, 3, 8, 14, 3, 14);
        for (int x : new int[] {8, 14}) {
            for (int z : new int[] {8, 14}) {
                fill(yard, Block.OAK_LOG, x, 0, z, x, 2, z);
            }
        }

        // The ditch. Minestom finds no path through water, so all of it is next to a bank.
        fill(yard, Block.WATER, 6, -1, 34, 17, -1, 35);
    }

    /** Fills the box between two corners, whose heights count from the ground. */
    private static void fill(Instance yard, Block block, int x1, int y1, int z1, int x2, int y2, int z2) {
        for (int x = x1; x <= x2; x++) {
            for (int y = y1; y <= y2; y++) {
                for (int z = z1; z <= z2; z++) {
                    yard.setBlock(x, GROUND + y, z, block);
                }
            }
        }
    }
}
