import { archiveEnding, type Entry } from "../hand-in/entry.ts";
import type { Upload } from "./download.ts";
import { type Item, matchNamed, matchPlain, readReceipts, stemOf } from "./match.ts";
import { byName } from "./order.ts";
import { moodleFolder, type Platform, recognise } from "./platforms.ts";
import type { Student } from "./roster.ts";

/** Files that were handed in together. */
export interface Attempt {
  uploads: string[];
  at?: string;
  list(): Entry[];
}

/** One person's hand-in. */
export interface Member {
  id: string;
  name: string;
  uploads: string[];
  /** The earliest first. */
  attempts: Attempt[];
  /** Its files have a platform's names. */
  named: boolean;
  unmatched?: boolean;
  late?: boolean;
  order?: string;
  participant?: string;
}

export interface Members {
  members: Member[];
  platform?: Platform;
  assignment?: string;
  skipped: string[];
}

function toAttempt(items: Item[]): Attempt {
  // Moodle's folders are its own, but any others that one person has are separate copies.
  const separate =
    items.length > 1 && !items.every(({ naming }) => naming?.original === moodleFolder);
  const entriesOf = ({ upload, naming }: Item): Entry[] => {
    const top = naming ? naming.original : upload.name;
    if (top === undefined) return [];
    return upload.list().map((entry) => ({
      ...entry,
      upload: naming?.upload,
      path: upload.isFolder ? (separate ? `${top}/` : "") + entry.path : top,
    }));
  };
  return {
    uploads: items.map(({ upload }) => upload.name),
    at: items[0]?.naming?.at,
    list: () => items.flatMap(entriesOf),
  };
}

function toMember(items: Item[], platform: Platform | undefined, hasRoster: boolean): Member {
  const { id, name, student, naming } = items.find((item) => item.naming) ?? (items[0] as Item);
  // Something that a grader put among Blackboard's attempts has no time, and counts as the latest.
  const attempts = [...Map.groupBy(items, (item) => item.naming?.at ?? "~")]
    .sort(([left], [right]) => (left < right ? -1 : 1))
    .map(([, together]) => toAttempt(together));
  const latestUpload = Math.max(...items.map((item) => item.naming?.upload ?? 0));
  return {
    id: student?.id ?? id,
    name: student?.name ?? name,
    uploads: items.map(({ upload }) => upload.name),
    attempts,
    named: naming !== undefined,
    unmatched: (hasRoster && !student) || undefined,
    late: items.some((item) => item.naming?.late) || naming?.late,
    order: latestUpload > 0 ? String(latestUpload).padStart(20, "0") : attempts.at(-1)?.at,
    participant: platform === "Moodle" && naming ? `${name.replaceAll("_", " ")}_${id}` : undefined,
  };
}

/** Sorts a download into one hand-in for each person, and finds each on the roster. */
export async function findMembers(
  uploads: Upload[],
  students: Student[] | undefined,
  knownAssignment?: string,
): Promise<Members> {
  const expected = students?.some(({ ids }) => ids.Canvas) ? "Canvas" : undefined;
  const { platform, namings } = recognise(
    uploads.map(({ name }) => name),
    expected,
  );
  const isHandIn = (upload: Upload, at: number): boolean =>
    upload.isFolder || archiveEnding.test(upload.name) || namings[at] !== undefined;
  const namesakes = Map.groupBy(uploads.filter(isHandIn), ({ name }) => stemOf(name));
  const items = uploads.flatMap((upload, at): Item[] => {
    if (!isHandIn(upload, at)) return [];
    const stem = stemOf(upload.name);
    const own = namesakes.get(stem)?.length === 1 ? stem : upload.name;
    const naming = namings[at];
    return [{ upload, naming, id: naming?.id ?? own, name: naming?.name ?? own }];
  });

  const named = items.filter(({ naming }) => naming);
  const plain = items.filter(({ naming }) => !naming);
  const title =
    platform === "Blackboard" && (await readReceipts(named, students ?? [], knownAssignment));
  if (platform) matchNamed(named, students ?? [], platform);
  const prefix = matchPlain(plain, students ?? [], knownAssignment);
  // A hand-in that is nobody's must not be taken for the student who happens to have its id.
  const taken = new Set(students?.map(({ id }) => id));
  for (const item of items) if (!item.student && taken.has(item.id)) item.id += " (unmatched)";

  const people = Map.groupBy(items, ({ student, id }) => student?.id ?? id).values();
  const isClassroom = !platform && prefix && students?.some(({ ids }) => ids["GitHub Classroom"]);
  return {
    members: [...people].map((own) => toMember(own, platform, Boolean(students))).sort(byName),
    platform: isClassroom ? "GitHub Classroom" : platform,
    assignment: title || (isClassroom ? prefix : undefined),
    skipped: uploads.filter((upload, at) => !isHandIn(upload, at)).map(({ name }) => name),
  };
}
