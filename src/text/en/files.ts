export const fileText = {
  notAFile: "{path} is not an ordinary file. Check the name and try again.",
  tooLarge: "{path} is larger than the limit of {kilobytes} KB. Check that it is the right file, or shorten it.",
  notUtf8: "{path} is not saved as UTF-8. Open it in a text editor and save it again with the UTF-8 encoding.",
  badYaml: "{path} has a formatting error at line {line} ({detail}). Correct that line and try again.",
  tooManyItems:
    "{path} is past the limit of {items} objects and lists, so it was not read. Check that it is the right file.",
  tooComplex:
    "{path} is past the limit of {depth} levels of nesting or {items} items. Check that it is the right file.",
} as const;
