// The certificate is kept with the code that earned it, and apart from the name, which can change.
import type { Files } from "#engine/course";
import { certificatePage, type GradeReport } from "#engine/certificate";
import { hashFiles } from "#engine/judging";
import { editedFiles } from "../saves/files.ts";
import type { EarnedCertificate } from "../saves/format.ts";
import { saves } from "../saves/store.ts";

export function keepCertificate(
  { course, seed, codeHash, stages }: GradeReport,
  edited: Files,
): void {
  saves.set("certificate", "latest", {
    at: Date.now(),
    files: edited,
    course,
    seed,
    codeHash,
    stages: stages.map(({ id, title, total }) => ({ id, title, total })),
  });
}

export function earnedCertificate(): EarnedCertificate | undefined {
  return saves.get("certificate", "latest");
}

export function isOfCurrentCode({ files }: EarnedCertificate): boolean {
  return hashFiles(editedFiles()) === hashFiles(files);
}

export function renderCertificate(earned: EarnedCertificate, name: string): string {
  return certificatePage(earned, { name, date: new Date(earned.at) });
}
