export const desktopRoomText = {
  pointerToRetired:
    "Desktop still points at a conversation that was renamed to retire it, so the group chat keeps using the old one.",
  promptsInRetired:
    "The group chat's newest messages went to a conversation that was renamed to retire it. Renaming alone does not move a Desktop group chat.",
  titleCollision:
    "An archived conversation still holds the title “{title}”, so new ones cannot take it and pile up without a title ({count} found). Rename the archived one with `hermes sessions rename`.",
  held: "This Bot was told to stop in this group chat. Mention it with @{handle}, or send “@all resume”, to wake it.",
  strandedDead:
    "Desktop is still waiting for a turn that is no longer running, and leaves this Bot out of every round.",
  strandedPending:
    "Desktop is waiting for this Bot's latest turn. That normally clears by itself once the turn is over.",
  profileMissing:
    "The group chat lists {profile}, but this Hermes has no Bot of that name. It may have been deleted or renamed.",
  readOnly:
    "Since Hermes was updated, this older group chat is read-only and no repair can bring it back. Open it in Desktop and choose “Start new group”.",
  adopted:
    "The Hermes gateway has taken over this group chat's conversations, so they cannot be changed safely from outside. Start a new thread in Desktop to give each Bot a fresh one.",
  needsUpdate:
    "An older Hermes Desktop still tries to run this group chat itself, and is told “This room is managed by its gateway”. Update Hermes Desktop; the Bots need no repair for this.",
} as const;
