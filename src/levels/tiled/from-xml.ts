// TMX to the shape of Tiled's JSON: https://doc.mapeditor.org/en/stable/reference/tmx-map-format/
// Attributes stay text, for the schema to check. Unknown elements are ignored, as the format asks.
import { XmlElement } from "@rgrove/parse-xml";
import { checkNesting } from "../limits.js";
import { isDecimal } from "../markers/words.js";

const LAYER_TYPES: ReadonlyMap<string, string> = new Map([
  ["layer", "tilelayer"],
  ["objectgroup", "objectgroup"],
  ["imagelayer", "imagelayer"],
  ["group", "group"],
]);

export function fromXml(file: string, root: XmlElement): object {
  checkDepth(file, root, 0);
  const type = root.name;
  if (type === "tileset") return { ...tilesetOf(root), type };
  const tilesets = children(root, "tileset").map(tilesetOf);
  if (type === "template")
    return { type, tileset: tilesets.at(0), object: children(root, "object").map(objectOf).at(0) };
  const infinite = root.attributes.infinite === "1";
  return {
    ...root.attributes,
    type,
    infinite,
    tilesets,
    layers: layersOf(root, infinite),
    properties: propertiesOf(root),
  };
}

function checkDepth(file: string, element: XmlElement, depth: number): void {
  checkNesting(file, depth);
  for (const child of element.children) if (child instanceof XmlElement) checkDepth(file, child, depth + 1);
}

function children(parent: XmlElement, name?: string): XmlElement[] {
  return parent.children.filter(
    (child): child is XmlElement =>
      child instanceof XmlElement && (name === undefined || child.name === name),
  );
}

function layersOf(parent: XmlElement, infinite: boolean): object[] {
  return children(parent)
    .filter(({ name }) => LAYER_TYPES.has(name))
    .map((layer) => ({
      ...layer.attributes,
      ...children(layer, "data")
        .map((data) => dataOf(data, infinite))
        .at(0),
      type: LAYER_TYPES.get(layer.name),
      properties: propertiesOf(layer),
      layers: layersOf(layer, infinite),
      objects: children(layer, "object").map(objectOf),
    }));
}

function dataOf(data: XmlElement, infinite: boolean): object {
  const { encoding, compression } = data.attributes;
  const tilesOf = (parent: XmlElement) =>
    encoding
      ? parent.text
      : children(parent, "tile").map(({ attributes: { gid = "0" } }) => numberOrText(gid));
  const chunks = children(data, "chunk").map((chunk) => ({ ...chunk.attributes, data: tilesOf(chunk) }));
  const isChunked = chunks.length > 0 || (infinite && data.text.trim() === "" && children(data).length === 0);
  return { encoding, compression, ...(isChunked ? { chunks } : { data: tilesOf(data) }) };
}

function objectOf(object: XmlElement): object {
  const shapes = children(object).flatMap(({ name, attributes: { points = "" } }): [string, unknown][] => {
    if (["point", "ellipse", "capsule", "text"].includes(name)) return [[name, true]];
    return name === "polygon" || name === "polyline" ? [[name, pointsOf(points)]] : [];
  });
  return { ...object.attributes, ...Object.fromEntries(shapes), properties: propertiesOf(object) };
}

function pointsOf(text: string): object[] {
  return (text.match(/\S+/g) ?? []).map((pair) => {
    const [x, ...y] = pair.split(",");
    return { x, y: y.join(",") };
  });
}

function tilesetOf(tileset: XmlElement): object {
  return {
    ...tileset.attributes,
    properties: propertiesOf(tileset),
    tileoffset: children(tileset, "tileoffset").at(0)?.attributes,
    tiles: children(tileset, "tile").map((tile) => {
      const image = children(tile, "image").at(0)?.attributes;
      return {
        ...tile.attributes,
        objectgroup: {
          objects: children(tile, "objectgroup").flatMap((group) => children(group, "object").map(objectOf)),
        },
        image: image?.source,
        imagewidth: image?.width,
        imageheight: image?.height,
        properties: propertiesOf(tile),
      };
    }),
  };
}

function propertiesOf(owner: XmlElement): object[] {
  return children(owner, "properties")
    .flatMap((properties) => children(properties, "property"))
    .map(propertyOf);
}

function propertyOf(property: XmlElement): object {
  const { name = "", type = "string", propertytype } = property.attributes;
  return { name, type, propertytype, value: valueOf(property, type) };
}

function valueOf(property: XmlElement, type: string): unknown {
  // Unlike JSON, this keeps the members' types.
  if (type === "class") return propertiesOf(property);
  if (type === "list") return children(property, "item").map(propertyOf);
  // Text of several lines is written as the element's content.
  const { value = property.text } = property.attributes;
  if (type === "bool") return value === "true" || value === "1";
  return ["int", "float", "object"].includes(type) ? numberOrText(value || "0") : value;
}

function numberOrText(text: string): number | string {
  return isDecimal(text) ? Number(text) : text;
}
