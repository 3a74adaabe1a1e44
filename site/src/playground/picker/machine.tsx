import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { baseUrlOf, findServers, howToStart, type Search, usualAddresses } from "#engine/models";
import { messageOf } from "../../lib/words.ts";
import { AddressField } from "./AddressField.tsx";
import type { Way, WayProps } from "./way.ts";

/** A page cannot tell a server that refuses it from no server at all. */
function nothingAt(addresses: string[]): string {
  const hosts = addresses.map((address) => new URL(address).host).join(" or ");
  const isLocal = ["localhost", "127.0.0.1"].includes(location.hostname);
  const permission =
    ` If one is running, let this page reach it: start Ollama with OLLAMA_ORIGINS=${location.origin},` +
    " and say yes if the browser asks about your local network.";
  return `No model server answers at ${hosts}. ${howToStart}${isLocal ? "" : permission}`;
}

async function search(typed: string): Promise<Search> {
  const addresses = typed ? [baseUrlOf(typed)] : usualAddresses;
  const { sources, troubles } = await findServers(addresses);
  return { sources, troubles: sources[0] || troubles[0] ? troubles : [nothingAt(addresses)] };
}

function SetUp({ source, offer }: WayProps): JSX.Element {
  const [found, setFound] = useState<Search | undefined>(
    source && { sources: [source], troubles: [] },
  );
  const looks = useRef(0);

  async function look(typed: string): Promise<void> {
    const turn = ++looks.current;
    setFound(undefined);
    offer(undefined);
    const result = await search(typed).catch((error: unknown) => ({
      sources: [],
      troubles: [messageOf(error)],
    }));
    if (turn !== looks.current) return;
    setFound(result);
    offer(result.sources[0]);
  }

  useEffect(() => {
    if (!source) void look("");
    return () => void looks.current++;
  }, []);

  const { sources = [], troubles = [] } = found ?? {};
  return (
    <>
      <AddressField
        label="Another address, if you changed it"
        placeholder="127.0.0.1:8080"
        button="Look again"
        onSubmit={look}
      />
      <div class="picker-found" aria-live="polite">
        {!found && <p class="muted">Looking…</p>}
        {troubles.map((trouble) => (
          <p class="notice warn">{trouble}</p>
        ))}
        {sources.map((one) => (
          <label>
            {sources.length > 1 && (
              <input
                type="radio"
                name="server"
                checked={one === source}
                onChange={() => offer(one)}
              />
            )}{" "}
            Found <strong>{one.name}</strong> at {new URL(one.address).host}
            {one.models.length === 1 && `, with ${one.models[0]}`}.
          </label>
        ))}
      </div>
    </>
  );
}

export const onThisMachine: Way = {
  title: "On this machine",
  summary: "Finds Ollama or llama.cpp, if you run one.",
  SetUp,
  notReady: "No model has been found on this machine yet.",
  triesModel: true,
};
