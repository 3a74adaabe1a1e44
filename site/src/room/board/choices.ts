import { useState } from "preact/hooks";

function recall(key: string): boolean | undefined {
  try {
    const stored = sessionStorage.getItem(key) ?? localStorage.getItem(key);
    if (stored === null) return undefined;
    sessionStorage.setItem(key, stored);
    return stored === "true";
  } catch {
    return undefined;
  }
}

/**
 * A tick box that outlasts a reload. Each window keeps its own answer, so that showing names on
 * the laptop never shows them on the projector. A new window starts with the latest answer.
 */
export function useChoice(name: string): [boolean | undefined, (ticked: boolean) => void] {
  const key = `workshop:board:v1:${name}`;
  const [choice, setChoice] = useState(() => recall(key));

  function choose(ticked: boolean): void {
    setChoice(ticked);
    try {
      for (const storage of [sessionStorage, localStorage]) storage.setItem(key, String(ticked));
    } catch {
      // With storage blocked, the choice lasts for this page.
    }
  }
  return [choice, choose];
}
