import { onlyRestates } from '../flows/causes';
import type { CauseDef, Role } from '../flows/schema';
import type { Observation } from './check';
import { scoreOf, WEIGHT_OF, WEIGHTS } from './weights';

/** An observation, with what its cause's definition adds. */
export interface Placed extends Observation {
  definition: CauseDef;
  step: string;
  role: Role;
  subject: string;
}

export interface Scored extends Placed {
  /** Of its cause, from all that was observed of the same subject. */
  score: number;
}

const weightOf = ({ confidence = 'certain', clues = [] }: Placed): number => WEIGHT_OF[confidence] + scoreOf(clues);

const quoteSameLine = ({ evidence: [a] }: Placed, { evidence: [b] }: Placed): boolean =>
  Boolean(a && b && (a.text.includes(b.text) || b.text.includes(a.text)));

/**
 * The strongest observation counts, and so does a second that another rule made from another line. Words that several
 * causes print say no more for being repeated, and neither do errors that are only read as being of a kind.
 */
export function scoreTogether(observations: Placed[]): number {
  const [best, ...others] = observations.toSorted((a, b) => weightOf(b) - weightOf(a));
  if (!best) return 0;
  const isIndependent = (other: Placed): boolean =>
    other.rule !== best.rule && !other.candidates && !best.candidates && !quoteSameLine(other, best);
  return weightOf(best) + (others.some(isIndependent) ? WEIGHTS.fair : 0);
}

/** How much an observation says about why something fails. */
const DEPTHS = {
  quotedError: 0,
  state: 1,
  effect: 2,
  kindOfError: 3,
  vague: 4,
  knownIssue: 5,
  cause: 6,
  installedBug: 7,
};

function depthOf({ definition, owner, values, closing, role }: Placed): number {
  const { general, fallback, vague, isKnownIssue } = definition;
  // An application's own error says less than that its pod crashes.
  if (general) return fallback || owner === 'pod' || role === 'warning' ? DEPTHS.quotedError : DEPTHS.kindOfError;
  if (fallback) return DEPTHS.state;
  if (definition.role === 'consequence') return DEPTHS.effect;
  if (vague || closing) return DEPTHS.vague;
  if (values?.['bug.version']) return DEPTHS.installedBug;
  return isKnownIssue ? DEPTHS.knownIssue : DEPTHS.cause;
}

/**
 * Whether `b` is about the same thing as `a`. For an error that is the node, since a log is full of errors that follow
 * from a fault elsewhere; for a state, the pod; for a program's closing words, the text; and for a cause, its line.
 * An effect stays, as a link of the chain.
 */
function isAboutSame(a: Placed, b: Placed, isSamePod: boolean): boolean {
  if (a.definition.general) return !b.definition.general && (isSamePod || !b.pod || depthOf(b) > DEPTHS.effect);
  if (a.definition.fallback) return isSamePod;
  return a.closing ? a.text === b.text : depthOf(a) > DEPTHS.effect && quoteSameLine(a, b);
}

/** The score that it takes to replace an observation. That a pod fails is certain, and still explains nothing. */
const standingOf = (a: Scored): number =>
  depthOf(a) === DEPTHS.state || a.role === 'warning' ? 0 : Math.min(a.score, WEIGHTS.strong);

/** A restatement is no cause however firmly it is seen, so beside a real one it counts as a guess. */
const strengthAgainst = (a: Scored, b: Scored): number =>
  onlyRestates(b.definition) && !onlyRestates(a.definition) ? Math.min(b.score, WEIGHTS.fair) : b.score;

/**
 * The one rule by which a finding is left out: `a` gives way to a `b` that is about the same thing, says more, and is
 * no weaker. Flows can also name the pair, with `replaces` or `candidates`, and then a weaker reading of the same line
 * is enough.
 */
export function givesWay(a: Scored, b: Scored, isSamePod: boolean): boolean {
  if (a.cause === b.cause || b.role === 'warning') return false;
  const isNoWeaker = strengthAgainst(a, b) >= standingOf(a);
  const mayBeNamed = isNoWeaker || quoteSameLine(a, b);
  if (isSamePod && b.definition.replaces?.includes(a.cause)) return mayBeNamed;
  if (a.candidates?.includes(b.cause) && !b.candidates)
    return mayBeNamed && (isSamePod || !(a.pod && b.pod && b.definition.step === 'component'));
  return isAboutSame(a, b, isSamePod) && depthOf(b) > depthOf(a) && isNoWeaker;
}

/** Whether evidence speaks against an observation's cause. What is certain stands all the same. */
export const isRuledOut = ({ cause, confidence = 'certain' }: Placed, all: Placed[]): boolean =>
  confidence !== 'certain' && all.some((other) => other.rulesOut && other.cause === cause);

/** A known issue is one of hundreds, and a sentence is no log. Until they are firm, they are only leads for the suspects. */
export const isLead = ({ definition, isSaid, score }: Scored): boolean =>
  Boolean(definition.isKnownIssue || isSaid) && score < WEIGHTS.strong;

/**
 * Where pasted text is all there is, and a known issue claims the very line that a cause does, neither has a lead. Both
 * become suspects, and the user's words decide between them. A known release settles it.
 */
export function withRivals(scored: Scored[]): Scored[] {
  const claims = scored.filter(
    ({ guessed, rule, role, confidence }) => guessed && rule && role === 'root' && confidence !== 'possible',
  );
  const areRivals = (a: Scored, b: Scored): boolean =>
    depthOf(a) === DEPTHS.cause && depthOf(b) === DEPTHS.knownIssue && quoteSameLine(a, b);
  const contested = claims
    .filter((a) => claims.some((b) => areRivals(a, b) || areRivals(b, a)))
    .map(({ cause }) => cause);
  const score = WEIGHTS.strong + WEIGHTS.doubt;
  return scored.map((each) =>
    contested.includes(each.cause) && each.guessed ? { ...each, score: Math.min(each.score, score) } : each,
  );
}

/** Pasted text does not always say whose log it is, so a match at a pod's own step is taken to describe that pod. */
const isSamePod = (a: Placed, b: Placed): boolean =>
  a.pod === b.pod || (Boolean(b.guessed) && !b.pod && b.step === a.step);

/** The observations that are reported: of each thing that fails, those that say the most. */
export function rank(scored: Scored[]): Scored[] {
  // The checks of pods decide whether a pod fails, or has not had time to start.
  const isJudged = ({ pod, guessed, looksWell, definition }: Placed): boolean =>
    !definition.general ||
    !pod ||
    Boolean(guessed || looksWell) ||
    scored.some(
      (other) => other.pod === pod && !other.definition.general && other.role !== 'warning' && other.role !== 'waiting',
    );
  const standing = scored.filter((each) => !isLead(each) && isJudged(each));
  const yields = (a: Scored, b: Scored): boolean => givesWay(a, b, isSamePod(a, b));
  // One whose line has a weaker reading that replaces it is in doubt, and replaces nothing itself.
  const undoubted = standing.filter((a) => !standing.some((b) => b.score < standingOf(a) && yields(a, b)));
  return standing.filter((a) => !undoubted.some((b) => yields(a, b)));
}
