import { GCProfiler, getHeapStatistics } from "node:v8";

/** How many bytes some work allocates, whether or not they are collected meanwhile. */
export function bytesAllocatedBy(work: () => void): number {
  // Measuring allocates a little itself, which is taken off.
  return Math.max(0, growthDuring(work) - growthDuring(() => {}));
}

/**
 * Whether some work comes to allocate at most so many bytes. Code allocates until it has been optimized, so one quiet stretch is
 * the proof.
 */
export function stopsAllocating(stretch: () => void, most = 0): boolean {
  for (let i = 0; i < 500; i++) if (bytesAllocatedBy(stretch) <= most) return true;
  return false;
}

function growthDuring(work: () => void): number {
  const collections = new GCProfiler();
  collections.start();
  const before = getHeapStatistics().used_heap_size;
  work();
  let bytes = getHeapStatistics().used_heap_size - before;
  for (const { beforeGC, afterGC } of collections.stop().statistics)
    bytes += beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize;
  return bytes;
}
