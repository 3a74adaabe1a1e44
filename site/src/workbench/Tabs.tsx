import type { ComponentChildren, HTMLAttributes, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";

interface Props {
  /** One word, which names the list. */
  name: string;
  tabs: { key: string; label: ComponentChildren; title?: string }[];
  selected: string;
  onSelect(key: string): void;
}

const tabId = (name: string, key: string): string => `${name}-tab-${encodeURIComponent(key)}`;

/** The attributes of the panel that a tab shows. */
export function tabPanel(name: string, key: string): HTMLAttributes<HTMLDivElement> {
  return { role: "tabpanel", "aria-labelledby": tabId(name, key) };
}

export function Tabs({ name, tabs, selected, onSelect }: Props): JSX.Element {
  const list = useRef<HTMLDivElement>(null);

  useEffect(() => {
    // Not scrollIntoView, which on a phone would move the page too.
    const tab = document.getElementById(tabId(name, selected));
    if (!tab || !list.current) return;
    list.current.scrollLeft = tab.offsetLeft - (list.current.clientWidth - tab.clientWidth) / 2;
  }, [name, selected]);

  function move(event: KeyboardEvent): void {
    const at = tabs.findIndex(({ key }) => key === selected);
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    const tab = to === undefined ? undefined : tabs.at(to % tabs.length);
    if (!tab) return;
    event.preventDefault();
    onSelect(tab.key);
    document.getElementById(tabId(name, tab.key))?.focus();
  }

  return (
    <div ref={list} class="tabs" role="tablist" aria-label={name} onKeyDown={move}>
      {tabs.map(({ key, label, title }) => (
        <button
          key={key}
          id={tabId(name, key)}
          role="tab"
          title={title}
          aria-selected={key === selected}
          tabIndex={key === selected ? 0 : -1}
          onClick={() => onSelect(key)}
        >
          {label}
        </button>
      ))}
    </div>
  );
}
