export const findingText = {
  summarizerDown:
    "The model that writes summaries failed, so compressing does nothing or drops messages from the Bot's memory. Check `auxiliary.compression` in {file}.",
  compressionIneffective: "Hermes has tried to compress this conversation, and it did not get small enough.",
  checkpointDue: "The conversation is long. `hermes-fix checkpoint` saves a copy.",
  compressionOff: "Automatic compression is off. Set `compression.enabled: true` in {file}.",
  filledByTool:
    "Results of the tool {tool} take about {tokens} tokens. Lowering `tool_output.max_bytes` (`file_read_max_chars` for files) in {file} would help.",
  filledByMessage:
    "One message takes about {tokens} tokens. Share long text as a file; a lower `compression.protect_last_n` lets Hermes summarise it sooner.",
  filledByHistory:
    "Ordinary messages fill it. To have newer Hermes compress before {trigger} tokens, set `compression.threshold_tokens` in {file}.",
  oldThread: "An older thread ({session}) has grown too large. That matters only if you reply in that thread.",
  repeatedKey:
    "{file} repeats `{key}` at line {line}. Older Hermes uses only the last one, and newer Hermes rejects the file. Keep one.",
  windowIgnored: "Hermes ignores `model.context_length` because it is not a plain whole number. Write it like 128000.",
  fallbackDropped: "Hermes silently ignores {entry} in {file}: a fallback needs both `provider` and `model`.",
  fallbackTooSmall: "The fallback {route} holds {window} tokens, too few for this conversation's {tokens}.",
  fallbackOverflowed: "The fallback refused this conversation as too long. Choose a larger fallback.",
  fallbackSameProvider:
    "The fallback {route} uses the same provider as the main model, so one outage or empty account stops both.",
  fallbackFailed: "A fallback could not be used either. Check its key and model name.",
  configUnconfirmed: "config.yaml was changed after the latest turn, so no call has confirmed the change yet.",
  sessionRoute: "This conversation remembers {route}, which some versions of Hermes use in place of the settings.",
  titleDropped:
    "Hermes could not give a new conversation its title, because another one still holds it. Rename that one with `hermes -p {profile} sessions rename`.",
  neverStarts:
    "{profile} cannot start: its model holds {window} tokens, and Hermes needs {minimum}. Choose a larger model, or raise the limit on its server and in `model.context_length` in {file}.",
  storeLarge:
    "The conversations of {profile} take {megabytes} MB. With Hermes closed, `hermes -p {profile} sessions optimize` frees space and deletes nothing.",
} as const;
