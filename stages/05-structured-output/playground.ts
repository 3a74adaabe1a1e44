import type { Playground, PlaygroundContext } from "workshop/playground";
import { menu, samplesOf } from "./playground/form.ts";
import { liveModel, servicesFor } from "./playground/live.ts";
import { complaintField, MEETING, WIFI } from "./playground/memes.ts";
import {
  type Mischief,
  onlyOnce,
  spoil,
  watchModelCalls,
} from "./playground/model-calls.ts";
import { stored } from "./playground/storage.ts";
import { createExtractWorkflow } from "./src/memes/extract.ts";

const tooIntense = spoil("intensity", () => 11);

const MISCHIEF: Record<string, () => Mischief> = {
  invalidOnce: () => onlyOnce(tooIntense),
  invalid: () => tooIntense,
  refusal: () => onlyOnce(() => ({ refusal: "I cannot help with that." })),
  empty: () => onlyOnce(() => ({ text: "" })),
};

const replies = menu("replies", "First replies", {
  normal: "normal",
  invalidOnce: "one invalid reply",
  invalid: "always invalid",
  refusal: "a refusal",
  empty: "an empty reply",
});

export default (context: PlaygroundContext): Playground => {
  const calls = watchModelCalls(context);
  return {
    live: liveModel,
    views: [
      {
        kind: "workflow",
        title: "Workflow",
        intro: "Turn a complaint into typed data, even from a bad reply.",
        form: {
          fields: [
            complaintField,
            ...(context.settings.LIVE_MODEL ? [] : [replies]),
          ],
          samples: samplesOf("complaint", {
            "Wi-Fi": WIFI,
            "A meeting": MEETING,
            French: "Le wifi est nul",
            Empty: "",
          }),
          submit: "Analyse",
        },
        open() {
          const { models } = servicesFor(context, calls);
          return stored(createExtractWorkflow(models.cheap));
        },
        beforeMove: calls.begin,
        input({ complaint, replies = "" }) {
          calls.disturb(MISCHIEF[replies]?.());
          return { complaint };
        },
        *report({ id, status, result }) {
          if (status === "success") yield { title: "Result", json: result };
          yield* calls.show(id);
        },
      },
    ],
  };
};
