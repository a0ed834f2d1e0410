import type { CauseDef, Flows } from './schema';

/** The faults that a cause can be a consequence of: other causes, or what those break. */
export const faultsFollowed = (cause: CauseDef | undefined): string[] =>
  (cause?.follows ?? []).map((entry) => (typeof entry === 'string' ? entry : entry.fault));

/** Whether a cause only says again that something fails, and not why. */
export const onlyRestates = ({ vague, fallback }: Pick<CauseDef, 'vague' | 'fallback'>): boolean =>
  Boolean(vague || fallback);

/** The ids of the causes that can explain this one. */
export function causesBehind({ causes }: Flows, cause: CauseDef): string[] {
  const followed = faultsFollowed(cause);
  if (followed.length === 0) return [];
  return Object.keys(causes).filter((id) =>
    followed.some((fault) => fault === id || causes[id]?.breaks?.includes(fault)),
  );
}
