import { messageOf } from "./words.ts";

/** Opens a header button's dialog, or says why not. Plain DOM, since little else may have loaded. */
export async function openOrAlert(open: () => Promise<void>): Promise<void> {
  document.querySelector(".header-alert")?.remove();
  try {
    await open();
  } catch (error) {
    const alert = document.createElement("p");
    alert.className = "header-alert notice bad";
    alert.role = "alert";
    alert.textContent = messageOf(error);
    document.querySelector(".header-alert")?.remove();
    document.querySelector(".site-header")?.append(alert);
    for (const type of ["click", "keydown"]) {
      addEventListener(type, () => alert.remove(), { once: true });
    }
  }
}
