import type { Confidence } from '../flows/schema';
import { groupBy } from '../group-by';

/** What a clue adds to a cause's score. docs/weighing.md says which clues weigh most. */
export const WEIGHTS = {
  proves: 100,
  strong: 8,
  fair: 4,
  slight: 2,
  faint: 1,
  doubt: -1,
  unlikely: -2,
  against: -4,
  excludes: Number.NEGATIVE_INFINITY,
};

/** One fact's bearing on a cause. */
export interface Clue {
  weight: number;
  /** The fact in the user's terms, where it speaks for the cause. */
  because?: string;
}

export const WEIGHT_OF: Record<Confidence, number> = {
  certain: WEIGHTS.proves,
  likely: WEIGHTS.strong,
  possible: WEIGHTS.fair,
};

export const scoreOf = (clues: Clue[]): number => clues.reduce((sum, { weight }) => sum + weight, 0);

/** Only a proof makes a cause certain: lesser clues do not add up to half of `proves`, for the cause or against it. */
export const confidenceOf = (score: number): Confidence =>
  score > WEIGHTS.proves / 2 ? 'certain' : score >= WEIGHTS.strong ? 'likely' : 'possible';

/** Each kind of fact counts once for a cause, however many nodes or fields show it. */
export const strongestOf = <T extends Clue & { cause: string }>(signs: T[]): T[] =>
  groupBy(signs, ({ cause }) => cause).map((own) => own.reduce((a, b) => (b.weight > a.weight ? b : a)));
