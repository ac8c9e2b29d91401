export const homeProblemText = {
  noHome: "No Hermes home was found at {path}. Name its folder with --home, or try `hermes-fix demo`.",
  noDesktopData:
    "--desktop-data names {path}, which does not exist. Give the folder that holds Desktop's “Local Storage”.",
  unknownMember: "There is no Bot named “{name}” here. Choose from: {known}.",
  scanFailed:
    "It could not be checked whether Hermes is running ({detail}), so nothing may be written. Try again in a new terminal.",
} as const;
