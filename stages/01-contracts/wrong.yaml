- name: casts the JSON and checks nothing
  edits:
    - find: const id = readText(fields, "id");
      replace: const id = fields.id as string;
- name: converts numbers and arrays to text
  edits:
    - find: = fields[name];
      replace: = String(fields[name] ?? "");
- name: checks for blanks before trimming
  edits:
    - find: value.trim() === ""
      replace: value === ""
- name: checks the trimmed text but returns the original
  edits:
    - find: return value.trim();
      replace: return value;
- name: collapses the spaces inside a message
  edits:
    - find: return value.trim()
      replace: return value.trim().replace(/\s+/g, " ")
- name: spreads the raw object into the ticket
  edits:
    - find: return { id, message };
      replace: return { ...fields, id, message };
- name: refuses exactly 10,000 characters
  edits:
    - find: message.length > MAX
      replace: message.length >= MAX
- name: measures the message before trimming
  edits:
    - find: message.length > MAX
      replace: (fields.message as string).length > MAX
- name: measures bytes instead of characters
  edits:
    - find: message.length > MAX
      replace: new TextEncoder().encode(message).length > MAX
- name: cuts a long message short
  edits:
    - find: readText(fields, "message");
      replace: readText(fields, "message").slice(0, MAX_MESSAGE_LENGTH);
- name: matches write words inside longer words
  edits:
    - find: /\b(update|delete|change|cancel)\b/i
      replace: /update|delete|change|cancel/i
- name: forgets the brackets between the word edges
  edits:
    - find: \b(update|delete|change|cancel)\b
      replace: \bupdate|delete|change|cancel\b
- name: matches lower case only
  edits:
    - find: \b/i
      replace: \b/
- name: keeps state in a global regular expression
  edits:
    - find: \b/i
      replace: \b/gi
- name: looks only at the first word
  edits:
    - find: /\b(update
      replace: /^(update
- name: splits on spaces, so punctuation hides a word
  edits:
    - find: WRITE_WORD.test(ticket.message)
      replace: ticket.message.split(" ").some((word) => /^(update|delete|change|cancel)$/i.test(word))
- name: adds write words of its own
  edits:
    - find: "|cancel)"
      replace: "|cancel|remove)"
- name: takes whichever topic comes first
  edits:
    - find: if (text.includes("billing")) return "billing";
      replace: |-
        const first = /billing|account/.exec(text);
          if (first) return first[0] as Topic;
- name: wants a whole word for the topic
  edits:
    - find: text.includes("account")
      replace: /\baccount\b/.test(text)
- name: returns the raw ticket from classify
  edits:
    - find: return { ticket, intent,
      replace: "return { ticket: raw as Ticket, intent,"
- name: normalises accents
  edits:
    - find: return value.trim()
      replace: return value.trim().normalize()
