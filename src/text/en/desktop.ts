export const desktopText = {
  running:
    "Hermes Desktop, or another program, is using {path}. Quit Desktop completely (closing its window may not be enough), then try again.",
  noStorage: "No Desktop storage was found at {path}. Name Desktop's data folder with --desktop-data.",
  sqliteStorage:
    "Desktop keeps its storage in a SQLite file, {path}, which this version cannot read or change. Update hermes-fix.",
  unreadable:
    "Desktop's storage at {path} cannot be read ({detail}). Keep the folder. Start Desktop, quit it, and try again.",
  noDriver:
    "The part of hermes-fix that reads Desktop's storage does not run on this computer ({system}). Install the x64 edition of Node, then install hermes-fix again.",
  folderTooLarge:
    "{path} is larger than the limit of {megabytes} MB. Check that --desktop-data names Hermes Desktop's folder.",
  roomsDamaged:
    "The list of group chats in {path} is damaged. Keep the folder, and bring it back from a backup if you have one.",
  roomsTooComplex:
    "The list of group chats in {path} is past the limit of {megabytes} MB, {depth} levels of nesting or {items} items. Check that it is Hermes Desktop's folder.",
  roomGone:
    "Desktop no longer has the group chat {room}, so there is nowhere to put its entries back. If you renamed it, give it its old name and try again.",
  readbackDiffers:
    "Desktop's storage at {path} did not read back as it was written. Leave Desktop closed and run `hermes-fix rollback`.",
  copyDiffers: "The copy of Desktop's storage at {path} does not match its source. Check the disk and try again.",
} as const;
