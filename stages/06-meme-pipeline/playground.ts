import type { Playground, PlaygroundContext } from "workshop/playground";
import { menu, samplesOf } from "./playground/form.ts";
import { liveModelAndImgflip, servicesFor } from "./playground/live.ts";
import {
  complaintField,
  DEPLOY,
  MEETING,
  showMeme,
  WIFI,
} from "./playground/memes.ts";
import { onlyOnce, spoil, watchModelCalls } from "./playground/model-calls.ts";
import { stored } from "./playground/storage.ts";
import type { Meme } from "./src/memes/shapes.ts";
import { createMemeWorkflow } from "./src/memes/workflow.ts";
import { createImgflipStandIn } from "#workshop/stand-ins/imgflip/index.ts";

const oneTooMany = spoil("captions", (old: string[]) => [...old, "One more"]);

const troubles = menu("trouble", "Trouble", {
  none: "none",
  captions: "wrong caption count once",
  imgflip: "Imgflip is down once",
  limit: "rate limit once",
});

export default (context: PlaygroundContext): Playground => {
  const calls = watchModelCalls(context);
  const { LIVE_MODEL, LIVE_IMGFLIP } = context.settings;
  // Made anew for each move, so that trouble which was never reached ends there.
  let imgflip = createImgflipStandIn();
  const cause: Record<string, () => void> = {
    captions: () => calls.disturb(onlyOnce(oneTooMany)),
    imgflip: () => imgflip.fail("caption_image", "server"),
    limit: () => calls.disturb(onlyOnce(() => ({ failure: "rate-limit" }))),
  };

  return {
    live: liveModelAndImgflip,
    views: [
      {
        kind: "workflow",
        title: "Workflow",
        intro: "Make a meme, then pick a step and run again from there.",
        form: {
          fields: [
            complaintField,
            ...(LIVE_MODEL || LIVE_IMGFLIP ? [] : [troubles]),
          ],
          samples: samplesOf("complaint", {
            "Wi-Fi": WIFI,
            "A meeting": MEETING,
            "A deploy": DEPLOY,
            "A phone number": "Call 555-0100 about the printer",
          }),
          submit: "Make a meme",
        },
        open() {
          const services = servicesFor(context, {
            respond: calls.respond,
            imgflip: { ...imgflip, fetch: (...args) => imgflip.fetch(...args) },
          });
          return stored(createMemeWorkflow(services));
        },
        beforeMove(runId) {
          calls.begin(runId);
          imgflip = createImgflipStandIn();
        },
        input({ complaint, trouble = "" }) {
          cause[trouble]?.();
          return { complaint };
        },
        *report({ id, status, result }) {
          if (status === "success")
            yield showMeme(result as Meme, context.settings);
          yield* calls.show(id);
        },
      },
    ],
  };
};
