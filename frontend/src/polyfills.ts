/** The array methods that Safari lacks before 16, and Chrome before 110. Import this before anything else. */
const COPYING = {
  toReversed(this: unknown[]) {
    return [...this].reverse();
  },
  toSorted(this: unknown[], compare?: (one: unknown, other: unknown) => number) {
    return [...this].sort(compare);
  },
  toSpliced(this: unknown[], ...change: [number, number, ...unknown[]]) {
    const copy = [...this];
    copy.splice(...change);
    return copy;
  },
  with(this: unknown[], index: number, value: unknown) {
    if (index >= this.length || index < -this.length) throw new RangeError(`Invalid index: ${index}`);
    return this.toSpliced(index, 1, value);
  },
};

for (const [name, value] of Object.entries(COPYING)) {
  if (!(name in Array.prototype))
    Object.defineProperty(Array.prototype, name, { value, writable: true, configurable: true });
}
