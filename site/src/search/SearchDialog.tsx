import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Dialog } from "../components/Dialog.tsx";
import { showDialog } from "../components/show-dialog.tsx";
import { messageOf, plural } from "../lib/words.ts";
import { find, type FoundPage } from "./find.ts";

type Outcome = { query: string; pages: FoundPage[] } | { problem: string } | undefined;

const typingPauseMs = 120;

/** Searches again whenever the query or the count of attempts changes. */
function useSearch(query: string, attempts: number): Outcome {
  const [outcome, setOutcome] = useState<Outcome>();
  useEffect(() => {
    if (!query) return setOutcome(undefined);
    let current = true;
    const pause = setTimeout(async () => {
      const next = await find(query).then(
        (pages) => ({ query, pages }),
        (error: unknown) => ({ problem: messageOf(error) }),
      );
      if (current) setOutcome(next);
    }, typingPauseMs);
    return () => {
      current = false;
      clearTimeout(pause);
    };
  }, [query, attempts]);
  return outcome;
}

function summarise(query: string, outcome: Outcome): string {
  if (!query) return "Search the lessons and the reference. Hints are left out.";
  if (!outcome) return "Searching…";
  if ("problem" in outcome) return outcome.problem;
  if (outcome.pages.length === 0) return `Nothing matches “${outcome.query}”.`;
  return `Found on ${plural(outcome.pages.length, "page")}. The arrow keys move through them.`;
}

function PageResults({ page, onChoose }: { page: FoundPage; onChoose(): void }): JSX.Element {
  return (
    <li>
      <h3>{page.title}</h3>
      {page.sections.map(({ title, url, excerpt }) => (
        <a key={url} href={url} onClick={onChoose}>
          <b>{title === page.title ? "Introduction" : title}</b>
          <span dangerouslySetInnerHTML={{ __html: excerpt }} />
        </a>
      ))}
    </li>
  );
}

function SearchDialog({ onClose }: { onClose(): void }): JSX.Element {
  const [text, setText] = useState("");
  const query = text.trim();
  const [attempts, setAttempts] = useState(0);
  const outcome = useSearch(query, attempts);
  const found = outcome && "pages" in outcome ? outcome : undefined;
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => field.current?.focus(), []);

  function tryAgain(): void {
    setAttempts(attempts + 1);
    field.current?.focus();
  }

  function onKeyDown(event: JSX.TargetedKeyboardEvent<HTMLElement>): void {
    const stops = [...event.currentTarget.querySelectorAll<HTMLElement>("input, a, button")];
    const at = stops.indexOf(event.target as HTMLElement);
    if (event.isComposing) return;
    if (event.key === "ArrowDown") stops[(at + 1) % stops.length]?.focus();
    else if (event.key === "ArrowUp") stops.at(at - 1)?.focus();
    else if (event.key === "Enter" && at === 0 && (!found || found.query === query))
      stops[1]?.click();
    // A search field would take the first Escape to empty itself.
    else if (event.key === "Escape") onClose();
    else return;
    event.preventDefault();
  }

  return (
    <Dialog title="Search" onClose={onClose}>
      <div class="search stack" role="search" onKeyDown={onKeyDown}>
        <input
          ref={field}
          class="field"
          type="search"
          aria-label="Search the course"
          autofocus
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
        <p class="muted" aria-live="polite">
          {summarise(query, outcome)}
        </p>
        {outcome && !found && (
          <p>
            <button class="button" onClick={tryAgain}>
              Try again
            </button>
          </p>
        )}
        <ul class="plain-list">
          {found?.pages.map((page) => (
            <PageResults key={page.title} page={page} onChoose={onClose} />
          ))}
        </ul>
      </div>
    </Dialog>
  );
}

export const openSearch = (): void => showDialog(SearchDialog);
