import type { JSX } from "preact";
import type { Shape, ShownRequest } from "#engine/playground";

type Message = ShownRequest["messages"][number];

function speakerOf({ role, name }: Message): string {
  if (role === "tool") return `Result of ${name}`;
  return role === "user" ? "User" : "You, earlier";
}

function ruleOf({ toolChoice }: ShownRequest): string {
  if (typeof toolChoice === "object") return `you must call ${toolChoice.name}`;
  return { auto: "you may call one", required: "you must call one", none: "you may call none" }[
    toolChoice
  ];
}

const fieldPerLine = (schema: Shape): string =>
  JSON.stringify(schema, null, 2).replace(/\n {5,}|\n {4}(?=})/g, " ");

// Not `Code`, which cuts a long text short.
const Verbatim = ({ text }: { text: string }): JSX.Element => <pre class="turn-text">{text}</pre>;

/** Every word of a request, with nothing added but labels. */
export function RequestView({ request }: { request: ShownRequest }): JSX.Element {
  const { instructions, tools, schema, messages } = request;
  return (
    <>
      {instructions && (
        <div>
          <p class="eyebrow">Instructions</p>
          <Verbatim text={instructions} />
        </div>
      )}
      {tools.length > 0 && (
        <div>
          <p class="eyebrow">Tools: {ruleOf(request)}</p>
          {tools.map(({ name, description, parameters }) => (
            <details>
              <summary>
                <code>{name}</code> {description}
              </summary>
              <Verbatim text={JSON.stringify(parameters, null, 2)} />
            </details>
          ))}
        </div>
      )}
      {schema && (
        <div>
          <p class="eyebrow">Your reply must fit this schema</p>
          <Verbatim text={fieldPerLine(schema)} />
        </div>
      )}
      {messages.map((message) => (
        <div data-role={message.role}>
          <p class="eyebrow">{speakerOf(message)}</p>
          {message.text && <Verbatim text={message.text} />}
          {message.toolCalls?.map((call) => (
            <Verbatim text={`${call.name}(${JSON.stringify(call.arguments)})`} />
          ))}
        </div>
      ))}
    </>
  );
}
