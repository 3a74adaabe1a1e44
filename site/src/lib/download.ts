export function download(name: string, contents: Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(contents);
  link.download = name;
  link.click();
  // Safari reads the address only once the learner has allowed the download.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
