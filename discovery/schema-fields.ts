type Schema = Record<string, unknown>;

export interface Field {
  name: string;
  /** Such as `budget.max` or `items[].id`. */
  path: string;
  description: string;
  /** Such as "string", "object[]" or "number or null". */
  type: string;
  isRequired: boolean;
  /** The values that it is limited to, if any. */
  choices: string[];
  /** An object that declares no properties, so that anything may go in. */
  isOpenObject: boolean;
}

/** Every named field of a JSON Schema, through arrays, unions and local references. Each definition comes once. */
export function fieldsOf(root: Schema): Field[] {
  const entered = new Set<Schema>();

  function within(schema: Schema, prefix: string): Field[] {
    return formsOf(schema, root).flatMap((form) => {
      if (entered.has(form)) return [];
      entered.add(form);
      const properties = Object.entries(asSchema(form.properties)).flatMap(([name, value]) => {
        const path = prefix ? `${prefix}.${name}` : name;
        const isRequired = Array.isArray(form.required) && form.required.includes(name);
        const field = { name, path, isRequired, ...describe(formsOf(asSchema(value), root)) };
        return [field, ...within(asSchema(value), path)];
      });
      return [...properties, ...(form.items ? within(asSchema(form.items), `${prefix}[]`) : [])];
    });
  }
  return within(root, "");
}

function describe(forms: Schema[]): Omit<Field, "name" | "path" | "isRequired"> {
  const descriptions = [...forms, ...forms.map(({ items }) => asSchema(items))].map(({ description }) => description);
  return {
    type: forms.flatMap(typesOf).join(" or "),
    description: descriptions.find((text) => typeof text === "string")?.trim() ?? "",
    choices: forms.flatMap((form) => [form.enum, form.const].flat()).filter((value) => typeof value === "string"),
    isOpenObject: forms.some(({ type }) => type === "object") && forms.every(({ properties }) => !properties),
  };
}

function typesOf({ type, items }: Schema): string[] {
  if (type === "array") return [`${typesOf(asSchema(items)).join(" or ")}[]`];
  return [type].flat().filter((name) => typeof name === "string");
}

/** The schema, what it refers to, and the members of its unions. */
function formsOf(schema: Schema, root: Schema): Schema[] {
  const forms = new Set([schema]);
  for (const { $ref, anyOf, oneOf, allOf } of forms) {
    const target = typeof $ref === "string" && $ref.startsWith("#") ? resolve($ref, root) : undefined;
    for (const member of [target, anyOf, oneOf, allOf].flat()) if (member) forms.add(asSchema(member));
  }
  return [...forms];
}

function resolve(reference: string, root: Schema): Schema {
  const steps = reference.split("/").slice(1);
  return steps.reduce((schema, step) => asSchema(schema[step]), root);
}

function asSchema(value: unknown): Schema {
  return typeof value === "object" && value !== null ? (value as Schema) : {};
}
