// What the oldest supported browsers lack. `npm run lint:browsers` says when something else is needed.
import "core-js/modules/es.array.at.js";
import "core-js/modules/es.array.find-last.js";
import "core-js/modules/es.array.find-last-index.js";
import "core-js/modules/es.array.to-reversed.js";
import "core-js/modules/es.array.to-sorted.js";
import "core-js/modules/es.array.to-spliced.js";
import "core-js/modules/es.array.with.js";
import "core-js/modules/es.object.has-own.js";
import "core-js/modules/es.string.at-alternative.js";
import clone from "@ungap/structured-clone";

globalThis.structuredClone ??= (value) => clone(value);

function ignoresListenerSignal(): boolean {
  const target = new EventTarget();
  const controller = new AbortController();
  let wasCalled = false;
  target.addEventListener("test", () => (wasCalled = true), { signal: controller.signal });
  controller.abort();
  target.dispatchEvent(new Event("test"));
  return wasCalled;
}

if (ignoresListenerSignal()) {
  // eslint-disable-next-line @typescript-eslint/unbound-method -- it is called with its target
  const add = EventTarget.prototype.addEventListener;
  EventTarget.prototype.addEventListener = function (this: EventTarget | undefined, type, listener, options) {
    const target = this ?? globalThis;
    const signal = typeof options === "object" ? options?.signal : undefined;
    if (signal?.aborted) return;
    add.call(target, type, listener, options);
    signal?.addEventListener("abort", () => target.removeEventListener(type, listener, options));
  };
}
