import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { parseEnv } from "node:util";
import { type Finding, ok, problem, warning } from "./finding.ts";

export type Settings = Record<string, string | undefined>;

/** Lines are named by number, since a mistyped line may be a secret from end to end. */
function checkLines(text: string, known: string[]): Finding[] {
  const seen = new Set<string>();
  // A value such as anthropic/claude-haiku-5-5 needs settings such as ANTHROPIC_API_KEY.
  const providers = [...text.matchAll(/^\w+\s*=\s*["']?([\w-]+)\//gm)].map(
    ([, provider = ""]) => `${provider.toUpperCase().replaceAll("-", "_")}_`,
  );
  return text.split(/\r?\n/).flatMap((line, index) => {
    if (/^\s*(#|$)/.test(line)) return [];
    const at = `Line ${index + 1} of .env`;
    const [, name, value = ""] = /^\s*(?:export )?(\w+)\s*=\s*(.*)$/.exec(line) ?? [];
    if (!name) return [warning(`${at} is not of the form NAME=value.`)];
    if (!known.includes(name) && !providers.some((prefix) => name.startsWith(prefix))) {
      return [warning(`${at} sets a name that is not in .env.example. Check its spelling.`)];
    }
    if (seen.has(name)) return [warning(`${at} sets ${name} again. The last one counts.`)];
    seen.add(name);
    if (!/^[^"'`#][^#]*(?<!\s)#/.test(value)) return [];
    return [problem(`${at} cuts ${name} short at a #. Put quotes round the value.`)];
  });
}

function checkIgnored(folder: string): Finding[] {
  const file = join(folder, ".gitignore");
  const rules = existsSync(file) ? readFileSync(file, "utf8") : "";
  if (/^(\/|\*|\*\*\/)?\.env\*?\s*$/m.test(rules)) return [];
  return [warning("This folder's .gitignore does not list .env. Add it before you commit.")];
}

/** The settings that a program in this folder would get, and what is wrong with their file. */
export function checkEnvFile(
  folder: string,
  example: string,
  shell: Settings,
): { settings: Settings; findings: Finding[] } {
  const file = join(folder, ".env");
  const without = (finding: Finding) => ({ settings: shell, findings: [finding] });
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) {
    return existsSync(`${file}.txt`)
      ? without(problem("There is a .env.txt, which nothing reads. Rename it to .env."))
      : without(ok("There is no .env, and offline work needs none."));
  }
  const text = new TextDecoder().decode(readFileSync(file));
  if (text.includes("\0")) return without(problem(".env is not UTF-8. Save it as UTF-8."));
  // Node would read all of its lines as one.
  if (/\r(?!\n|$)/.test(text)) {
    return without(problem(".env ends its lines with CR alone. Save it with LF or CRLF."));
  }

  const known = [...example.matchAll(/^(?:# )?([A-Z_]+)=/gm)].map(([, name = ""]) => name);
  const saved = parseEnv(text);
  const overridden = known
    .filter((name) => name in saved && (shell[name] ?? saved[name]) !== saved[name])
    .map((name) => warning(`${name} is also set in your shell, whose value wins over .env.`));
  const findings = [...checkLines(text, known), ...overridden, ...checkIgnored(folder)];
  return {
    settings: { ...saved, ...shell },
    findings: findings[0] ? findings : [ok(".env is well formed, and Git ignores it.")],
  };
}
