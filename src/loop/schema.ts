// Defines tools from zod schemas, and parses their input leniently.

import type Anthropic from "@anthropic-ai/sdk";
import { jsonrepair } from "jsonrepair";
import { z } from "zod";

export type ToolSchema<T> = { name: string; definition: Anthropic.Tool; parse(input: unknown): T };

/** Shortens a JSON Schema, since every request carries the tool definitions. */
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

/** One of `values`, ignoring case. */
export const anyCase = <const T extends readonly [string, ...string[]]>(values: T): z.ZodType<T[number]> =>
  z.preprocess((value) => (typeof value === "string" ? value.trim().toLowerCase() : value), z.enum(values));

/** Parses a string that holds JSON. Any other value is returned unchanged. */
export function jsonOr(value: unknown): unknown {
  try {
    return typeof value === "string" ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}

/** Parses almost valid JSON, such as JSON in a code fence or with a line break in a string. */
function mended(value: unknown): unknown {
  if (typeof value !== "string" || !/^\s*(```\w*\s*)?(\[\s*)?\{/.test(value)) return value;
  try {
    return JSON.parse(jsonrepair(value.trim()));
  } catch {
    return value;
  }
}

/** Models may send a list as JSON text, or a single object in its place. Other values are returned unchanged. */
export function asList(written: unknown): unknown {
  const value = mended(jsonOr(written));
  if (Array.isArray(value)) return value.map(jsonOr);
  return typeof value === "object" && value !== null ? [value] : value;
}

export const looseList = <T>(item: z.ZodType<T>): z.ZodType<T[]> => z.preprocess(asList, z.array(item));

/** True or false, also as text. */
export const looseBoolean = z.preprocess(jsonOr, z.boolean());
