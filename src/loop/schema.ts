import type Anthropic from "@anthropic-ai/sdk";
import { jsonrepair } from "jsonrepair";
import { z } from "zod";

/** A tool's definition, and the parser for its calls, from one schema. */
export type ToolSchema<T> = { name: string; definition: Anthropic.Tool; parse(input: unknown): T };

/** Every request carries the definitions, so they say no more than a model needs. */
function trim({ jsonSchema }: { jsonSchema: Record<string, unknown> }): void {
  delete jsonSchema.additionalProperties;
  const [only, ...others] = (jsonSchema.anyOf ?? []) as { type?: string }[];
  if (only && others.length === 1 && others[0]?.type === "null") {
    delete jsonSchema.anyOf;
    Object.assign(jsonSchema, only, { type: [only.type, "null"] });
    if (Array.isArray(jsonSchema.enum)) jsonSchema.enum = [...jsonSchema.enum, null];
  }
}

export function toolSchema<T>(name: string, description: string, schema: z.ZodType<T>): ToolSchema<T> {
  let definition: Anthropic.Tool | undefined;
  return {
    name,
    get definition() {
      if (definition) return definition;
      const { $schema: _, ...inputSchema } = z.toJSONSchema(schema, { override: trim });
      definition = { name, description, input_schema: inputSchema as Anthropic.Tool.InputSchema };
      return definition;
    },
    parse(input) {
      const result = schema.safeParse(jsonOr(input));
      if (result.success) return result.data;
      throw new Error(`The input of ${name} is not valid:\n${z.prettifyError(result.error).slice(0, 1500)}`);
    },
  };
}

/** One of `values`, in any case. */
export const anyCase = <const T extends readonly [string, ...string[]]>(values: T): z.ZodType<T[number]> =>
  z.preprocess((value) => (typeof value === "string" ? value.trim().toLowerCase() : value), z.enum(values));

/** What a text holds, if that is JSON. Anything else is given back as it is. */
export function jsonOr(value: unknown): unknown {
  try {
    return typeof value === "string" ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}

/** JSON text with a slip in it, such as a code fence around it or a line break in a string. */
function mended(value: unknown): unknown {
  if (typeof value !== "string" || !/^\s*(```\w*\s*)?(\[\s*)?\{/.test(value)) return value;
  try {
    return JSON.parse(jsonrepair(value.trim()));
  } catch {
    return value;
  }
}

/** A list as models send it: also as JSON text, or as its only item. Anything else is given back as it is. */
export function asList(written: unknown): unknown {
  const value = mended(jsonOr(written));
  if (Array.isArray(value)) return value.map(jsonOr);
  return typeof value === "object" && value !== null ? [value] : value;
}

export const looseList = <T>(item: z.ZodType<T>): z.ZodType<T[]> => z.preprocess(asList, z.array(item));
