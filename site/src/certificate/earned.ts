// A certificate is kept with the code that earned it, and apart from the name, which can change.
import type { Files } from "#engine/course";
import { type Certified, certificatePage } from "#engine/certificate";
import { hashFiles } from "#engine/judging";
import { editedFiles } from "../saves/files.ts";
import type { EarnedCertificate } from "../saves/format.ts";
import { saves } from "../saves/store.ts";

/** It replaces only one for the same parts, so a later edit cannot cost a part that was earned. */
export function keepCertificate(certified: Certified, edited: Files): void {
  const name = certified.parts?.map(({ number }) => number).join() ?? "";
  saves.set("certificate", name, { ...certified, at: Date.now(), files: edited });
}

function covers(one: EarnedCertificate, other: EarnedCertificate): boolean {
  return other.stages.every(({ id }) => one.stages.some((stage) => stage.id === id));
}

/** The newest first, without those that a newer one covers. */
export function earnedCertificates(): EarnedCertificate[] {
  const kept = saves.list("certificate").map(([, earned]) => earned);
  return kept
    .sort((a, b) => b.at - a.at)
    .filter((earned, index) => !kept.slice(0, index).some((newer) => covers(newer, earned)));
}

export function isOfCurrentCode({ files }: EarnedCertificate): boolean {
  return hashFiles(editedFiles()) === hashFiles(files);
}

export function renderCertificate(earned: EarnedCertificate, name: string): string {
  return certificatePage(earned, { name, date: new Date(earned.at) });
}
