export const platforms = ["Canvas", "Moodle", "Blackboard", "GitHub Classroom"] as const;

export type Platform = (typeof platforms)[number];

/** What a platform's name for a file or a folder says of it. */
export interface Naming {
  /** Blackboard's still has the assignment's title in front. */
  id: string;
  name: string;
  /** The name that the learner gave the file. Absent for the platform's own receipt. */
  original?: string;
  late?: boolean;
  /** The platform's number for the file. */
  upload?: number;
  /** When the attempt was made, as YYYY-MM-DD hh:mm:ss. */
  at?: string;
}

/** doejane_LATE_1001_5001_work.zip, wuli_1005_link.html, or anon_k3Xp9_5002_work.zip. */
function canvas(text: string): Naming | undefined {
  const [, name, late, user, anonymous, upload, original, page] =
    /^(?:([^\p{Lu}\s.-]*?)_)??(LATE_)?(?:(\d+)|anon_(\w{5}))_(?:([1-9]\d*)_(.+)|((?:link|text)\.html))$/u.exec(
      text,
    ) ?? [];
  const id = user ?? anonymous;
  if (!id || (user && name === undefined)) return undefined;
  const file = { original: original ?? page, upload: Number(upload ?? 0) };
  return { id, name: name || id, late: Boolean(late), ...file };
}

/** Stands for the name of a folder that Moodle made. */
export const moodleFolder = "files";

/** A folder "Di Oh_126_assignsubmission_file", with or without a last "_", or a file so prefixed. */
function moodle(text: string): Naming | undefined {
  const [, name, id, original] =
    /^(.+?)_(\d+)_assignsubmission_[a-z\d]+(?:_(.*))?$/.exec(text) ?? [];
  return name && id ? { id, name, original: original || moodleFolder } : undefined;
}

/** HW1_jdoe_attempt_2027-01-03-21-00-00_work.zip, or the same up to the time with ".txt". */
function blackboard(text: string): Naming | undefined {
  const [, id, day, time, original] =
    /^(.+?_.+?)_attempt_(\d{4}-\d\d-\d\d)-(\d\d-\d\d-\d\d)(?:_(.+)|\.txt)$/.exec(text) ?? [];
  return id ? { id, name: id, original, at: `${day} ${time?.replaceAll("-", ":")}` } : undefined;
}

const readers = { Moodle: moodle, Blackboard: blackboard, Canvas: canvas };

export interface Recognised {
  platform?: Platform;
  /** In the order of the names. */
  namings: (Naming | undefined)[];
}

/** Names such as ana_2027_1_work.zip can look like Canvas's, where an id has only one name. */
function isCanvas(namings: (Naming | undefined)[], expected: boolean): boolean {
  const found = namings.filter((naming) => naming !== undefined);
  const people = new Set(found.map(({ id, name }) => `${id} ${name}`));
  const consistent = people.size === new Set(found.map(({ id }) => id)).size;
  return consistent && (expected || found.length * 2 > namings.length);
}

/** Tells whose naming a download has. GitHub Classroom's shows only against its roster. */
export function recognise(names: string[], expected?: Platform): Recognised {
  for (const [platform, read] of Object.entries(readers)) {
    const namings = names.map((name) => read(name));
    if (!namings.some(Boolean)) continue;
    if (read === canvas && !isCanvas(namings, expected === "Canvas")) continue;
    return { platform: platform as Platform, namings };
  }
  return { namings: [] };
}

/**
 * The title that Blackboard and GitHub Classroom put before each login, with its separator. Titles
 * and logins may hold the separator too, so it is the start that leaves the most known logins.
 * Gives nothing when two starts do equally well.
 */
export function findPrefix(
  names: string[],
  separator: string,
  isLogin: (text: string) => boolean,
): string | undefined {
  const fitting = [...new Set(names)].flatMap((name) => {
    const words = name.split(separator);
    return words
      .map((_, at) => name.slice(0, name.length - words.slice(at).join(separator).length))
      .filter((prefix) => isLogin(name.slice(prefix.length)));
  });
  const [best, next] = [...Map.groupBy(fitting, (prefix) => prefix).values()].sort(
    (a, b) => b.length - a.length,
  );
  return best?.length === next?.length ? undefined : best?.[0];
}

/** The longest start, up to a separator, that all the names share. */
export function commonPrefix(names: string[], separator: string): string {
  const words = names[0]?.split(separator) ?? [];
  const starts = words.map((_, at) => words.slice(0, at).join(separator) + separator);
  return starts.findLast((start) => names.every((name) => name.startsWith(start))) ?? "";
}
