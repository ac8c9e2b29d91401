export const nextStepText = {
  nothing: "Nothing to do.",
  wait: "Wait for it to finish.",
  askDirectly: "Nothing is broken. If you want an answer, mention it with a direct question.",
  primaryReturns:
    "No repair is needed: Hermes will try the main model again by itself. If this keeps happening, check that provider.",
  primaryBackAt: "No repair is needed: Hermes will try the main model again after {time}.",
  compressSoon: "While it is idle, run `hermes-fix repair` to compress the conversation. Every message is kept.",
  compress: "Run `hermes-fix repair` to back up and compress the conversation. Every message is kept.",
  fixSummarizer:
    "Check the model under `auxiliary.compression` in {file}, then run `hermes-fix repair` while it is idle. Every message is kept.",
  rotate:
    "Compressing will not help. Run `hermes-fix repair` to give it a fresh conversation with a handover note. The old one is kept.",
  newChat:
    "Compressing will not help. Save its work with `hermes-fix checkpoint`, then start a new chat with it in Hermes.",
  resetRoute: "Run `hermes-fix repair` to move it to the model in its settings. Every message is kept.",
  pickModel: "Open this chat in Hermes and choose the model again with `/model`.",
  rescue: "Quit Hermes Desktop and run `hermes-fix repair` to clear the room's outdated record of this Bot.",
  unblock: "Run `hermes-fix repair` to close the unfinished turn.",
  waitUntil: "Wait until {time}, then ask again. A repair would not help.",
  waitForLimit: "Wait a while and ask again, or add a fallback on another provider. A repair would not help.",
  tryLater: "Check your connection and ask again later. If it goes on, choose another model. A repair would not help.",
  checkLocalServer: "Check that the model server on this computer is running properly, then ask again.",
  signIn:
    "Enter a new key or sign in again, in the Bot's model settings or with `hermes -p {profile} model`. A repair would not help.",
  topUp:
    "Add credit at the provider, or choose another model with `hermes -p {profile} model`. A repair would not help.",
  checkModel:
    "Check the exact model name, with any vendor prefix, and the base URL; or choose another model with `hermes -p {profile} model`.",
  raiseWindow:
    "Choose a larger model, or raise the limit to {minimum} or more, both on the model's server and in `model.context_length` in {file}.",
  lowerOutputCap: "In {file}, remove `model.max_tokens` or lower it to about 8192. Compressing would not help.",
  checkLimits:
    "Check `model.max_tokens` and `model.context_length` in {file} against the model's real limits. Compressing would not help.",
  fixSetting:
    "Correct the setting that the error names in {file}, or set the model up again with `hermes -p {profile} model`.",
  stopLoop:
    "Stop it and ask in another way. Set `tool_loop_guardrails.hard_stop_enabled: true` in {file} so that Hermes ends such loops.",
  slowTool: "Check what the tool is waiting for. If the job is simply long, raise `terminal.timeout` in {file}.",
  smallerTask: "Give it a smaller task. If the job really needs more steps, raise `agent.max_turns` in {file}.",
  answerIt:
    "Answer it in Hermes if the question is shown there. Otherwise stop the Bot and ask again with the missing details.",
  readAnswer:
    "The Bot needs no repair. Its answer is saved and shown with this finding; ask it to repeat it if the room needs it.",
  freeSlot: 'In Desktop\'s settings, raise "Warm Bot Backends" to the number of Bots in the room, or update Desktop.',
  restart: "Quit Hermes completely, start it again, and repeat your message.",
  notSaved: "Check that the disk has free space and that no other program has state.db open, then restart Hermes.",
  mention: "Mention @{handle} in the room to wake it.",
  mentionOrRestart: "Mention @{handle} in the room. If nothing happens, restart Hermes. There is nothing to repair.",
  remote: "Run hermes-fix on that machine.",
  sendAndCheck: "Send it a message, then run `hermes-fix check` again.",
} as const;
