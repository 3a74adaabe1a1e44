import type { Playground, Section } from "workshop/playground";
import { pretty, readJson, samplesOf } from "./playground/form.ts";
import {
  READ,
  showClassification,
  ticketFields,
  ticketOf,
  ticketSamples,
} from "./playground/tickets.ts";
import { classify, parseTicket } from "./src/tickets/contracts.ts";

function* parseAndClassify(raw: unknown): Iterable<Section> {
  yield { title: "Parsed ticket", json: parseTicket(raw) };
  yield showClassification(classify(raw));
}

const untidy = pretty({ id: " T-1 ", message: ` ${READ} `, isAdmin: true });

export default (): Playground => ({
  views: [
    {
      kind: "form",
      title: "Ticket",
      intro: "Type a ticket, and see what your code makes of it.",
      form: {
        fields: ticketFields,
        samples: [
          ...ticketSamples,
          ...samplesOf("message", {
            Unchanged: "Is my billing date unchanged?",
            "A missed write": "Please close my account",
          }),
          { label: "A blank id", values: { id: " " } },
        ],
        submit: "Classify",
      },
      run: (values) => parseAndClassify(ticketOf(values)),
    },
    {
      kind: "form",
      title: "Raw JSON",
      intro: "A request can hold any JSON at all, whatever your types say.",
      form: {
        fields: [
          { name: "json", label: "JSON", value: untidy, lines: 5, code: true },
        ],
        samples: samplesOf("json", {
          "An extra key": untidy,
          "A number for an id": pretty({ id: 7, message: READ }),
          "No message": pretty({ id: "T-1" }),
          null: "null",
        }),
        submit: "Classify",
      },
      run: ({ json }) => parseAndClassify(readJson(json)),
    },
  ],
});
