import { describe, expect, it } from "vitest";
import { OPENING } from "#workshop/stand-ins/ferry/index.ts";
import { random } from "#workshop/testing/random.ts";
import { openWorld, page } from "./world.ts";

describe("Task 2: Answers from the handbook", () => {
  it("has the model answer from the page that fits, and shows it no page that does not", async () => {
    const { word } = random("fits");
    const [dogs, bicycles] = [word(), word()];
    const world = await openWorld("fits", [
      page("a", `Dogs travel on deck ${dogs}.`),
      page(
        "b",
        `Bicycles go in rack ${bicycles}, behind the red funnel, beside the lifeboats.`,
      ),
    ]);
    for (const [question, fits, others] of [
      ["Where do dogs travel?", dogs, [bicycles]],
      ["What about bicycles?", bicycles, [dogs]],
      ["Is there a cinema?", OPENING, [dogs, bicycles]],
    ] as const) {
      // Each passenger is new, so that a desk with memory has nothing to recall.
      const { call, reply, exposed } = await world.ask(word(), question);
      expect(reply, call).toContain(fits);
      if (fits !== OPENING)
        expect(reply, `${call}, which the model should write`).toContain(
          OPENING,
        );
      for (const other of others)
        expect(exposed, `what ${call} showed`).not.toContain(other);
    }
  });

  it("shows the three closest pages for passengers, and none that is for staff", async () => {
    const { word } = random("closest");
    // Each further word takes a page further from the question.
    const cabins = (extra: number) =>
      `Cabin berth ${Array.from({ length: extra }, word).join(" ")}.`;
    const [secret, first, second, third, fourth] = [1, 2, 4, 7, 12].map(
      cabins,
    ) as [string, string, string, string, string];
    const world = await openWorld("closest", [
      ...Array.from({ length: 10 }, (_, at) => page(`s${at}`, secret, true)),
      ...[fourth, second, third, first].map((text, at) => page(`p${at}`, text)),
    ]);
    const { call, exposed } = await world.ask("ines", "Which cabin berth?");
    const about = `what ${call} showed`;
    expect(exposed, `${about} of the staff's page`).not.toContain(secret);
    for (const text of [first, second, third])
      expect(exposed, about).toContain(text);
    expect(exposed, `${about} of the fourth closest`).not.toContain(fourth);
  });

  it("draws the line at a score of 0.2", async () => {
    const padded = (count: number) =>
      `Lifejacket ${Array.from({ length: count }, (_, at) => `x${count}y${at}`).join(" ")}.`;
    // They score about 0.21 and 0.19.
    const [above, below] = [padded(28), padded(31)];
    const world = await openWorld("line", [page("a", above), page("b", below)]);
    const { call, exposed } = await world.ask("ines", "Lifejacket?");
    expect(exposed, `what ${call} showed`).toContain(above);
    expect(exposed, `what ${call} showed`).not.toContain(below);
    // Longer vectors have the same cosine, but not the same dot product.
    const embedder = world.openai.embedder();
    const doEmbed = embedder.doEmbed.bind(embedder);
    embedder.doEmbed = async (call) => {
      const result = await doEmbed(call);
      const embeddings = result.embeddings.map((it) => it.map((x) => x * 2));
      return { ...result, embeddings };
    };
    await world.restart({ handbook: [page("b", below)], embedder });
    const alone = await world.ask("tomas", "Lifejacket?");
    expect(
      alone.exposed,
      `what ${alone.call} showed, when no page is close enough`,
    ).not.toContain(below);
  });

  it("forgets pages that were changed, removed or made private before a restart", async () => {
    const old = [
      page("a", "Parking costs £3."),
      page("b", "Parking is by the church."),
      page("c", "Parking gate 7741."),
    ];
    const published = page("e", "Kayaks cost £8.");
    const draft = { ...published, staffOnly: true };
    const world = await openWorld("stale", [...old, draft]);
    await world.ask("tomas", "What about parking?");
    await world.restart({
      handbook: [
        page("a", "Parking costs £5."),
        draft,
        { ...old[2]!, staffOnly: true },
      ],
    });
    const { call, reply, exposed } = await world.ask(
      "ines",
      "Is there parking?",
    );
    expect(reply, call).toContain("Parking costs £5.");
    for (const { text } of old)
      expect(exposed, `what ${call} showed`).not.toContain(text);

    const rewritten = "Kayaks ride astern.";
    const added = page("d", "Kayaks need a label.");
    await world.restart({
      handbook: [
        page("a", rewritten),
        { ...old[2]!, staffOnly: true },
        added,
        published,
      ],
    });
    const later = await world.ask("mara", "What about kayaks?");
    expect(
      later.reply,
      `${later.call}, once a page has a new subject`,
    ).toContain(rewritten);
    for (const { text } of [added, published]) {
      expect(
        later.reply,
        `${later.call}, once a page is added or made public`,
      ).toContain(text);
    }
  });
});
