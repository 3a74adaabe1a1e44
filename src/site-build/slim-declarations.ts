import ts from "typescript";
import { type CommentVolume, markFor } from "./comment-marks.ts";
import { varianceNote } from "../grading/typescript.ts";
import { findUnreached } from "./unreached.ts";
import { findVariances } from "./variances.ts";

/** In characters. One hover fetches a volume, and has the files in it parsed again. */
const volumeSize = 150_000;

function docCommentsIn(node: ts.Node, found: ts.JSDoc[] = []): ts.JSDoc[] {
  found.push(...((node as { jsDoc?: ts.JSDoc[] }).jsDoc ?? []));
  ts.forEachChild(node, (child) => void docCommentsIn(child, found));
  return found;
}

interface Edit extends ts.ReadonlyTextRange {
  insert: string;
}

const byPlace = (a: ts.ReadonlyTextRange, b: ts.ReadonlyTextRange): number =>
  a.pos - b.pos || a.end - b.end;

function applyEdits(text: string, edits: Edit[]): string {
  let edited = "";
  let copiedTo = 0;
  for (const { pos, end, insert } of edits.toSorted(byPlace)) {
    edited += text.slice(copiedTo, pos) + insert;
    copiedTo = end;
  }
  return edited + text.slice(copiedTo);
}

export interface Slimmer {
  /** The file's text without what nothing reaches, with marks for doc comments, and with variances. */
  slim(file: ts.SourceFile, path: string): string;
  /** Keeps later comments apart from earlier ones, so that a volume serves one pack alone. */
  closeVolume(): void;
  /** The comments taken out so far. */
  volumes: CommentVolume[];
}

export function createSlimmer(program: ts.Program): Slimmer {
  const unreachedIn = findUnreached(program);
  const variancesOf = findVariances(program);
  const volumes: CommentVolume[] = [];
  let room = 0;

  function slim(file: ts.SourceFile, path: string): string {
    if (room <= 0) {
      volumes.push({});
      room = volumeSize;
    }
    // The first statement's range holds the file's `/// <reference>` lines, so it stays.
    const cut = new Set(unreachedIn(file).filter(({ pos }) => pos > 0));
    const kept = file.statements.filter((statement) => !cut.has(statement));
    // A comment can belong to two nodes that start at the same place.
    const docs = [
      ...new Map(kept.flatMap((each) => docCommentsIn(each)).map((doc) => [doc.pos, doc])).values(),
    ].sort(byPlace);
    const edits: Edit[] = [
      ...[...cut].map(({ pos, end }) => ({ pos, end, insert: "" })),
      ...docs.map(({ pos, end, tags }) => ({
        pos,
        end,
        insert: markFor(volumes.length - 1, tags?.some(ts.isJSDocDeprecatedTag) ?? false),
      })),
      ...kept
        .flatMap((each) => variancesOf(each) ?? [])
        .map(({ pos, variances }) => ({ pos, end: pos, insert: varianceNote(variances) })),
    ];
    const comments = docs.map(({ pos, end }) => file.text.slice(pos, end));
    room -= comments.join("").length;
    if (comments.length > 0) volumes.at(-1)![path] = comments;
    return applyEdits(file.text, edits);
  }

  return { slim, volumes, closeVolume: () => void (room = 0) };
}
