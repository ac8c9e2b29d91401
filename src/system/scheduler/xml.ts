export const toXml = (text: string): string => text.replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** The inverse of `toXml`. */
export const fromXml = (xml: string): string =>
  xml.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(Number(code)));
