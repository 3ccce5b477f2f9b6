package dev.deadwood.minestom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deadwood.core.life.Being;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.core.life.Prop;
import dev.deadwood.core.value.Entity;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.EntityCreature;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.ItemEntity;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.damage.DamageType;
import net.minestom.server.entity.pathfinding.PPath;
import net.minestom.server.instance.block.Block;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;
import org.junit.jupiter.api.Test;

/** What the exported zombie does on the server. */
class ZombieTest extends YardFixture {
    @Test
    void zombiesSpawnByTheirRuleAtNightOnly() {
        yard.setTime(NOON);
        Player player = join(Yard.START);
        player.setInvulnerable(true);
        tick(13 * SECOND);
        assertThat(life.beings()).containsExactly(being(player));

        yard.setTime(MIDNIGHT);
        events.clear();
        tickUntil("the rule's six zombies", 60, () -> life.beings().size() >= 7);

        assertThat(events)
                .filteredOn(event -> event.kind() == LifeEvent.Kind.SPAWN)
                .filteredOn(event -> event.creature().equals("zombie"))
                .isNotEmpty()
                .allSatisfy(event -> {
                    LifeEvent.Spawn spawn = (LifeEvent.Spawn) event.facts();
                    Pos feet = new Pos(spawn.x(), spawn.z(), spawn.y());
                    assertThat(yard.getEntityById((int) event.entity()).getEntityType())
                            .isEqualTo(EntityType.ZOMBIE);
                    assertThat(feet.distance(Yard.START)).isGreaterThanOrEqualTo(12);
                    assertThat(yard.getBlock(feet)).isEqualTo(Block.AIR);
                    assertThat(yard.getBlock(feet.sub(0, 1, 0))).isIn(Block.GRASS_BLOCK, Block.STONE);
                });
    }

    @Test
    void itChasesOverMinestomsPathAndUpTheStepOfTheTerrace() {
        stopSpawning();
        Player player = join(at(38, 2, 34));
        EntityCreature zombie = spawn("zombie", at(38, 0, 28));
        life.condition.set(being(zombie), "target", new Entity(player.getEntityId()));
        tickUntil("a path", 10, () -> zombie.getNavigator().getState() == PPath.State.FOLLOWING);

        List<Pos> route = new ArrayList<>();
        tickUntil("a hit", 30, () -> {
            route.add(zombie.getPosition());
            return player.getHealth() < 20;
        });

        assertThat(route).as("the step").anyMatch(pos -> pos.blockX() == 33 && pos.y() >= Yard.GROUND + 1);
        assertThat(being(zombie).z()).isEqualTo(zombie.getPosition().y()).isGreaterThanOrEqualTo(Yard.GROUND + 2);
    }

    @Test
    void itFollowsAPlayerWhoWalksAtThePaceThatItsFilesGive() {
        stopSpawning();
        Player player = join(at(12, 0, 20));
        EntityCreature zombie = spawn("zombie", at(2, 0, 20));
        tickUntil(
                "a chase",
                10,
                () -> player.getPosition().equals(zombie.getNavigator().getGoalPosition()));

        Pos before = zombie.getPosition();
        for (int i = 0; i < 5 * SECOND; i++) {
            move(player, player.getPosition().add(0.15, 0, 0));
            tick(1);
        }

        assertThat(zombie.getPosition().distance(before) / 5).isCloseTo(2.28, within(0.15));
        tickUntil("a hit", 15, () -> player.getHealth() < 20);
    }

    /** The zombie walks to where it last saw its target. The creeper's walk names the entity, and is requested only once. */
    @Test
    void aWalkThatNamesAnEntityFollowsIt() {
        stopSpawning();
        Player player = join(at(12, 0, 20));
        EntityCreature creeper = spawn("creeper", at(4, 0, 20));
        tickUntil(
                "a chase",
                10,
                () -> player.getPosition().equals(creeper.getNavigator().getGoalPosition()));

        move(player, at(12, 0, 26));
        tick(1);

        assertThat(creeper.getNavigator().getGoalPosition()).isEqualTo(player.getPosition());
    }

    @Test
    void itClimbsOutOfTheDitch() {
        stopSpawning();
        Player player = join(at(11, 0, 40));
        spawn("zombie", at(11, -1, 34));

        tickUntil("a hit", 30, () -> player.getHealth() < 20);
    }

    @Test
    void aRiderIsCarriedByItsMount() {
        stopSpawning();
        EntityCreature rider = spawn("zombie", at(10, 0, 20));
        EntityCreature chicken = spawn("chicken", at(20, 0, 20));
        life.riding.mount(being(rider), being(chicken));
        tick(2);

        assertThat(rider.getPosition().distance(chicken.getPosition())).isLessThan(0.5);
    }

    @Test
    void itsWalkStopsWhenThePlayerLeaves() {
        stopSpawning();
        Player player = join(at(40, 0, 20));
        EntityCreature zombie = spawn("zombie", at(10, 0, 20));
        tickUntil(
                "a chase",
                10,
                () -> player.getPosition().equals(zombie.getNavigator().getGoalPosition()));
        Pos goal = player.getPosition();

        player.remove();
        tick(2);

        assertThat(zombie.getNavigator().getGoalPosition()).isNotEqualTo(goal);
        assertThat(being(player)).isNull();
        assertThat(facts(LifeEvent.Death.class)).isEmpty();
    }

    @Test
    void itCannotHitAPlayerOnThePillar() {
        stopSpawning();
        // At the very edge, so that only height is between them.
        Player player = join(at(30, 4, 24).sub(0.75, 0, 0));
        EntityCreature zombie = spawn("zombie", at(24, 0, 24));
        tickUntil("the foot of the pillar", 30, () -> being(zombie).distanceTo(29.75, 24.5) < 1);
        tick(3 * SECOND);

        assertThat(being(zombie).distanceTo(29.75, 24.5)).isLessThan(1);
        assertThat(zombie.hasLineOfSight(player)).isTrue();
        assertThat(player.getHealth()).isEqualTo(20);

        move(player, player.getPosition().withY(Yard.GROUND));
        tickUntil("a hit", 2, () -> player.getHealth() < 20);
    }

    @Test
    void itBurnsToDeathByDayButNotUnderTheRoofOrInWater() {
        stopSpawning();
        EntityCreature exposed = spawn("zombie", at(24, 0, 20));
        EntityCreature shaded = spawn("zombie", at(11, 0, 11));
        EntityCreature wet = spawn("zombie", at(10, -1, 34));
        List.of(exposed, shaded, wet).forEach(zombie -> life.condition.set(being(zombie), "noAI", true));
        tick(10 * SECOND);
        assertThat(exposed.getHealth()).isEqualTo(20);

        yard.setTime(NOON);
        tickUntil("flames", 30, exposed::isOnFire);
        tickUntil("its death", 60, exposed::isDead);

        assertThat(exposed.getLastDamageSource().getType()).isEqualTo(DamageType.ON_FIRE);
        assertThat(facts(LifeEvent.Death.class))
                .extracting(LifeEvent.Death::cause)
                .containsExactly("fire");
        assertThat(List.of(shaded.getHealth(), wet.getHealth())).containsOnly(20f);
    }

    @Test
    void itsLootBecomesItemEntitiesThatAPlayerPicksUp() {
        stopSpawning();
        // One zombie in three drops nothing.
        List<EntityCreature> zombies = IntStream.range(0, 20)
                .mapToObj(i -> spawn("zombie", at(4 + 2 * i, 0, 20)))
                .toList();
        zombies.forEach(zombie -> zombie.damage(DamageType.MAGIC, 20));
        tickUntil("the corpses to go", 3, () -> life.beings().isEmpty());

        List<ItemEntity> items =
                yard.getEntities().stream().map(entity -> (ItemEntity) entity).toList();
        double dropped = facts(LifeEvent.NewProp.class).stream()
                .filter(prop -> prop.what().equals("rotten_flesh"))
                .mapToDouble(LifeEvent.NewProp::amount)
                .sum();
        assertThat(items).isNotEmpty().allSatisfy(item -> {
            assertThat(item.getItemStack().material()).isEqualTo(Material.ROTTEN_FLESH);
            assertThat(item.getPosition().y()).isCloseTo(Yard.GROUND, within(0.01));
        });
        assertThat(items.stream().mapToInt(item -> item.getItemStack().amount()).sum())
                .isEqualTo((int) dropped);
        assertThat(life.props.all()).noneMatch(prop -> prop.kind() == Prop.Kind.ITEM);

        Player player = join(items.getFirst().getPosition());
        assertThat(player.getInventory().getItemStacks())
                .extracting(ItemStack::material)
                .contains(Material.ROTTEN_FLESH);
    }

    @Test
    void oneThatTheServerRemovesLeavesWithNoDeath() {
        stopSpawning();
        join(at(20, 0, 20));
        EntityCreature zombie = spawn("zombie", at(10, 0, 20));
        tickUntil("a walk", 10, () -> zombie.getNavigator().getState() == PPath.State.FOLLOWING);

        zombie.remove();
        tick(1);

        assertThat(life.beings()).extracting(Being::id).doesNotContain((long) zombie.getEntityId());
        assertThat(facts(LifeEvent.Death.class)).isEmpty();
    }
}
