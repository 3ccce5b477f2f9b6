package dev.deadwood.bench;

import deadwood.generated.GameNodes;
import dev.deadwood.core.engine.Call;
import dev.deadwood.core.engine.Status;

/** The same bindings as {@link DeadwoodGame}'s lambdas, through the class that an export generates. */
final class TypedMonsterNodes extends GameNodes<Monster> {
    @Override
    public double ammo(Monster monster) {
        return monster.ammo;
    }

    @Override
    public double distance(Monster monster) {
        return monster.distance;
    }

    @Override
    public double health(Monster monster) {
        return monster.health;
    }

    @Override
    public double hunger(Monster monster) {
        return monster.hunger;
    }

    @Override
    public boolean hasFood(Call<Monster> call) {
        return call.self().hasFood();
    }

    @Override
    public boolean hasStamina(Call<Monster> call) {
        return call.self().hasStamina();
    }

    @Override
    public boolean isBored(Call<Monster> call) {
        return call.self().isBored();
    }

    @Override
    public boolean cry(Call<Monster> call) {
        return call.self().makeNoise();
    }

    @Override
    public boolean nextPoint(Call<Monster> call) {
        return call.self().nextPoint();
    }

    @Override
    public boolean pickUp(Call<Monster> call) {
        return call.self().pickUp();
    }

    @Override
    public boolean spit(Call<Monster> call) {
        return call.self().spit();
    }

    @Override
    public boolean yawn(Call<Monster> call) {
        return call.self().makeNoise();
    }

    @Override
    public boolean strike(Call<Monster> call, double damage) {
        return call.self().strike(damage);
    }

    @Override
    public Status aim(Call<Monster> call) {
        return DeadwoodGame.until(call.self().aim());
    }

    @Override
    public Status eat(Call<Monster> call) {
        return DeadwoodGame.until(call.self().eat());
    }

    @Override
    public Status forage(Call<Monster> call) {
        return DeadwoodGame.until(call.self().forage());
    }

    @Override
    public Status rest(Call<Monster> call) {
        return DeadwoodGame.until(call.self().rest());
    }

    @Override
    public Status chase(Call<Monster> call, double speed) {
        return DeadwoodGame.until(call.self().chase(speed));
    }

    @Override
    public Status flee(Call<Monster> call, double speed) {
        return DeadwoodGame.until(call.self().flee(speed));
    }

    @Override
    public Status walk(Call<Monster> call, double speed) {
        return DeadwoodGame.until(call.self().walk(speed));
    }
}
