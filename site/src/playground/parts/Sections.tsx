import type { ComponentChildren, JSX } from "preact";
import type { Section } from "#engine/playground";
import { Icon } from "../../components/Icon.tsx";
import { download } from "../../lib/download.ts";
import type { Controller } from "../model/controller.ts";
import { Button } from "./Button.tsx";
import { Chart, Timeline } from "./Charts.tsx";
import { Code, Json } from "./Code.tsx";
import { textOf } from "./format.ts";
import { useInSight } from "./in-sight.ts";
import { Picture } from "./Picture.tsx";

interface CardProps {
  title: string;
  badge?: { text: string; tone?: string };
  look?: string;
  /** It must not be missed, so it scrolls into sight. */
  urgent?: boolean;
  onClose?(): void;
  children: ComponentChildren;
}

export function Card(props: CardProps): JSX.Element {
  const { title, badge, look = "", urgent, onClose, children } = props;
  const card = useInSight(urgent);
  return (
    <div ref={card} class={`pg-card ${look}`} role="group" aria-label={title}>
      <div class="row">
        <h3>{title}</h3>
        {badge && <span class={`chip ${badge.tone ?? ""}`}>{textOf(badge.text)}</span>}
        {onClose && (
          <button class="button quiet small pg-close" aria-label="Close" onClick={onClose}>
            <Icon name="cross" />
          </button>
        )}
      </div>
      {children}
    </div>
  );
}

export function Fold({
  label,
  children,
}: {
  label: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <details class="pg-fold">
      <summary>{label}</summary>
      {children}
    </details>
  );
}

/** A date or a price is hard to read across two lines. */
function Cell({ text }: { text: string }): JSX.Element {
  return <td class={text.length <= 10 ? "short" : ""}>{text}</td>;
}

function Table({ rows }: { rows: NonNullable<Section["table"]> }): JSX.Element {
  const headings = Object.keys(rows[0] ?? {});
  return (
    <table class="pg-table">
      <thead>
        <tr>
          {headings.map((heading) => (
            <th>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr>
            {headings.map((heading) => (
              <Cell text={textOf(row[heading])} />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Body({ section }: { section: Section }): JSX.Element {
  const { title, text, table, picture, spans, chart, html, folded } = section;
  const facts = Object.entries(section.facts ?? {});
  return (
    <>
      {text && <p class="pg-text">{textOf(text)}</p>}
      {facts.length > 0 && (
        <dl class="pg-facts">
          {facts.map(([name, value]) => (
            <>
              <dt>{name}</dt>
              <dd>{textOf(value)}</dd>
            </>
          ))}
        </dl>
      )}

      {picture && <Picture picture={picture} alt={picture.alt} />}
      {spans && <Timeline spans={spans} />}
      {chart && <Chart chart={chart} />}
      {table && table.length > 0 && <Table rows={table} />}
      {html && (
        <Fold label="Show the page">
          <iframe class="pg-frame" title={title} sandbox="" srcdoc={html} />
        </Fold>
      )}
      {"json" in section && <Json value={section.json} />}
      {folded?.map(({ label, text }) => (
        <Fold label={label}>
          <Code text={text} />
        </Fold>
      ))}
    </>
  );
}

/** Other cards pair up where there is room. */
const isWide = ({ spans, chart, html, table }: Section): boolean =>
  Boolean(spans ?? chart ?? html) || Object.keys(table?.[0] ?? {}).length > 3;

export function Sections({ controller }: { controller: Controller }): JSX.Element {
  const { sections = [] } = controller.state.value;
  const values = controller.values.value;
  return (
    <>
      {sections.map((section) => {
        const { title, badge, downloads = [], buttons = [] } = section;
        return (
          <Card
            key={title}
            title={title}
            badge={badge}
            look={isWide(section) ? "wide" : ""}
            urgent={badge?.tone === "bad" && !controller.recalled.value}
          >
            <Body section={section} />
            {downloads.length + buttons.length > 0 && (
              <div class="row">
                {downloads.map(({ name, type, text }) => (
                  <Button look="small" onPress={() => download(name, new Blob([text], { type }))}>
                    <Icon name="download" /> {name}
                  </Button>
                ))}
                {buttons.map(({ label, action, data, quiet }) => (
                  <Button
                    key={label}
                    look={quiet ? "small" : "small primary"}
                    waiting={controller.busy.value}
                    onPress={() =>
                      void controller.act({ type: "press", action, data, values, keep: sections })
                    }
                  >
                    {label}
                  </Button>
                ))}
              </div>
            )}
          </Card>
        );
      })}
    </>
  );
}
