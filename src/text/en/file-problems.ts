export const fileProblemText = {
  notAFile: "{path} is not an ordinary file. Check the name and try again.",
  tooLarge: "{path} is larger than the limit of {kilobytes} KB. Check that it is the right file, or shorten it.",
  notUtf8: "{path} is not saved as UTF-8. Open it in a text editor and save it again with the UTF-8 encoding.",
  badYaml: "{path} has a formatting error at line {line} ({detail}). Correct that line and try again.",
  tooManyItems:
    "{path} is past the limit of {items} objects and lists, so it was not read. Check that it is the right file.",
  tooComplex:
    "{path} is past the limit of {depth} levels of nesting or {items} items. Check that it is the right file.",
} as const;

export const yamlFaultText = {
  BACKTICKS_AROUND_THE_TEXT: "backticks around the text",
  FULL_WIDTH_COLON: "full width colon",
  WIDE_OR_UNBREAKABLE_SPACE: "wide or unbreakable space",
  CONTROL_CHARACTER: "control character",
  TAB_IN_PLACE_OF_SPACES: "tab in place of spaces",
  TAB_AS_INDENT: "tab as indent",
  INVISIBLE_LINE_BREAK: "invisible line break",
  UNKNOWN_TAG: "unknown tag",
  REPEATED_KEY: "repeated key",
  UNQUOTED_BRACKETS: "unquoted brackets",
  VALUE_NEEDS_QUOTES: "value needs quotes",
  REPEATED_ANCHOR: "repeated anchor",
  MULTIPLE_DOCUMENTS: "multiple documents",
  BAD_ALIAS: "bad alias",
  BAD_INDENT: "bad indent",
  MISSING_CHAR: "a missing quote, bracket or space",
  other: "check its indent, colon and quotes",
} as const;
