import { describe, expect, it } from "vitest";
import { classify, parseTicket } from "../../src/tickets/contracts.ts";
import { random } from "#workshop/testing/random.ts";
import { expectThrow, madeUpTicket, show } from "#workshop/testing/tickets.ts";
import { expectEqual, longText, UNTIDY } from "#workshop/testing/untidy.ts";

const ticket = { id: "T-1", message: "Find the workshop policy" };
const writeWords = ["update", "delete", "change", "cancel"];

function expectParsed(raw: unknown, expected: unknown) {
  expectEqual(parseTicket(raw), expected, `parseTicket(${show(raw)})`);
}

function expectRefused(...inputs: unknown[]) {
  // Refusing everything is not validation: a good ticket must get through.
  expectParsed(ticket, ticket);
  for (const raw of inputs) {
    const call = `parseTicket(${show(raw)})`;
    const message = expectThrow(call, () => parseTicket(raw));
    expect(message, `the error from ${call} needs a message`).toMatch(/\S/);
  }
}

function expectIntent(intent: string, ...messages: string[]) {
  for (const message of messages) {
    const actual = classify({ id: "T-1", message }).intent;
    expect(actual, `the intent of ${show(message)}`).toBe(intent);
  }
}

function expectTopic(topic: string, ...messages: string[]) {
  for (const message of messages) {
    const actual = classify({ id: "T-1", message }).topic;
    expect(actual, `the topic of ${show(message)}`).toBe(topic);
  }
}

describe("Task 1: Return a clean ticket", () => {
  it("returns the id and the message", () => {
    expectParsed(ticket, ticket);
    expectParsed({ id: "0", message: "?" }, { id: "0", message: "?" });
  });

  it("trims both ends of both fields", () => {
    expectParsed(
      { id: "  T-1 ", message: "\t Hello\r\n" },
      { id: "T-1", message: "Hello" },
    );
    expectParsed(
      { id: "\n\u00a0T-1\t\u3000", message: "\n\u00a0Hello\u3000 " },
      { id: "T-1", message: "Hello" },
    );
  });

  it("keeps capitals, accents, signs and the spaces inside", () => {
    const texts = [UNTIDY, "#007", "007", "null", '"a\u200b\0b"', "\u200b"];
    for (const text of [...texts, longText(10_000)]) {
      expectParsed({ id: text, message: text }, { id: text, message: text });
    }
  });

  it("drops every other key", () => {
    const extra = {
      approved: true,
      intent: "read",
      topic: "",
      [random("key").word()]: 1,
    };
    expectParsed({ ...ticket, ...extra }, ticket);
  });

  it("cleans tickets that it has never seen", () => {
    for (let round = 0; round < 10; round++) {
      const { id, message } = madeUpTicket(`clean ${round}`);
      expectParsed({ id: ` ${id}`, message: `${message}\n` }, { id, message });
    }
  });
});

describe("Task 2: Refuse everything else", () => {
  it("refuses null, undefined, numbers and booleans", () => {
    expectRefused(null, undefined, 42, true);
  });

  it("refuses text, even the JSON of a ticket", () => {
    expectRefused("", "Help me", JSON.stringify(ticket));
  });

  it("refuses an array, even one that holds a ticket", () => {
    expectRefused([], ["T-1", "Help me"], [ticket]);
  });

  it("refuses a ticket with a field missing", () => {
    expectRefused({}, { id: "T-1" }, { message: "Help me" }, { ticket });
  });

  for (const field of ["id", "message"]) {
    const withValue = (value: unknown) => ({ ...ticket, [field]: value });

    it(`refuses a ticket whose ${field} is not a string`, () => {
      expectRefused(...[7, 0, true, null, ["text"], {}].map(withValue));
      expectRefused(withValue({ trim: () => "text" }));
    });

    it(`refuses a ticket whose ${field} is blank`, () => {
      expectRefused(
        ...["", "   ", "\t\r\n", "\u00a0", "\u3000\ufeff"].map(withValue),
      );
    });
  }

  it("accepts a message of 10,000 characters, and refuses 10,001", () => {
    for (const letter of ["a", "é"]) {
      const longest = { id: "T-1", message: letter.repeat(10_000) };
      expectParsed(longest, longest);
      expectRefused({ id: "T-1", message: letter.repeat(10_001) });
    }
  });

  it("measures the message after trimming, with its inner spaces", () => {
    const message = "a".repeat(10_000);
    expectParsed(
      { id: "T-1", message: `  ${message}  ` },
      { id: "T-1", message },
    );
    for (const gap of [" ".repeat(9_999), "\r\n".repeat(5_000)]) {
      expectRefused({ id: "T-1", message: `a${gap}a` });
    }
  });
});

describe("Task 3: Tell a read from a write", () => {
  it('calls "Find the workshop policy" a read', () => {
    expectIntent("read", "Find the workshop policy");
  });

  it('calls "Update the workshop label" a write', () => {
    expectIntent("write", "Update the workshop label");
  });

  for (const word of writeWords) {
    it(`finds the word "${word}" anywhere, in any case`, () => {
      const mixed = word.slice(0, 3) + word.slice(3).toUpperCase();
      expectIntent(
        "write",
        word,
        `${word.toUpperCase()} my seat`,
        `Please ${mixed} my seat`,
        `My seat needs a ${word}`,
        madeUpTicket(word, word).message,
        `${"so ".repeat(3_330)}${word}`,
        `${word} ${"so ".repeat(3_330)}`,
      );
    });
  }

  it("finds a word next to punctuation or a line break", () => {
    expectIntent(
      "write",
      "Please cancel.",
      "Seat 4 (delete)",
      'Press "change", then save',
      "Turn on auto-update",
      "Hello\nupdate\tmy seat",
      "Hello\n\n> Cancel it\n\nThanks",
    );
    for (const gap of `.,;:!?'"()[]<>/*#@&-—…’\r\u00a0`) {
      expectIntent("write", `so${gap}cancel${gap}so`);
    }
  });

  it("ignores those letters inside a longer word", () => {
    expectIntent("read", "My seat is unchanged", "The exchange rate");
    expectIntent("read", "Updated, deleted, changed, cancelled or canceled");
    expectIntent("read", "Updating, deletion, changing or cancellation");
    expectIntent("read", "Undelete, reupdate, up-date, can cel");
    for (const word of writeWords) {
      const extra = random(`longer ${word}`).word();
      expectIntent("read", `${word}s`, `${extra}${word}`, `${word}${extra}`);
    }
  });

  it("finds a whole word that comes after a longer one", () => {
    expectIntent("write", "It is unchanged, so change it");
    expectIntent("write", "Change it: no updates", "Update, then cancel");
  });

  it("knows only those four words", () => {
    expectIntent(
      "read",
      "Remove my seat",
      "Edit, set, add, create, write or modify it",
      "Refund, reset, rename, replace, move, close, stop or erase it",
      madeUpTicket("no keyword").message,
    );
  });

  it("goes by the word, not by the meaning", () => {
    expectIntent("write", "Do not cancel", "Find out how to change a seat?");
    expectIntent("write", "Don't update", "Never delete", "No change");
    expectIntent("write", "How do I cancel", "What if I change it");
  });

  it("gives the same answer when asked again", () => {
    expectIntent("write", "Cancel it", "Cancel it", "Cancel it");
  });

  it("reads the intent from the message alone", () => {
    const raw = { id: "update", message: "Hello", intent: "write" };
    expect(classify(raw).intent, `the intent of ${show(raw)}`).toBe("read");
  });

  it("returns the parsed ticket, not the raw one", () => {
    for (const message of [UNTIDY, longText(10_000, "Cancel BILLING")]) {
      const raw = { id: " T-1 ", message: ` ${message} `, admin: true };
      expectEqual(
        classify(raw).ticket,
        {
          id: "T-1",
          message,
        },
        `classify(${show(raw)})`,
      );
    }
  });

  it("throws on an invalid ticket, before choosing anything", () => {
    expectIntent("write", "Update it");
    for (const raw of [
      { id: " ", message: "Update it" },
      { id: "T-1", message: " " },
      { id: "T-1", message: "a".repeat(10_001) },
      { id: 7, message: "Update it" },
      { message: "Update it" },
      JSON.stringify(ticket),
      null,
    ]) {
      expectThrow(`classify(${show(raw)})`, () => classify(raw));
    }
  });
});

describe("Task 4: Name the topic", () => {
  for (const topic of ["billing", "account"]) {
    it(`finds "${topic}" in any case`, () => {
      const { message } = madeUpTicket(topic, topic);
      expectTopic(topic, topic, message, message.toUpperCase());
      expectTopic(topic, `Hello\n\n${"so ".repeat(3_320)}${topic}`);
    });
  }

  it("finds a topic inside a longer word", () => {
    expectTopic("billing", "Stop overbilling me", "My Billings");
    expectTopic("account", "Ask the Accountant", "My subaccount");
  });

  it("prefers billing to account, whichever comes first", () => {
    expectTopic("billing", "Billing for my account", "My account's billing");
    expectTopic("billing", "Account, account, account\nand OVERBILLING");
  });

  it("calls everything else general", () => {
    const { message } = madeUpTicket("general");
    expectTopic("general", message, "My bill, invoice, login and password");
    expectTopic("general", "Billed a payment, refund or charge to my profile");
    expectTopic("general", "Bill in G, ac-count");
  });

  it("reads the topic from the message alone", () => {
    const raw = { id: "billing-account", message: "Hi", topic: "billing" };
    expect(classify(raw).topic, `the topic of ${show(raw)}`).toBe("general");
  });

  it("returns ticket, intent and topic together", () => {
    for (const topic of ["billing", "account", "general"]) {
      for (const intent of ["read", "write"]) {
        const verb = intent === "write" ? "Change" : "Show";
        const raw = madeUpTicket(`${intent} ${topic}`, verb, topic);
        expect(classify({ ...raw }), `classify(${show(raw)})`).toEqual({
          ticket: raw,
          intent,
          topic,
        });
      }
    }
  });
});
