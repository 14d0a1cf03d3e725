// Loaded into a server that is being measured. Asked, it answers how much of its heap is alive.
process.on("message", () => {
  globalThis.gc();
  process.send(process.memoryUsage().heapUsed);
});
process.channel.unref();
