import type { Agent } from "@mastra/core/agent";
import type { AnyWorkflow } from "@mastra/core/workflows";
import type { AgentView } from "./declaration.ts";
import { readGraph } from "./graph.ts";
import {
  type ChatMessage,
  type Driver,
  idToShow,
  type TextPart,
  type ToolPart,
  type WaitingCall,
} from "./protocol.ts";
import { errorText, readStoredRun } from "./run.ts";
import { addChunk, readMessage } from "./transcript.ts";
import { isCall, listWaiting, markWaiting } from "./waiting.ts";

const titleLength = 60;

export function createAgentDriver(view: AgentView, identity: () => string): Driver {
  let opened: Agent | undefined;
  /** What an agent without memory has said so far. It is shown, and never sent to the model. */
  let unstored: ChatMessage[] = [];
  let speaker = "";

  return async (action, show) => {
    const agent = (opened ??= await view.open());
    const requestContext = view.requestContext?.();
    const resourceId = identity() || "you";
    if (speaker !== resourceId) [speaker, unstored] = [resourceId, []];
    const memory = await agent.getMemory({ requestContext });
    const workflows = await agent.listWorkflows({ requestContext });
    const workflowBehind = (toolName: string): { workflow?: AnyWorkflow } => ({
      workflow: toolName.startsWith("workflow-")
        ? workflows[toolName.slice("workflow-".length)]
        : undefined,
    });
    show({ instructions: instructionsText(await agent.getInstructions({ requestContext })) });

    const listThreads = async (): Promise<{ id: string }[]> => {
      const listed = await memory?.listThreads({
        filter: { resourceId },
        orderBy: { field: "updatedAt", direction: "DESC" },
        perPage: false,
      });
      show({ threads: listed?.threads.map(({ id, title }) => ({ id, title: title || id })) });
      return listed?.threads ?? [];
    };

    const attachRuns = async ({ parts }: ChatMessage): Promise<void> => {
      for (const part of parts) {
        if (part.type === "tool") await attachRun(part, workflowBehind(part.name).workflow);
      }
    };

    const recall = async (threadId: string | undefined): Promise<ChatMessage[]> => {
      if (!memory) return unstored;
      if (!threadId) return [];
      const stored = await memory.recall({ threadId, resourceId, perPage: false });
      const messages = stored.messages.flatMap(readMessage);
      for (const message of messages) await attachRuns(message);
      return messages.map((message) => withPictures(message, view));
    };

    const waitingIn = async (threadId?: string): Promise<WaitingCall[]> =>
      memory && !threadId ? [] : listWaiting(agent, threadId || undefined);

    const showSettled = async (threadId: string | undefined, messages: ChatMessage[]) => {
      const waiting = await waitingIn(threadId);
      const shown = messages.map((message) => withPictures(message, view));
      show({ threadId, messages: markWaiting(shown, waiting), waiting });
    };

    const emptyRun = (toolName: string): ToolPart["workflow"] => {
      const { workflow } = workflowBehind(toolName);
      const run = { id: "", status: "running", steps: {} };
      return workflow && { graph: readGraph(workflow.serializedStepGraph), run };
    };

    /** Streams into `reply`, which is one of the messages. */
    const follow = async (
      threadId: string | undefined,
      messages: ChatMessage[],
      reply: ChatMessage,
      start: () => ReturnType<Agent["resumeStream"]>,
    ): Promise<void> => {
      const showReply = (): void =>
        show({
          threadId,
          messages: messages.map((it) => (it === reply ? withPictures(it, view) : it)),
        });
      showReply();
      const stream = await start();
      for await (const chunk of stream.fullStream) {
        if (addChunk(reply.parts, chunk, emptyRun)) showReply();
      }
      await attachRuns(reply);
      await showSettled(threadId, messages);
      if (!memory) unstored = messages;
      await listThreads();
      if (stream.error) throw new Error(errorText(stream.error), { cause: stream.error });
    };

    if (action.type === "load") {
      const threads = await listThreads();
      const threadId = action.id === "" ? "" : idToShow(threads, action.id);
      await showSettled(threadId, await recall(threadId));
    }

    if (action.type === "say") {
      const { text, sampling } = action;
      const earlier = markWaiting(await recall(action.threadId), await waitingIn(action.threadId));
      const title = Array.from(text).slice(0, titleLength).join("");
      const threadId = action.threadId || (await memory?.createThread({ resourceId, title }))?.id;
      await listThreads();

      const question: ChatMessage = { role: "user", parts: [{ type: "text", text }] };
      const reply: ChatMessage = { role: "assistant", parts: [] };
      await follow(threadId, [...earlier, question, reply], reply, () =>
        agent.stream(text, {
          requestContext,
          modelSettings: sampling,
          memory: threadId ? { thread: threadId, resource: resourceId } : undefined,
        }),
      );
    }

    if (action.type === "answer") {
      const { threadId, callId, data } = action;
      const waiting = await waitingIn(threadId);
      const call = waiting.find(({ id }) => id === callId);
      const others = waiting.filter((other) => other !== call);
      const messages = markWaiting(await recall(threadId), others);
      if (!call) {
        await showSettled(threadId, messages);
        throw new Error("This call has already been answered, so nothing was done.");
      }
      const asker = messages.find(({ parts }) => parts.some((part) => isCall(part, callId)));
      const reply = asker ?? { role: "assistant", parts: [] };
      for (const part of reply.parts) if (isCall(part, callId)) part.status = "running";
      await follow(threadId, asker ? messages : [...messages, reply], reply, () =>
        agent.resumeStream(data, { runId: call.runId, toolCallId: callId, requestContext }),
      );
    }
  };
}

async function attachRun(tool: ToolPart, workflow: AnyWorkflow | undefined): Promise<void> {
  const runId = (tool.result as { runId?: unknown } | null | undefined)?.runId;
  if (!workflow || typeof runId !== "string") return;
  const state = await workflow.getWorkflowRunById(runId);
  if (!state) return;
  const graph = readGraph(state.serializedStepGraph ?? workflow.serializedStepGraph);
  tool.workflow = { graph, run: readStoredRun(state) };
}

function withPictures(message: ChatMessage, view: AgentView): ChatMessage {
  const picturesIn = (text: string): TextPart["pictures"] =>
    Object.fromEntries(
      (text.match(/https?:\/\/[^\s<>()"]+/g) ?? []).flatMap((url) => {
        const picture = view.picture?.(url);
        return picture ? [[url, picture]] : [];
      }),
    );
  const parts = message.parts.map((part) =>
    part.type === "text" ? { ...part, pictures: picturesIn(part.text) } : part,
  );
  return { ...message, parts };
}

function instructionsText(instructions: Awaited<ReturnType<Agent["getInstructions"]>>): string {
  const pieces = [instructions].flat();
  return pieces.map((piece) => (typeof piece === "string" ? piece : piece.content)).join("\n\n");
}
