import { type Listing, listing } from '../rules/load/listing.ts';

export type { Listed, Listing } from '../rules/load/listing.ts';

/** The bundled systems, scenarios, policies, classes, spells and monsters. */
export function list(): Listing {
  return listing();
}
