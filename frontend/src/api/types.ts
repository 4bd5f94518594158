import type { components } from "./schema";

/** A type of the API, by its name in the OpenAPI schema. */
export type Api<Name extends keyof components["schemas"]> = components["schemas"][Name];

export type Action = Api<"Action">;
export type Force = Record<string, number>;
