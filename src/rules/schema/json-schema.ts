import * as z from 'zod/mini';
import { catalogueFile } from './catalogue.ts';
import { editorHints } from './field.ts';
import { ANY_SCALAR } from './scalars.ts';
import { scenario } from './scenario.ts';
import { system } from './system.ts';

type Schema = z.core.JSONSchema.BaseSchema;

/** The text of a JSON Schema for each kind of file, by file name. It describes the proper spellings only. */
export function jsonSchemas(): Record<string, string> {
  const files = Object.entries({ system, scenario, catalogue: catalogueFile }).map(([kind, reader]) => {
    const generated = z.toJSONSchema(reader.schema(), { io: 'input', target: 'draft-7', metadata: editorHints });
    const schema: Schema = JSON.parse(JSON.stringify(generated), (_, value) => withHintsApplied(value));
    const properties = { $schema: { type: 'string' }, ...schema.properties };
    const whole = { title: `manabench ${kind}`, ...allowingDifferences({ ...schema, properties } as Schema) };
    return [`${kind}.schema.json`, `${JSON.stringify(whole)}\n`];
  });
  return Object.fromEntries(files);
}

/** Writes out the two hints that are not JSON Schema themselves. */
function withHintsApplied(value: Schema | null): unknown {
  if (value?.acceptsOne === true) {
    const { acceptsOne, description, ...list } = value;
    const item = list.items as Schema;
    return { description, anyOf: [list, item.enum ? { type: 'string' } : item] };
  }
  if (value && Array.isArray(value.traitNames)) {
    const { traitNames, ...creature } = value;
    const traits = Object.fromEntries(traitNames.map((name) => [name, ANY_SCALAR]));
    return { ...creature, properties: { ...creature.properties, ...traits }, additionalProperties: ANY_SCALAR };
  }
  return value;
}

/** With `extends`, any key that is not inside a list may be left out, or be `null`. */
function allowingDifferences(schema: Schema): Schema {
  const { required = [], properties, additionalProperties, anyOf, ...rest } = schema;
  if (anyOf)
    return { ...rest, anyOf: anyOf.map((each) => (each.type === 'object' ? allowingDifferences(each) : each)) };
  if (schema.type !== 'object') return schema;
  const keys = Object.entries(properties ?? {}).map(([key, value]) => [key, orNull(value as Schema)]);
  return {
    ...rest,
    ...(properties && { properties: Object.fromEntries(keys) }),
    additionalProperties:
      typeof additionalProperties === 'object' ? orNull(additionalProperties) : additionalProperties,
    ...(properties?.extends &&
      required.length > 0 && { allOf: [{ anyOf: [{ required }, { required: ['extends'] }] }] }),
  };
}

function orNull({ description, ...schema }: Schema): Schema {
  return { description, anyOf: [allowingDifferences(schema), { type: 'null' }] };
}
