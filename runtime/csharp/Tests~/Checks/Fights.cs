using System;
using System.Collections.Generic;
using System.Linq;
using static Deadwood.Tests.Check;

namespace Deadwood.Tests
{
    /// <summary>What a game can ask and do of senses, attacks, effects and squads.</summary>
    internal static class Fights
    {
        public static void EachEventOfAFightHasItsFacts()
        {
            Life life = Ambush(out Being ogre, out Being hero);
            var events = new List<LifeEvent>();
            life.OnEvent = events.Add;
            life.Perception.MakeNoise(hero, new Point(3, 1), 9, 1);
            life.Attacks.Shoot(hero, "arrow", ogre.Position);
            Play(life, life.Tick, 240);
            Func<EventKind, LifeEvent> the = kind => events.Single(each => each.Kind == kind);

            Equal(9, the(EventKind.Noise).Range);
            Equal(PropKind.Noise, the(EventKind.Noise).Prop.Kind);
            Equal(hero.Id, the(EventKind.Notice).Target);
            Equal("damage", the(EventKind.Lose).Sense);
            Equal(1, the(EventKind.Strike).Count);
            Equal(hero.Id, the(EventKind.Strike).Strike.Victims.Single());
            Equal(Value.None, the(EventKind.Shoot).Target);
            Equal(the(EventKind.Shoot).Projectile, the(EventKind.Impact).Projectile);
            Equal(ogre.Id, the(EventKind.Impact).Target);
            Equal(ogre.Id, the(EventKind.Apply).StatusEffect.Source);
            Equal("chill", the(EventKind.Expire).StatusEffect.Effect);
        }

        public static void AGameGivesAndEndsEffectsAndMovesCreaturesBetweenSquads()
        {
            Life life = Ambush(out Being ogre, out Being hero);
            life.Effects.Apply(hero, "chill");
            Equal(5e6, life.Effects.On(hero).Single().Until);
            life.Effects.Remove(hero, "chill");
            Equal(1, life.Effects.SpeedFactor(hero));

            Being imp = life.Births.Spawn("imp", new Point(1, 1));
            life.Squads.Join(imp, "gate");
            Lines("ogre, imp", life.Squads.Members("gate").Select(each => each.Creature));
            foreach (Being member in life.Squads.Members("gate")) life.Squads.Join(member, "");
            Equal("", life.Squads.Of(ogre));
            Equal(0, life.Squads.Members("gate").Count);
            Equal(true, life.Perception.IsEnemy(ogre, hero));
            Equal(false, life.Perception.IsEnemy(ogre, imp));
        }

        public static void AMisspeltNameOrACreatureOfAnotherLifeIsRefused()
        {
            Life life = Ambush(out Being ogre, out Being hero), other = Ambush(out Being stranger, out Being _);
            Throws<ArgumentException>(
                "no effect named `chil`. Did you mean `chill`?", () => life.Effects.Apply(hero, "chil"));
            Throws<ArgumentException>("no effect named `chil`", () => life.Effects.Remove(hero, "chil"));
            Throws<ArgumentException>("Did you mean `arrow`?", () => life.Attacks.Shoot(hero, "arow", ogre.Position));
            Throws<ArgumentException>("not of this Life", () => life.Effects.Apply(hero, "chill", stranger));
            Throws<ArgumentException>("not of this Life", () => other.Perception.MakeNoise(hero, hero.Position, 1, 1));
            Throws<ArgumentException>("not of this Life", () => other.Squads.Join(hero, "gate"));
            Throws<ArgumentNullException>("squad", () => life.Squads.Join(hero, null));
        }

        public static void AProjectileOutlivesItsShooterAndAnAttributeHidesAProperty()
        {
            Life life = Ambush(out Being _, out Being hero);
            Being imp = life.Births.Spawn("imp", new Point(8, 0));
            var lines = new List<string>();
            life.OnEvent = happened => lines.Add(happened.Message);
            life.Attacks.Shoot(hero, "hook", imp.Position);
            life.Deaths.Remove(hero);
            Play(life, life.Tick, 20);
            Equal(13, imp.Health);
            Lines("stunned 7, stunned 7", lines.Where(line => line != null));
        }

        public static void AnEditThatTakesAwayANodeOrAFileEndsItsStrikeProjectileAndEffect()
        {
            Life life = Ambush(out Being ogre, out Being hero);
            life.Perception.MakeNoise(hero, hero.Position, 9, 1);
            life.Effects.Apply(hero, "chill");
            life.Attacks.Shoot(hero, "arrow", new Point(50, 0));
            Play(life, life.Tick, 2);
            Equal(1, life.Attacks.Strikes().Count);
            byte[] save = life.Save();

            life.Reload(Export("peace"));
            Life loaded = new Life(Export("peace"), new OpenField(0.05), 0);
            loaded.Load(save);
            foreach (Life each in new[] { life, loaded })
            {
                Play(each, each.Tick, 1);
                Equal(0, each.Attacks.Strikes().Count + each.Attacks.Projectiles().Count);
                Equal(0, each.Effects.On(each.Find(hero.Id)).Count);
                Equal(0, each.Perception.ContactsOf(each.Find(ogre.Id)).Count);
            }
        }

        private static Life Ambush(out Being ogre, out Being hero)
        {
            var life = new Life(Export("ambush"), new OpenField(0.05), 0);
            ogre = life.Births.Spawn("ogre", new Point(0, 0));
            hero = life.Births.Spawn("hero", new Point(4, 0));
            return life;
        }
    }
}
