/** Somewhere that answers OpenAI's Chat Completions API, and asks the learner for no key. */
export interface ModelSource {
  /** As the learner sees it, such as "Ollama". */
  name: string;
  /** The base URL, with no slash at its end. One that is on no network uses a `.invalid` host. */
  address: string;
  /** The first is chosen at the start. */
  models: string[];
  /** How long one call may take, if the course's usual limit is too short for this source. */
  timeoutSeconds?: number;
  /** Gets only addresses below `address`. The message of what it throws reaches the learner. */
  fetch(url: string, init: RequestInit): Promise<Response>;
}
