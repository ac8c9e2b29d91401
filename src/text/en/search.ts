export const searchText = {
  badText: "Give one or more words to search for, of up to {characters} characters in all.",
  badLimit: "--limit takes a number from 1 to {most}.",
  toBot: "{time}  Said to {profile} (session {session})",
  fromBot: "{time}  {profile} said (session {session})",
  onlyInRun: "Not found in Hermes. It is kept in the transcript of run {run}.",
  none: "No message holds all of those words.",
  found: { one: "{count} message found.", other: "{count} messages found." },
  more: "There are more than the {count} shown. Add a word, choose a Bot with --member, or raise --limit.",
  unreadable: "Not everything could be searched. {cause}",
} as const;
