import type { Topic } from "./topics.ts";

export const TECHNOLOGY: Topic[] = [
  {
    category: "technology",
    thing: "the Wi-Fi",
    words: "wi-?fi|internet|network|router|signal|broadband|hotspot|vpn",
    jokes: {
      duck: "{gripe}|Good. I wanted more time with the offline dinosaur.",
      iceberg:
        "{gripe}|Full bars. No internet.|The troubleshooter suggests looking online for help",
      signpost:
        "{gripe}|Stand by the window|Hold laptop aloft, like a newborn lion|Train a pigeon",
      snail: "The Wi-Fi, bringing you your next byte personally",
      gravestone: "Here lies the Wi-Fi. Connected, no internet.",
    },
  },
  {
    category: "technology",
    thing: "the printer",
    words: "printer|printing|toner|scanner|photocopier|paper jam",
    jokes: {
      iceberg:
        "{gripe}|It needs cyan to print in black|It can smell that you are in a hurry",
      signpost: "{gripe}|Open tray 2|Close tray 2|There is no tray 2",
      domino:
        "{gripe}|I press Print eleven more times|At 3 a.m., alone, it prints all twelve",
      gravestone: "Here lies the printer. Status: Ready.",
    },
  },
  {
    category: "technology",
    thing: "my password",
    words: "password|log-?in|sign-?in|2fa|mfa|sso|captcha|locked out",
    jokes: {
      battery:
        "{gripe}|Wrong password|Fine. Reset password.|New password cannot be your current password",
      signpost:
        "{gripe}|Add a capital, a number and a rune|Find all the traffic lights|Your code has expired",
      duck: "{gripe}|At last, a system so secure that nobody can use it.",
    },
  },
  {
    category: "technology",
    thing: "the build",
    words: "build|ci|pipeline|test|compiler?|flaky|lint(?:er)?",
    jokes: {
      duck: "{gripe}|It works on my machine. My machine is over there.",
      signpost:
        "{gripe}|Re-run it|Re-run it, but mean it|Read the log (unexplored)",
      battery: "It's a one-line change|{gripe}|Commit: 'fix'|Commit: 'please'",
      snail: "The build, racing to tell you about a missing comma",
      gravestone: "Here lies the build. It passed locally.",
    },
  },
  {
    category: "technology",
    thing: "production",
    words:
      "deploy\\w*|prod|production|outage|server|on-?call|pager|database|rollback",
    jokes: {
      domino:
        "{gripe}|Someone says 'quick fix'|My weekend now has an incident number",
      duck: "{gripe}|The status page is green, so this must be dry.",
      iceberg: "{gripe}|The runbook says 'TODO'|I wrote the runbook",
      gravestone: "Here lies production. 'It's only a config change.'",
    },
  },
  {
    category: "technology",
    thing: "the AI",
    words: "ai|llm|chatbot|chatgpt|copilot|agent|hallucinat\\w*",
    jokes: {
      duck: "{gripe}|You're absolutely right! Here is some more water.",
      battery:
        "This will save me hours|{gripe}|It apologises beautifully|It does it again, with bullet points",
      iceberg: "{gripe}|It cited a source|It also wrote the source",
    },
  },
  {
    category: "technology",
    thing: "the code",
    words:
      "code(?:base)?|bug|legacy|typescript|javascript|css|npm|git|api|dependenc(?:y|ie)|merge conflict",
    jokes: {
      battery: "{gripe}|Who wrote this?|git blame|Oh.",
      iceberg: "{gripe}|// temporary workaround, 2014|Payroll depends on it",
      domino: "{gripe}|I'll just tidy this one function|412 files changed",
    },
  },
  {
    category: "technology",
    thing: "my computer",
    words:
      "laptop|computer|update|reboot|restart|software|app|phone|screen|projector|keyboard|browser|website",
    jokes: {
      cat: "{gripe}|Everything that I had not saved",
      duck: "{gripe}|Have I tried turning myself off and on again?",
      domino:
        "{gripe}|IT comes over to look|It works perfectly, and now I am a liar",
      snail: "99% complete. About four seconds remaining, since Tuesday.",
    },
  },
  {
    category: "technology",
    thing: "my inbox",
    words: "inbox|e-?mail|reply.all|slack|notification|newsletter",
    jokes: {
      duck: "{gripe}|I hope this flood finds you well.",
      domino:
        "{gripe}|Reply all: 'Please remove me'|Reply all: 'Stop replying to all' (340)",
      signpost:
        "{gripe}|Mark as unread|Star it, for never|Fake own death, set auto-reply",
    },
  },
];
