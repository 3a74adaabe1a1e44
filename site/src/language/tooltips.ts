import type { Description, Problem } from "./answers.ts";

function element(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

/** Comments are wrapped for an editor's width, and mark code with backticks. */
function prose(text: string): HTMLElement[] {
  return text.split(/```\w*\n?/).map((block, index) => {
    if (index % 2 === 1) return element("pre", "", block.trimEnd());
    const pieces = block
      .trim()
      .replace(/(?<!\n)\n(?![\n*-])/g, " ")
      .split("`");
    return element(
      "p",
      "",
      ...pieces.map((piece, at) => (at % 2 ? element("code", "", piece) : piece)),
    );
  });
}

export function drawDescription({ signature, documentation }: Description): HTMLElement {
  const parts = signature.map(({ text, kind }) => element("span", `type-${kind}`, text));
  return element("div", "type-tip", element("pre", "", ...parts), ...prose(documentation));
}

export function drawProblem({ message, context }: Problem): HTMLElement {
  return element("span", "type-problem", element("b", "", message), element("span", "", context));
}
