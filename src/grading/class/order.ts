const collator = new Intl.Collator("en", { numeric: true });

interface Named {
  name: string;
  id?: string;
}

/** The same order on every machine, so that shards agree on it. */
export function byName(left: Named, right: Named): number {
  const exact = ({ name, id = "" }: Named): string => `${name}\n${id}`;
  return collator.compare(left.name, right.name) || (exact(left) < exact(right) ? -1 : 1);
}
