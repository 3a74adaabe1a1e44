import { markup } from "./markup.ts";

export const cohortStyles = markup`
main { max-width: 1180px; margin: 0 auto; padding: 40px 20px 56px; }
h1 { margin: 2px 0 4px; font-size: 34px; line-height: 1.15; letter-spacing: -0.02em; }
h2 { margin: 0; font-size: 19px; letter-spacing: -0.01em; }
h2 + p { margin: 2px 0 14px; }
p { margin: 0; color: var(--muted); font-size: 14px; }
a { color: inherit; text-decoration-color: var(--line); text-underline-offset: 3px; }
a:hover { color: var(--accent); }
.eyebrow { color: var(--accent); font-weight: 650; letter-spacing: 0.1em; text-transform: uppercase; font-size: 12px; }
section, .figures div { background: #fff; border: 1px solid #e6e3ee; border-radius: 14px; padding: 20px 22px; min-width: 0; }
section { margin-top: 16px; }
.figures { display: grid; grid-template-columns: repeat(auto-fit, minmax(150px, 1fr)); gap: 16px; margin: 24px 0 0; }
dt { color: var(--muted); font-size: 13px; }
dd { margin: 0; font-size: 32px; font-weight: 650; letter-spacing: -0.02em; }
dd small { color: var(--muted); font-size: 15px; font-weight: 400; letter-spacing: 0; }
.pair { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(420px, 100%), 1fr)); gap: 0 16px; }
.warning { border-color: #ecc98a; background: #fffbf2; }
ul { margin: 0; padding: 0; list-style: none; font-size: 14px; overflow-wrap: anywhere; }
li { padding: 8px 0; border-top: 1px solid #0000000f; }
li span { color: var(--muted); }
.line { display: flex; justify-content: space-between; gap: 16px; color: inherit; }
.line > :last-child { flex: none; font-variant-numeric: tabular-nums; }
.bar { display: block; height: 6px; margin-top: 5px; border-radius: 3px; background: #efedf5; overflow: hidden; }
.bar i { display: block; height: 100%; background: #2e9464; }
.bar.bad i { background: #d8574b; }
table { width: 100%; border-spacing: 3px; font-size: 14px; font-variant-numeric: tabular-nums; }
thead th { position: sticky; top: 0; padding: 6px; background: #fff; color: var(--muted); font-weight: 600; }
th:first-child { text-align: left; padding-left: 0; }
tbody th { min-width: 130px; width: 34%; font-weight: 500; overflow-wrap: anywhere; }
td { min-width: 48px; padding: 5px 6px; text-align: center; white-space: nowrap; }
td, .key b { border-radius: 6px; }
.key { display: flex; flex-wrap: wrap; gap: 6px; margin: 8px 0 10px; }
.key b { padding: 2px 9px; font-size: 12px; font-weight: 500; }
.total { font-weight: 650; }
.passed { background: #d3f0df; color: #10502f; }
.failed { background: #fdeec8; color: #684700; }
.error { background: #fbdcd8; color: #8c2018; }
.reference { background: #e6e0ff; color: #3f27b5; }
.untouched { background: #f4f3f8; color: var(--muted); }
.pending { background: #e3edf7; color: #1d4468; }
.overridden { background: #d5eff2; color: #0d4d55; }
tbody small { margin-left: 4px; color: var(--muted); font-weight: 400; }
footer { margin-top: 20px; }
@media (max-width: 900px) { .scroll { overflow-x: auto; } }
@media print { body { background: none; } main { padding: 0; } tr, li { break-inside: avoid; } }`;
