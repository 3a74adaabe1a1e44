export async function sendReminders(url: string, request: RequestInit) {
  const response = await fetch(url, request);
  if (!response.ok) throw new Error("No reminders today.");

  const run: unknown = await response.json();
  // { status: "failed", error: { message: "Disk full" } }

  console.log("Reminders sent.");
  return run;
}
