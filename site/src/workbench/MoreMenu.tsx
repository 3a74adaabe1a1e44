import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Icon } from "../components/Icon.tsx";

export function MoreMenu({ items }: { items: [label: string, act: () => unknown][] }): JSX.Element {
  const menu = useRef<HTMLDetailsElement>(null);

  useEffect(() => {
    function closeFromOutside({ target }: Event): void {
      if (!menu.current?.contains(target as Node)) menu.current?.removeAttribute("open");
    }
    const listening = new AbortController();
    addEventListener("pointerdown", closeFromOutside, { signal: listening.signal });
    addEventListener("focusin", closeFromOutside, { signal: listening.signal });
    return () => listening.abort();
  }, []);

  function close(): void {
    menu.current?.removeAttribute("open");
    menu.current?.querySelector("summary")?.focus();
  }

  return (
    <details ref={menu} class="menu" onKeyDown={({ key }) => key === "Escape" && close()}>
      <summary class="button quiet small">
        More
        <Icon name="more" />
      </summary>
      <div onClickCapture={close}>
        {items.map(([label, act]) => (
          <button key={label} class="button quiet" onClick={act}>
            {label}
          </button>
        ))}
      </div>
    </details>
  );
}
