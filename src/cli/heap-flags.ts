/** How a server sets V8's garbage collector. */
export const HEAP_FLAGS = [
  // Left to guess, V8 takes the wrappers of outgoing frames for long-lived, and they drag each frame into the old heap.
  "--no-allocation-site-pretenuring",
  // A full collection delays every table, so the heap may treble between two of them.
  "--heap-growing-percent=200",
];
