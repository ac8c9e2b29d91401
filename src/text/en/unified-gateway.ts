export const unifiedGatewayText = {
  keyChanged: "The key in this Bot's settings has changed since its session began, and Hermes will not use another.",
  putKeyBack:
    "Put the earlier key back in the config.yaml of {profile}, if it still works. Otherwise start a new chat or group chat, which takes the present key. A repair would keep the old one.",
  sessionRefused:
    "Hermes' gateway cannot load the session of {profile}, and trying again will not help. Its logs/gateway.log says why. If no backup brings it back, start a new chat or group chat; the messages are kept.",
  keyRefused: "Hermes' gateway will not work on the session of {profile}, because its key has changed. {advice}",
  oldKept:
    "The old one is kept, but Hermes may no longer list it; the transcript in the backup folder has all its messages.",
  notPinned: "{profile}: Hermes did not pin the old session, so keep this repair's backup folder.",
  hidden: "{profile}: the new session is hidden from the list of chats, as the old one was",
  notHidden:
    "{profile}: the new session shows in Hermes as an ordinary chat. Do not delete it: this Bot could never answer in the group chat again.",
} as const;
