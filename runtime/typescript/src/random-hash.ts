// Random numbers with no generator state: MurmurHash3 (x86, 32 bits) of the words agent, node, tick and draw.

const rotate = (word: number, by: number): number => (word << by) | (word >>> (32 - by));

/** Folds one word into a hash. */
export function mix(hash: number, word: number): number {
  const scrambled = Math.imul(rotate(Math.imul(word, 0xcc9e2d51), 15), 0x1b873593);
  return (Math.imul(rotate(hash ^ scrambled, 13), 5) + 0xe6546b64) | 0;
}

function finish(mixed: number, words: number): number {
  let hash = mixed ^ (words * 4);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return hash ^ (hash >>> 16);
}

/** 32 random bits. */
export function bits(seed: number, agent: number, node: number, tick: number, draw: number): number {
  return finish(mix(mix(mix(mix(seed, agent), node), tick), draw), 4);
}

/** Random bits as a number from 0 up to, but never, 1. */
export const fraction = (randomBits: number): number => (randomBits >>> 0) / 2 ** 32;

/** The random id of a name: the same hash, with each UTF-16 unit as a word. */
export function randomIdOf(name: string): number {
  let hash = 0;
  for (let i = 0; i < name.length; i++) hash = mix(hash, name.charCodeAt(i));
  return finish(hash, name.length);
}

/** Picks an item by weight, given a random number from 0 up to 1. Gives nothing if no item has a weight. */
export function pick<T>(items: readonly T[], weight: (item: T) => number, rolled: number): T | undefined {
  const mark = rolled * items.reduce((sum, item) => sum + weight(item), 0);
  let passed = 0;
  return items.find((item) => {
    passed += weight(item);
    return mark < passed;
  });
}
