// Takes secrets out of a service's answer, before the worker can show or store it.

export interface Hidden {
  value: string;
  placeholder: string;
}

/** A piece of a streamed reply: the text under `key` in `parent`, which is part of `line`. */
interface Piece {
  line: Line;
  parent: Record<string, string>;
  key: string;
}

interface Line {
  text: string;
  /** The JSON in a line of an event stream. */
  event?: unknown;
  rewritten?: boolean;
}

/** In an answer that succeeded, a short word or number is more likely chance than a secret. */
const distinctive = /^(.{8,}|(?=.*\d)(?=.*\D).{5,})$/;

/** An error can come with status 200: in the middle of a stream, or from Imgflip. */
const reportsError = /"error\w*"\s*:\s*[{"]|"type"\s*:\s*"error"/;

/** As in "ab***yz" or "sk-...yz", which is how some services quote a key in an error. */
const partOfKey = /[\w-]{0,40}\*{3,}[\w-]*|\bsk-(?:[\w-]|\.{3}|…)+/g;

/** Fields of a delta that come whole, and not in pieces. */
const wholeFields = ["role", "id", "type", "name"];

/** Matches a secret as it is, and as JSON or a URL would escape any of its characters. */
function patternOf(secret: string): RegExp {
  const hex = (code: number, length: number): string => code.toString(16).padStart(length, "0");
  const characters = Array.from(secret, (character) => {
    const units = character.split("").map((unit) => hex(unit.charCodeAt(0), 4));
    const plain = units.map((unit) => `\\u${unit}`).join("");
    const spellings = [
      units.map((unit) => `\\\\{1,4}u${unit}`).join(""),
      Array.from(new TextEncoder().encode(character), (byte) => `%${hex(byte, 2)}`).join(""),
      /["\\/]/.test(character) ? `\\\\{0,7}${plain}` : plain,
      ...(character === " " ? ["\\+"] : []),
    ];
    return `(?:${spellings.join("|")})`;
  }).join("");
  return new RegExp(distinctive.test(secret) ? characters : `(?<!\\w)${characters}(?!\\w)`, "gi");
}

type Matcher = Hidden & { pattern: RegExp };

function hide(text: string, secrets: Matcher[]): string {
  return secrets.reduce((rest, one) => rest.replace(one.pattern, () => one.placeholder), text);
}

/** Goes by the opening alone, or a pause would tell a caller how much of a guess was right. */
function mayEndInStartOf(secret: string, text: string): boolean {
  const opening = secret.slice(0, 3);
  const begun = [1, 2].some((length) => text.endsWith(opening.slice(0, length)));
  return begun || text.slice(1 - secret.length).includes(opening);
}

function readLine(text: string): Line {
  try {
    return { text, event: text.startsWith("data:") ? JSON.parse(text.slice(5)) : undefined };
  } catch {
    return { text };
  }
}

function writeLine({ text, event, rewritten }: Line): string {
  return rewritten ? `data: ${JSON.stringify(event)}${text.slice(text.trimEnd().length)}` : text;
}

/** Each text under a `delta`, with its path. A client joins the pieces that share a path. */
function piecesOf(line: Line, parent: unknown = line.event, at = ""): [string, Piece][] {
  if (typeof parent !== "object" || parent === null) return [];
  return Object.entries(parent).flatMap(([key, value]): [string, Piece][] => {
    const path = `${at}.${key}`;
    if (typeof value !== "string") return piecesOf(line, value ?? null, path);
    const isPiece = path.includes(".delta") && !wholeFields.includes(key);
    return isPiece ? [[path, { line, parent: parent as Piece["parent"], key }]] : [];
  });
}

/**
 * A model sends a key that it quotes a few letters to an event. So events wait for as long as
 * their text may end in the start of a secret, and the rest pass at once.
 */
function hidingAcrossEvents(secrets: Matcher[]): TransformStream<string, string> {
  const waiting: Line[] = [];
  const unfinished = new Map<string, Piece[]>();

  function add(path: string, piece: Piece): void {
    const pieces = [...(unfinished.get(path) ?? []), piece];
    const joined = pieces.map(({ parent, key }) => parent[key]).join("");
    const safe = hide(joined, secrets);
    if (safe !== joined) {
      for (const one of pieces) {
        one.parent[one.key] = one === piece ? safe : "";
        one.line.rewritten = true;
      }
    }
    if (secrets.some(({ value }) => mayEndInStartOf(value, safe))) unfinished.set(path, pieces);
    else unfinished.delete(path);
  }

  return new TransformStream({
    transform(text, output) {
      const line = readLine(text);
      waiting.push(line);
      for (const [path, piece] of piecesOf(line)) add(path, piece);
      if (unfinished.size === 0)
        for (const due of waiting.splice(0)) output.enqueue(writeLine(due));
    },
    flush: (output) => waiting.forEach((due) => output.enqueue(writeLine(due))),
  });
}

/** The network cuts anywhere, but a secret holds no line break. Each line keeps its ending. */
function wholeLines(): TransformStream<string, string> {
  let rest = "";
  return new TransformStream({
    transform(chunk, output) {
      const lines = (rest + chunk).split(/(?<=[\r\n])/);
      rest = /[\r\n]$/.test(chunk) ? "" : (lines.pop() ?? "");
      for (const line of lines) output.enqueue(line);
    },
    flush: (output) => output.enqueue(rest),
  });
}

/** The same answer, still streaming, with a placeholder wherever it quotes a secret. */
export function withoutSecrets(response: Response, hidden: Hidden[]): Response {
  const all = hidden.map((secret) => ({ ...secret, pattern: patternOf(secret.value) }));
  const unmistakable = all.filter(({ value }) => distinctive.test(value));
  const clean = (text: string): string =>
    response.ok && !reportsError.test(text)
      ? hide(text, unmistakable)
      : hide(text, all).replace(partOfKey, "(hidden)");

  const body = response.body
    ?.pipeThrough(new TextDecoderStream())
    .pipeThrough(wholeLines())
    .pipeThrough(hidingAcrossEvents(unmistakable))
    .pipeThrough(new TransformStream({ transform: (line, output) => output.enqueue(clean(line)) }))
    .pipeThrough(new TextEncoderStream());
  const headers = [...response.headers]
    .filter(([name]) => hide(name, unmistakable) === name)
    .map(([name, value]): [string, string] => [name, clean(value)]);
  return new Response(body, { status: response.status, headers });
}
