/** Compiled code reads imports from variables of its own, which the engine's messages then name. */
export const inSourceWords = (message: string): string =>
  message
    .replace(/\(0 ?, \$ws_*\d+\.([\w$]+)\)/g, "$1")
    .replace(/\$ws_*\d+\./g, "")
    .replace(/\$ws_*f\.resume\(\.\.\.\)/g, "(await ...)")
    .replace(/\$ws_*f?\.\w+\(\.\.\.\)/g, "(...)");

/** A compiled function's text, without the bookkeeping that the compiler put in. */
export const withoutAdditions = (code: string): string =>
  inSourceWords(code)
    .replace(/try \{\$ws_*;|\} catch \(\$ws_*error\) \{[^}]*\}/g, "")
    .replace(/const \$ws_*f=[^;]*;|\$ws_*f\.resume\(\);| \$ws_*f\.(leave|resume)/g, "");
