import { parseXml, type XmlElement, XmlError } from "@rgrove/parse-xml";
import { quote } from "../../core/input-error.js";
import type { Source } from "../files/format.js";
import { MOST_XML_TAGS, refuseNesting } from "../limits.js";
import { parseJson } from "../files/parse-json.js";
import { placeInText, reasonOf, refuseAt } from "../files/place.js";
import { isRecord } from "../files/schema.js";
import { listNames } from "../markers/words.js";
import { fromXml } from "./from-xml.js";

export type DocumentKind = "map" | "tileset" | "template";

/** By kind, a field that tells it in JSON from before Tiled 1.0, which has no "type". */
const TELLTALES = { map: "layers", tileset: "tilewidth", template: "object" };

/** One of Tiled's files, XML or JSON, in the shape of the JSON. */
export function openDocument(kind: DocumentKind, { file, content }: Source): unknown {
  const document = typeof content === "string" ? parse(file, content) : content;
  if (isOfKind(kind, document)) return document;
  if (kind === "map") refuseAt(file, `It is not a Tiled map: ${faultOfMap(document)}`);
  // A map may name any file as its tileset or template, so that file's fields are not listed.
  const type = isRecord(document) ? document.type : undefined;
  refuseAt(file, `It is not a Tiled ${kind}${type === undefined ? "" : `: its type is ${quote(type)}`}.`);
}

function isOfKind(kind: DocumentKind, document: unknown): boolean {
  return isRecord(document) && (document.type === kind || (!document.type && TELLTALES[kind] in document));
}

/** What was given instead of a map, and what to do. */
function faultOfMap(document: unknown): string {
  const remedy = "Give the map as Tiled saves it, in JSON or XML.";
  if (!isRecord(document)) return `it is ${quote(document)}. ${remedy}`;
  const fields = Object.keys(document);
  const given = fields.length > 0 ? `it has the fields ${listNames(fields)}` : "it has no fields";
  // Phaser's tilemap cache holds { format, data }.
  const holder = fields.find((field) => isOfKind("map", document[field]));
  if (holder !== undefined)
    return `${given}. The map is in its field ${quote(holder)}, so pass that instead.`;
  if (document.type !== undefined) return `its type is ${quote(document.type)}. ${remedy}`;
  return `${given}, and a map has "layers". ${remedy}`;
}

function parse(file: string, text: string): unknown {
  const start = text.search(/\S/);
  return text[start] === "<" ? fromXml(file, rootOf(file, text, start)) : parseJson(file, text);
}

function rootOf(file: string, text: string, start: number): XmlElement {
  for (let at = start, tags = 1; at >= 0; at = text.indexOf("<", at + 1), tags++) {
    if (tags <= MOST_XML_TAGS) continue;
    refuseAt(
      file,
      `It has more than ${MOST_XML_TAGS} tags, which is the limit. Save its layers as CSV or Base64.`,
    );
  }
  try {
    return parseXml(withoutDeclaration(text)).root ?? refuseAt(file, "It is empty.");
  } catch (error) {
    // The parser recurses, so this is the stack running out.
    if (!(error instanceof XmlError)) refuseNesting(file);
    const reason = reasonOf(error).replace(/ \(line.*/, "");
    refuseAt(
      placeInText(file, error.line - 1, error.column - 1),
      `It is not valid XML, or is cut short (${reason}).`,
    );
  }
}

/** XML allows nothing before its declaration, but a template literal starts with a line break. */
function withoutDeclaration(text: string): string {
  return text.replace(/^\s+<\?xml\s[^>]*>/, (head) => head.replace(/\S/g, " "));
}
