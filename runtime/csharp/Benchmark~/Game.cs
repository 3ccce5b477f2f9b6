using System.Linq;

namespace Deadwood.Benchmark
{
    /// <summary>A crowd of monsters, with one way to make them think.</summary>
    internal abstract class Game
    {
        public readonly Monster[] Monsters;

        protected int Ticks;

        protected Game(int count) => Monsters = Enumerable.Range(0, count).Select(id => new Monster(id)).ToArray();

        public void Play(int ticks)
        {
            for (int end = Ticks + ticks; Ticks < end; Ticks++)
            {
                foreach (Monster monster in Monsters) monster.Live(Ticks);
                Think();
            }
        }

        /// <summary>Ticks every monster's brain once.</summary>
        protected abstract void Think();
    }
}
