import { register } from "#workshop/register.ts";
import type { Playground, PlaygroundContext } from "workshop/playground";
import { samplesOf } from "./playground/form.ts";
import { liveModelAndImgflip, servicesFor } from "./playground/live.ts";
import { MEETING, memePicture, showMeme, WIFI } from "./playground/memes.ts";
import { once, openStore } from "./playground/storage.ts";
import { createMemeAgent } from "./src/memes/agent.ts";
import { chat } from "./src/memes/chat.ts";
import { createMemeWorkflow } from "./src/memes/workflow.ts";

const RECALL = "What did I complain about?";

export default (context: PlaygroundContext): Playground => {
  const openAgent = once(async () => {
    const services = servicesFor(context);
    const storage = openStore();
    const workflow = createMemeWorkflow(services);
    const model = services.models.cheap;
    const agent = createMemeAgent({ model, workflow, storage });
    register({ agents: { agent }, workflows: { workflow }, storage });
    return agent;
  });

  return {
    live: liveModelAndImgflip,
    identities: [
      { id: "ada", label: "Ada" },
      { id: "grace", label: "Grace" },
    ],
    views: [
      {
        kind: "agent",
        title: "Chat",
        intro: "Complain to your agent. It decides when to run your workflow.",
        samples: [WIFI, MEETING, RECALL],
        open: openAgent,
        picture: (url) => memePicture(url, context.settings),
      },
      {
        kind: "form",
        title: "chat()",
        intro: "What another program gets back from your chat function.",
        form: {
          fields: [
            { name: "threadId", label: "Thread", value: "general" },
            { name: "text", label: "Message", value: WIFI },
          ],
          samples: samplesOf("text", {
            "A complaint": WIFI,
            "A run that fails": "The printer is broken again, call 555-0100",
            Memory: RECALL,
          }),
          submit: "Send",
        },
        async *run({ threadId = "", text = "" }) {
          const message = { userId: context.identity, threadId, text };
          const reply = await chat(await openAgent(), message);
          yield { title: "Reply", json: reply };
          for (const [index, meme] of reply.memes.entries()) {
            yield showMeme(meme, context.settings, `Meme ${index + 1}`);
          }
        },
      },
    ],
  };
};
