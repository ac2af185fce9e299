import { SaxesParser } from "saxes";
import { LIMITS, bytesOf } from "../limits";
import { overLimit, refuse } from "../refusals";

export interface XmlElement {
  /** Without its prefix, in lower case. */
  name: string;
  prefix: string;
  line: number;
  attributes: Record<string, string>;
  /** Its own text and that of its children. */
  text: string;
  children: XmlElement[];
}

/** Faults that feeds commonly have and that lose nothing: HTML's entities, control characters, a late declaration. */
const HARMLESS = /undefined entity|disallowed character\.|XML declaration|outside of root|malformed character entity/;
const CDATA_OR_BARE_AMPERSAND = /<!\[CDATA\[|\]\]>|&(?!#?\w{1,32};)/g;

/** Streams the outermost elements with one of these names. Entities that the file defines are never expanded. */
export async function* xmlElements(chunks: AsyncIterable<string>, names: string[]): AsyncGenerator<XmlElement> {
  const parser = new SaxesParser();
  const open: XmlElement[] = [];
  const finished: XmlElement[] = [];
  let depth = 0;
  let lastFinishedAt = 0;
  const addText = (text: string): void => {
    const element = open.at(-1);
    if (element) element.text += text;
  };
  parser.on("opentag", (tag) => {
    if (++depth > LIMITS.nesting) throw overLimit("nesting", parser.line);
    const colon = tag.name.indexOf(":");
    const name = tag.name.slice(colon + 1).toLowerCase();
    if (open.length === 0 && !names.includes(name)) return;
    const prefix = tag.name.slice(0, Math.max(colon, 0));
    open.push({ name, prefix, line: parser.line, attributes: tag.attributes, text: "", children: [] });
  });
  parser.on("text", addText);
  parser.on("cdata", addText);
  parser.on("closetag", () => {
    depth--;
    const element = open.pop();
    if (open.length === 0) lastFinishedAt = parser.position;
    if (!element) return;
    if (open.length > 0 && element.text.length > LIMITS.cellCharacters) throw overLimit("cellCharacters", element.line);
    (open.at(-1)?.children ?? finished).push(element);
    addText(`${element.text} `);
  });
  parser.on("error", ({ message }) => {
    if (HARMLESS.test(message)) return;
    throw refuse("file_damaged", { syntax: "XML", row: parser.line, detail: message.replace(/^[\d:]+ |\.$/g, "") });
  });

  for await (const chunk of withAmpersandsEscaped(chunks)) {
    parser.write(chunk);
    if (parser.position - lastFinishedAt > bytesOf("rowMegabytes")) throw overLimit("rowMegabytes", parser.line);
    yield* finished.splice(0);
  }
  parser.close();
}

/** Hand-made feeds leave `&` bare in links and titles, which would swallow everything up to the next semicolon. */
async function* withAmpersandsEscaped(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  let inCdata = false;
  let rest = "";
  const mend = (text: string): string =>
    text.replace(CDATA_OR_BARE_AMPERSAND, (found) => {
      if (found === "&") return inCdata ? found : "&amp;";
      inCdata = found !== "]]>";
      return found;
    });
  for await (const chunk of chunks) {
    const text = rest + chunk;
    // What may be the start of an entity or a CDATA mark waits for the next chunk.
    rest = /(?:&#?\w*|<[![CDAT]*|\]{1,2})$/.exec(text.slice(-40))?.[0] ?? "";
    yield mend(text.slice(0, text.length - rest.length));
  }
  yield mend(rest);
}
