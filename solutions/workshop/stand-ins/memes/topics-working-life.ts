import type { Topic } from "./topics.ts";

export const WORKING_LIFE: Topic[] = [
  {
    category: "meetings",
    thing: "the meeting",
    words:
      "meeting|stand-?up|zoom|sync|retro|all-hands|calendar|agenda|(?:video|conference|a|the) call|(?:been|be) an e-?mail",
    jokes: {
      battery:
        "{gripe}|'Can everyone see my screen?'|'Just to build on that…'|'Let's book a follow-up'",
      iceberg:
        "{gripe}|There was a meeting to prepare for it|Its only outcome is another meeting",
      duck: "{gripe}|Nothing from my side, thanks.",
      snail: "'I'll keep this brief' (slide 1 of 94)",
      gravestone: "Here lies my afternoon. It could have been an email.",
    },
  },
  {
    category: "process",
    thing: "the code review",
    words: "review(?:er)?|pull request|pr|nitpick",
    jokes: {
      iceberg: "{gripe}|Ten lines: 31 comments|Four thousand lines: 'LGTM'",
      duck: "{gripe}|Just a gentle bump, when you get a second!",
      snail: "My reviewer, who will 'take a look right after lunch'",
    },
  },
  {
    category: "process",
    thing: "the paperwork",
    words:
      "expense|form|approval|paperwork|timesheet|jira|ticket|procurement|compliance|hr|process|policy|tax",
    jokes: {
      signpost:
        "{gripe}|Fill in form A (needs form B)|Fill in form B (needs form A)|Ask Pat, who left in 2019",
      iceberg:
        "{gripe}|It takes three approvers|Two of them are the same person, on leave",
      battery:
        "This will take two minutes|{gripe}|Page 9 of 9, at last|Your session has expired",
      snail: "Your request has been fast-tracked",
    },
  },
  {
    category: "process",
    thing: "the project",
    words:
      "deadline|requirement|scope|sprint|estimate|roadmap|spec|priorit(?:y|ie)|client|customer",
    jokes: {
      domino: "{gripe}|'While you're in there…'|We are now building a bank",
      duck: "{gripe}|I'd call the project amber.",
      signpost:
        "{gripe}|Top priority|Also top priority|Drop everything (keep doing everything)",
      cake: "The project on the kick-off slide|The project, rebranded as phase one",
    },
  },
  {
    category: "travel",
    thing: "my flight",
    words: "flight|airport|airline|plane|luggage|suitcase|layover|hotel",
    jokes: {
      duck: "{gripe}|But look: a voucher for most of a sandwich.",
      signpost:
        "{gripe}|Me: gate 94|My bag: Lisbon|Help desk: closed since 2011",
      battery:
        "Travel broadens the mind|{gripe}|'We thank you for your patience'|I live by this power socket now",
    },
  },
  {
    category: "travel",
    thing: "my commute",
    words: "train|bus|commut\\w+|traffic|tram|subway|parking|taxi",
    jokes: {
      duck: "{gripe}|At this depth I could simply swim in.",
      battery:
        "Left early, for once|{gripe}|Texting 'five minutes away'|I have family here now",
      snail: "Express service. Just overtook my commute.",
    },
  },
  {
    category: "other",
    thing: "the coffee",
    words: "coffee|espresso|kettle|tea|decaf|caffeine",
    jokes: {
      domino: "{gripe}|I answer one email honestly|HR would like a word",
      cat: "{gripe}|My entire personality",
      gravestone: "Here lies the coffee. The team followed at about 10:15.",
    },
  },
  {
    category: "people",
    thing: "my lunch",
    words: "lunch|fridge|microwave|sandwich|yogh?urt|canteen|dishe?",
    jokes: {
      domino: "{gripe}|I leave a note, with a smiley|The note is now laminated",
      cat: "{gripe}|The only thing that I came in for",
    },
  },
  {
    category: "other",
    thing: "the office",
    words:
      "open.plan|hot.?desk\\w*|desk|thermostat|air.?con\\w*|heating|office",
    jokes: {
      duck: "{gripe}|You just don't get this kind of buzz at home.",
      iceberg:
        "{gripe}|It is said to spark collaboration|We are all on calls with each other",
    },
  },
  {
    category: "people",
    thing: "management",
    words: "boss|manager|management|ceo|micromanag\\w*|reorg",
    jokes: {
      cat: "{gripe}|Morale, shortly before the morale survey",
      domino: "{gripe}|The team asks for real change|There will be pizza",
      duck: "{gripe}|Thank you for this exciting growth opportunity.",
    },
  },
  {
    category: "people",
    thing: "my colleague",
    words:
      "colleague|co-?worker|teammate|neighbou?r|flatmate|roommate|interrupt\\w*",
    jokes: {
      battery: "{gripe}|'No worries!'|'Kind regards'|'Regards'",
      signpost:
        "{gripe}|Talk it over like adults|Sigh slightly louder|Make a meme (you are here)",
    },
  },
];
