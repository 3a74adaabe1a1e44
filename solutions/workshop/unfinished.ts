// Lets the project start while some stages are still starters. A project of
// your own needs neither function.

/** Every starter throws such an error. Any other error is a bug. */
function isFromStarter(error: unknown): error is Error {
  return error instanceof Error && error.message.startsWith("Not implemented");
}

const named = new Set<string>();

function nameOnce(stage: string, reason: string): void {
  if (named.has(stage)) return;
  named.add(stage);
  console.log(`Stage ${stage} is unfinished, so left out. ${reason}`);
}

/** Builds a stage's agent or workflow, unless that reaches a starter's stub. */
export function ifFinished<Piece>(
  stage: string,
  build: () => Piece,
): Piece | undefined {
  let piece: Piece;
  try {
    piece = build();
  } catch (error) {
    if (!isFromStarter(error)) throw error;
    nameOnce(stage, error.message);
    return undefined;
  }
  if (piece) return piece;
  throw new Error(`Stage ${stage} built nothing. Is a \`return\` missing?`);
}

type Finished<Pieces> = { [Name in keyof Pieces]: NonNullable<Pieces[Name]> };

/** The pieces that `ifFinished` built. Asking Mastra for another one throws. */
export function finished<Pieces extends object>(
  pieces: Pieces,
): Finished<Pieces> {
  const built = Object.entries(pieces).filter(([, piece]) => piece);
  return Object.fromEntries(built) as Finished<Pieces>;
}
