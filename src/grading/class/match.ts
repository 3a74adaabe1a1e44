import { archiveEnding, limits } from "../hand-in/entry.ts";
import type { Upload } from "./download.ts";
import { commonPrefix, findPrefix, type Naming, type Platform } from "./platforms.ts";
import { idKey, nameKey, type Student } from "./roster.ts";

/** An upload, and whose it is. */
export interface Item {
  upload: Upload;
  naming?: Naming;
  id: string;
  name: string;
  student?: Student;
}

export const stemOf = (name: string): string => name.replace(archiveEnding, "");

/** Finds the one student with a key. Where two have it, it finds neither. */
function indexBy(
  students: Student[],
  keysOf: (student: Student) => (string | undefined)[],
  normalise: (key: string) => string,
): (key: string) => Student | undefined {
  const index = new Map<string, Student | undefined>();
  for (const student of students) {
    for (const key of new Set(keysOf(student).flatMap((text) => (text ? normalise(text) : [])))) {
      index.set(key, index.has(key) ? undefined : student);
    }
  }
  return (key) => index.get(normalise(key));
}

/** Takes the assignment's title off Blackboard's ids, and the real names from its receipts. */
export async function readReceipts(
  items: Item[],
  students: Student[],
  known?: string,
): Promise<string> {
  const names = new Map<string, string>();
  for (const { upload } of items.filter(({ naming }) => !naming?.original)) {
    const [receipt] = upload.list().filter(({ size }) => size <= limits.fileBytes);
    const text = new TextDecoder().decode(await receipt?.read?.().catch(() => undefined));
    const [, name, login] = /^[^:\n]{1,30}: (.{1,200}) \((.{1,100})\)\r?\n/.exec(text) ?? [];
    if (name && login) names.set(idKey(login), name);
  }
  const logins = new Set([...names.keys(), ...students.map((s) => idKey(s.ids.Blackboard ?? ""))]);
  const ids = items.map(({ id }) => id);
  const prefix =
    (known && ids.every((id) => id.startsWith(`${known}_`)) && `${known}_`) ||
    findPrefix(ids, "_", (text) => logins.has(idKey(text))) ||
    commonPrefix(ids, "_");
  for (const item of items.filter(({ id }) => id.startsWith(prefix))) {
    item.id = item.id.slice(prefix.length);
    item.name = names.get(idKey(item.id)) ?? item.id;
  }
  return prefix.slice(0, -1);
}

export function matchNamed(items: Item[], students: Student[], platform: Platform): void {
  const byId = indexBy(students, ({ ids }) => [ids[platform]], idKey);
  const byAlias = indexBy(students, ({ aliases }) => aliases, idKey);
  const byFullName = indexBy(students, ({ name }) => [name], nameKey);
  const hasIds = students.some(({ ids }) => ids[platform]);
  const groups = new Set(students.map(({ group }) => group));
  const namesakes = Map.groupBy(items, ({ name }) => nameKey(name));
  for (const item of items) {
    if (platform !== "Moodle") {
      item.student = hasIds ? byId(item.id) : byAlias(item.id);
    } else if (hasIds) {
      // A group's folder has the group's number, which may also be some participant's.
      item.student = groups.has(item.name) ? undefined : byId(item.id);
    } else if (namesakes.get(nameKey(item.name))?.every(({ id }) => id === item.id)) {
      // Moodle's number is in no list but the assignment's own worksheet.
      item.student = byFullName(item.name);
    }
  }
}

/** Matches folders that are named by an id, a login or a name, perhaps after a title. */
export function matchPlain(items: Item[], students: Student[], known?: string): string | undefined {
  const byId = indexBy(students, ({ id }) => [id], idKey);
  const byAlias = indexBy(students, ({ aliases }) => aliases, idKey);
  const byFullName = indexBy(students, ({ name }) => [name], nameKey);
  const byLogin = (text: string): Student | undefined => byId(text) ?? byAlias(text);
  const stems = items.map(({ upload }) => stemOf(upload.name));
  const prefix =
    known && stems.some((stem) => stem.startsWith(`${known}-`))
      ? `${known}-`
      : findPrefix(stems, "-", (text) => byLogin(text) !== undefined);
  for (const item of items) {
    const stem = stemOf(item.upload.name);
    const login = prefix && stem.startsWith(prefix) ? stem.slice(prefix.length) : stem;
    item.student = byLogin(login) ?? byFullName(stem);
  }
  return prefix?.slice(0, -1) || undefined;
}
