using System;
using System.Linq;
using Deadwood.Internal;

namespace Deadwood
{
    /// <summary>Seats riders on mounts. A creature is in at most one such pair.</summary>
    public sealed class Riding : LifeSystem
    {
        internal Riding(Life life) : base(life, "riding") { }

        public bool CanMount(Being rider, Being mount) =>
            Life.Own(rider) != Life.Own(mount) && IsFree(rider) && IsFree(mount);

        /// <summary>Seats a rider, if CanMount allows it.</summary>
        public void Mount(Being rider, Being mount)
        {
            if (!CanMount(rider, mount)) return;
            rider.Mount = mount.Id;
            mount.Rider = rider.Id;
            Life.MarkPending(rider);
        }

        /// <summary>Separates a creature from its mount or its rider.</summary>
        public void Dismount(Being being)
        {
            foreach (Being each in new[] { Life.Find(being.Mount), Life.Find(being.Rider), Life.Own(being) })
            {
                if (each != null) each.Mount = each.Rider = Value.None;
            }
        }

        internal override void AddTo(LifeVocabulary vocabulary)
        {
            vocabulary.Verb(
                "mount",
                it => LifeVocabulary.If(it.Self != null && CanMount(it.Self, it.Who), () => Mount(it.Self, it.Who)),
                WhyNoMount);
            vocabulary.Change("dismount", it => Dismount(it.Self));
            vocabulary.Property("mount", it => it.Mount);
            vocabulary.Property("rider", it => it.Rider);
        }

        internal override void Run(TickPhase phase)
        {
            if (phase != TickPhase.Follow) return;
            using (Scratch<Being> pending = Life.Pending())
            {
                foreach (Being rider in pending)
                {
                    Being mount = Life.Find(rider.Mount);
                    if (mount != null) rider.Position = mount.Position;
                }
            }
        }

        internal override void Died(Being being) => Dismount(being);

        internal override void Removed(Being being, bool wasAlive) => Dismount(being);

        internal override object Write() => Life.Beings
            .Where(being => Life.Find(being.Mount) != null)
            .Select(being => new JsonObject { ["id"] = being.SavedId, ["mount"] = EntityIds.ToJson(being.Mount) });

        internal override Action Read(Saved section, LoadedBeings beings)
        {
            beings.ForSome(section, (saved, rider) =>
            {
                Being mount = beings.Find(saved["mount"]);
                if (mount == null) return;
                if (!CanMount(rider, mount)) throw saved.Damaged();
                Mount(rider, mount);
            });
            return null;
        }

        private static Message WhyNoMount(DeferredAction it)
        {
            if (it.Self == null) return Reasons.Missing(it.Agent.Id);
            foreach (Being each in new[] { it.Self, it.Who })
            {
                if (!each.IsAlive) return Reasons.Dead(each.Id);
                if (each.Mount != Value.None) return Rides(each.Id, each.Mount);
                if (each.Rider != Value.None) return Rides(each.Rider, each.Id);
            }
            return new Message("It cannot ride itself");
        }

        private static Message Rides(long rider, long mount) =>
            new Message("{0} already rides {1}", Reasons.Who(rider), Reasons.Who(mount));

        private static bool IsFree(Being being) =>
            being.IsAlive && being.Mount == Value.None && being.Rider == Value.None;
    }
}
