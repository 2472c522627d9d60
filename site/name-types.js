// Gives names to what TypeDoc would spell out in full, or leave unnamed.
import {
  IntersectionType,
  LiteralType,
  QueryType,
  ReferenceType,
  ReflectionKind,
  Type,
  UnionType,
} from "typedoc";

const keysOf = (type) => type?.declaration?.children?.map(({ name }) => name) ?? [];
const isOption = ({ type }) => ["about", "default"].every((key) => keysOf(type).includes(key));
const isOptions = (type) => keysOf(type).length > 0 && type.declaration.children.every(isOption);

/**
 * The compiler expands `typeof AGENT_OPTIONS` to the type of every option's declaration. This puts the name back, by
 * the options' names, and shows `Settings<typeof AGENT_OPTIONS>` as its alias, `AgentOptions`.
 */
export function nameOptionTypes(project) {
  const linkTo = (item) => ReferenceType.createResolvedReference(item.name, item, project);
  const fileOf = (item) => project.getSymbolIdFromReflection(item)?.fileName;
  const sets = project
    .getReflectionsByKind(ReflectionKind.Variable)
    .filter(({ type }) => isOptions(type))
    .map((item) => ({ item, keys: keysOf(item.type), file: fileOf(item) }));
  const aliases = project.getReflectionsByKind(ReflectionKind.TypeAlias);
  const setIn = (type) => type?.name === "Settings" && type.typeArguments?.[0].queryType?.name;

  /** The sets that together have these options. Of two that fit equally, the one in the given file is taken. */
  function setsWith(keys, file) {
    const fit = (set) => set.keys.filter((key) => keys.includes(key)).length;
    const misfit = (set) => set.keys.length - fit(set);
    const merit = (set) => fit(set) - misfit(set) + (set.file === file ? 0.5 : 0);
    const [best] = sets.filter(fit).sort((a, b) => merit(b) - merit(a));
    if (!best) return [];
    const whole = new QueryType(linkTo(best.item));
    const picked = new UnionType(
      best.keys.filter((key) => keys.includes(key)).map((key) => new LiteralType(key)),
    );
    const pick = Object.assign(ReferenceType.createBrokenReference("Pick", project), {
      typeArguments: [whole, picked],
    });
    return [
      misfit(best) > 0 ? pick : whole,
      ...setsWith(
        keys.filter((key) => !best.keys.includes(key)),
        file,
      ),
    ];
  }

  function named(type, owner) {
    if (Array.isArray(type)) return type.map((each) => named(each, owner));
    if (!(type instanceof Type)) return type;
    if (isOptions(type)) {
      const parts = setsWith(keysOf(type), fileOf(type.declaration));
      if (parts.length === 0) return type;
      project.removeReflection(type.declaration);
      return parts.length === 1 ? parts[0] : new IntersectionType(parts);
    }
    for (const [field, inner] of Object.entries(type)) type[field] = named(inner, owner);
    const alias = setIn(type) && aliases.find((item) => setIn(item.type) === setIn(type));
    return alias && alias !== owner ? linkTo(alias) : type;
  }

  for (const item of Object.values(project.reflections))
    if (!sets.some((set) => set.item === item))
      for (const field of ["type", "default", "extendedTypes"]) item[field] &&= named(item[field], item);
}

/** Where the last word of a type's name would be a poor name, by the type or else by the function. */
const PARAMETER_NAMES = {
  Extent: "grid",
  Self: "agent",
  Traceable: "npcs",
  Tracks: "knowledge",
  edgesOf: "area",
  trackOf: "knowledge",
};

/** A destructured parameter has no name, so it takes the last word of its type's: an `AgentContext` is `context`. */
export function nameParameters(project, logger) {
  for (const item of project.getReflectionsByKind(ReflectionKind.Parameter)) {
    if (item.name !== "__namedParameters") continue;
    const { type, parent } = item;
    const { name = "" } = ["Pick", "Readonly", "Partial"].includes(type.name) ? type.typeArguments[0] : type;
    const chosen =
      PARAMETER_NAMES[name] ?? PARAMETER_NAMES[parent.name] ?? /[A-Z][a-z]+$/.exec(name)?.[0].toLowerCase();
    if (chosen && !parent.parameters.some((other) => other.name === chosen)) item.name = chosen;
    else logger.error(`A parameter of ${parent.name} has no name. Add one to site/name-types.js.`);
  }
}
