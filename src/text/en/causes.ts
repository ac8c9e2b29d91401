export const causeText = {
  refused: "The provider refuses its requests to {route}, and the files cannot say why.",
  tryNewSession:
    "Run `hermes-fix repair` or `hermes-fix probe {profile}`. A test in a new conversation shows whether the conversation or the setup is at fault.",
  askOnceMore:
    "Ask once more, since one failure may be chance, or run `hermes-fix probe {profile}` to try a new conversation.",
  neverBegan: "Your message was saved, but Hermes never began a turn on it.",
  unfinished: "Its latest turn left no reply, and nothing is working on it.",
  died: "Hermes was closed or crashed in the middle of its latest turn.",
  crashed: "Hermes hit an error of its own before the Bot could answer.",
  stopped: "Its latest turn was stopped before it answered.",
  askAfterStop:
    "If you stopped it, nothing is broken. If you did not, run `hermes-fix repair` or `hermes-fix probe {profile}`.",
  finishUpdate:
    "Part of Hermes would not load, as can happen after an update. Quit Hermes completely and start it again. If that fails, run `hermes -p {profile} update`, then `hermes-fix probe {profile}`.",
  noKey: "Its files hold no key for {route}: {variable} is not set.",
  addKey:
    "Put {variable} in {file}, or run `hermes -p {profile} model`. If your shell supplies the key, `hermes-fix probe {profile}` will confirm it.",
  resetCooldown:
    "Hermes will not try the main model before {time}, because the provider limited it. If the limit has lifted, run `hermes -p {profile} auth reset {provider}`.",
  wasLimited: "At {time} the provider was limiting requests to {route}. It has had no turn since.",
  wasUnstable: "At {time} the service behind {route} failed. It has had no turn since.",
  askAgain: "That has probably passed. Ask it again.",
  certificate: "Hermes does not trust the certificate of its model's server.",
  trustCertificate:
    "Check the base URL in {file}. If the server or your company's proxy has its own certificate, set `SSL_CERT_FILE` to that certificate's path in the .env beside it.",
  proxy: "Its requests never reach the model: the proxy or the address is wrong.",
  checkProxy:
    "Check `model.base_url` in {file}, and `HTTPS_PROXY`, `ALL_PROXY` and `NO_PROXY` in the .env beside it and on your system.",
  changeEffort:
    "This model refuses the `agent.reasoning_effort` in {file}. Set it to `medium`, or remove it. A new conversation would not help.",
  cutOff: "Its reply keeps being cut off: the server's window or reply limit is smaller than Hermes believes.",
  serverWindow: "The model's server reads only {window} tokens of each request, whatever the settings say.",
  raiseServerLimits:
    "Raise the context size on the model's server to {minimum} or more (for Ollama, `model.ollama_num_ctx` in {file}), and raise or remove `model.max_tokens`. Compressing would not help.",
  unexplainedOverflow:
    "Its server calls the request too long at about {tokens} of {window} tokens, so the conversation's size is not the cause.",
  checkServerWindow:
    "Check that the server really gives each request the `model.context_length` in {file}; other requests may be sharing it. Compressing would not help.",
  profileGone: "Its profile no longer exists, so it cannot answer.",
  restoreProfile: "Remove {profile} from the room, or put the folder profiles/{profile} back from a backup.",
  unknownTool: "Its model keeps calling {tool}, a tool that this Bot does not have.",
  repeatsItself: "Its model repeated the same text until Hermes cut it off.",
  keepsFailing: "The tool {tool} kept failing in one turn (×{count}).",
  otherModel: "Ask in another way, or choose a stronger model with `hermes -p {profile} model`.",
  slowModel: "One call to {route} took {seconds} seconds.",
  stillWaiting: "After {seconds} seconds, {route} had not answered.",
  fasterModel:
    "Set `agent.reasoning_effort` to `low` in {file}, or choose a faster model with `hermes -p {profile} model`.",
  slowRetries: "Failed calls and retries took {seconds} seconds.",
  fewerRetries:
    "In {file}, add another provider to `fallback_providers` and lower `agent.api_max_retries`, so that Hermes switches sooner.",
  slowSummary: "Summarising its conversation took {seconds} seconds.",
  fasterSummary:
    "Choose a faster model for `auxiliary.compression.model` in {file}. Compressing again would be just as slow.",
  slowTool: "It waited {seconds} seconds for the tool {tool}.",
  slowTools: "It waited {seconds} seconds for its tools.",
  checkApproval:
    "An approval may be open: look for it in Hermes. Otherwise the job itself is long; `terminal.timeout` in {file} limits commands.",
  slowStart: "Hermes took {seconds} seconds before it asked the model.",
  lighterStart:
    "Another turn may have been ahead of it. If this keeps happening, check that `memory.provider` and `mcp_servers` in {file} respond.",
  when: "When: {time}",
  timeSpent: "Where the time went: {value}",
  queueTime: "queue {seconds} s",
  providerTime: "model {seconds} s",
  retriesTime: "retries {seconds} s",
  compressionTime: "compression {seconds} s",
  toolsTime: "tools {seconds} s",
  markerWithoutCode:
    "Its latest reply was to a test message, and did not give the code back. It may be a notice from the provider.",
} as const;
