// Runs in the sandbox. Puts the model from the picker behind every agent of the project.
import { Agent } from "@mastra/core/agent";
import type { Playground, PlaygroundContext } from "#engine/playground";

/** What a course's stages/playground/live.ts exports. A course may have none. */
interface CourseModels {
  liveModel?: Playground["live"];
  servicesFor(context: PlaygroundContext): { models: { cheap: unknown } };
}

type Resolve = (this: Agent, model: unknown, ...rest: unknown[]) => Promise<unknown>;

/** The worker outlives this module, so Mastra's own method is kept beside its replacement. */
const agents = Agent.prototype as unknown as { resolveModelConfig: Resolve; resolveOwn?: Resolve };
const resolveOwn = (agents.resolveOwn ??= agents.resolveModelConfig);

export function offerModels(course: CourseModels, context: PlaygroundContext): Playground["live"] {
  const isLive = Object.keys(context.settings).length > 0;
  let picked: unknown;
  // Every model passes through here: those of sub-agents, judges and unregistered agents too.
  agents.resolveModelConfig = async function (own, ...rest) {
    if (isLive) picked ??= course.servicesFor(context).models.cheap;
    return resolveOwn.call(this, picked ?? own, ...rest);
  };

  // The course has a cheap model and a strong one. Here, one does everything.
  const services = course.liveModel?.services.map((service) => {
    const [used, ...unused] = service.modelSettings ?? [];
    const settings = service.settings
      .filter(({ name }) => !unused.includes(name))
      .map((setting) => (setting.name === used ? { ...setting, label: "Model name" } : setting));
    return { ...service, settings };
  });
  return course.liveModel && services && { ...course.liveModel, services };
}
