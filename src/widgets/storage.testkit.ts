/** As in a browser, its own keys are those of the stored items. */
export class FakeStorage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, value) {
    this[key] = value;
  }
  removeItem(key) {
    Reflect.deleteProperty(this, key);
  }
}
