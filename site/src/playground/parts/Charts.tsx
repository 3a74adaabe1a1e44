import type { JSX } from "preact";
import type { ScoreChart, Span } from "#engine/playground";
import { milliseconds, textOf } from "./format.ts";

const percent = (share: number): string => `${Math.min(Math.max(share, 0), 1) * 100}%`;

function cost({ costUsd }: Span): string {
  if (costUsd === null) return "unknown";
  return costUsd ? `$${Number(costUsd).toFixed(6)}` : "–";
}

export function Timeline({ spans }: { spans: Span[] }): JSX.Element {
  const total = Math.max(1, ...spans.map(({ startMs, durationMs }) => startMs + durationMs));
  return (
    <table class="pg-table pg-timeline">
      <thead>
        <tr>
          <th>Call</th>
          <th>Time</th>
          <th>Tokens in / out</th>
          <th>Cost</th>
        </tr>
      </thead>
      <tbody>
        {spans.map((span) => (
          <tr data-kind={span.failed ? "failed" : span.kind}>
            <td>
              {textOf(span.name)} <small>{span.failed ? `${span.kind}, failed` : span.kind}</small>
              <span class="pg-track">
                <span
                  style={{
                    marginLeft: percent(span.startMs / total),
                    width: percent(span.durationMs / total),
                  }}
                />
              </span>
            </td>
            <td>{milliseconds(span.durationMs)}</td>
            <td>{span.inputTokens ? `${span.inputTokens} / ${span.outputTokens}` : "–"}</td>
            <td>{cost(span)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Bars from 0 to 1. It is a table, so that it reads as well without its colours. */
export function Chart({ chart: { series, rows } }: { chart: ScoreChart }): JSX.Element {
  return (
    <table class="pg-table pg-chart">
      <thead>
        <tr>
          <th>Score</th>
          {series.map((name) => (
            <th>{textOf(name)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ label, values }) => (
          <tr>
            <th scope="row">{label}</th>
            {values.map((value) => (
              <td>
                {typeof value === "number" ? (
                  <span class="pg-score">
                    <span class="pg-track">
                      <span style={{ width: percent(value) }} />
                    </span>
                    {value.toFixed(2)}
                  </span>
                ) : (
                  <span class="muted">not scored</span>
                )}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
