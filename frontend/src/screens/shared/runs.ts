/** Groups neighbours that share a title. */
export function runs<T>(items: T[], titleOf: (item: T) => string): { title: string; items: T[] }[] {
  const found: { title: string; items: T[] }[] = [];
  for (const item of items) {
    const [title, last] = [titleOf(item), found.at(-1)];
    if (last?.title === title) last.items.push(item);
    else found.push({ title, items: [item] });
  }
  return found;
}
