// For browsers that lack `using`. Compiled code looks for these same symbols.
for (const name of ["dispose", "asyncDispose"]) {
  if (!(name in Symbol)) Reflect.set(Symbol, name, Symbol.for(`Symbol.${name}`));
}
