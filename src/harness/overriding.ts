// Freezing a prototype also forbids giving an object its own property of the same name, by
// assignment. Workspace code calls `allowOverride` before each assignment, and so never notices.

/** The writable properties of each built-in, as they were before it was frozen. */
const originals = new Map<unknown, Map<unknown, PropertyDescriptor>>();
const allNames = new Set<unknown>();

/** Call this just before freezing. */
export function rememberProperties(builtIn: object): void {
  if (originals.has(builtIn)) return;
  const writable = Reflect.ownKeys(builtIn)
    .map((name) => [name, Reflect.getOwnPropertyDescriptor(builtIn, name)!] as const)
    .filter(([, descriptor]) => descriptor.writable);
  originals.set(builtIn, new Map(writable));
  for (const [name] of writable) allNames.add(name);
}

export function originalProperty(builtIn: unknown, name: unknown): PropertyDescriptor | undefined {
  const descriptor = originals.get(builtIn)?.get(name);
  return descriptor && { ...descriptor };
}

export function allowOverride(target: unknown, key: unknown): void {
  if (!allNames.has(key) || Object(target) !== target) return;
  const name = key as PropertyKey;
  let holder = target as object | null;
  while (holder && !Object.hasOwn(holder, name)) holder = Object.getPrototypeOf(holder);
  const inherited = holder !== target && originalProperty(holder, name);
  if (inherited) Reflect.defineProperty(target as object, name, { ...inherited, enumerable: true });
}
