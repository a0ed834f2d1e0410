import { NOMINAL_NOW } from '../evidence/types';
import type { Flows, SignatureDef } from '../flows/schema';
import { statusesOf } from '../kube/objects';
import { isFatal, programsOf } from '../logs/failures';
import type { LogText } from '../logs/log-text';
import { findPhrase } from '../logs/phrase';
import type { LogRecord } from '../logs/records';
import { minutesFrom } from '../logs/stamps';
import { oncePer } from '../once-per';
import type { CurrentText } from './current-texts';
import { perCluster, type Scope } from './model/memo';
import { isReady, readyCondition, windowsNodesOf } from './model/nodes';
import { isUnwell, podsOf } from './model/pods';
import { minutesSince, RETRY_MINUTES } from './model/time';
import type { Quote } from './report';

/* When an error in a log has ended. docs/errors.md gives the rules. */

/** Its program went on to succeed, the cluster has come right since, or it has not come again for long. */
export type Ending = 'succeeded' | 'recovered' | 'long-past';

/** An error that is over. It has no part in the verdict. */
export interface PastError {
  /** The cause whose signature it matches, if any does. */
  cause?: string;
  evidence: Quote;
  ending: Ending;
}

export interface LoggedError extends Pick<SignatureDef, 'clearedBy' | 'lasts'> {
  current: CurrentText;
  log: LogText;
  /** The following excerpts of the same log. */
  later?: LogText[];
  record: LogRecord;
  /** Where it ends in the haystack. Text without times or line ends may show its end in the same record. */
  end: number;
  /** Every record of the text that holds the same error. */
  occurrences: LogRecord[];
  /** It would have been logged again by now, if it had gone on. */
  isRetried: boolean;
  /** The node or its pods would show it, if it had gone on. */
  wouldShow: boolean;
}

const HOUR = 60;
const DAY = 24 * HOUR;
/** No time zone is further from UTC. */
const WIDEST_ZONE = 14 * HOUR;
/** An error that has come back this often after a success is not ended by one more. */
const COMEBACKS = 2;
/** Many programs share the formats other than klog, so in loose text fewer later lines may be from another's log. */
const LEAST_SEQUEL = 3;

/** How long ago a record was written, and by how much its unknown time zone may put that off. */
export function ageOf({ evidence }: Scope, { timeline }: LogText, record: LogRecord) {
  const [stamp, at] = [timeline.stampOf(record), Date.parse(evidence.capturedAt ?? '')];
  if (!stamp || !(at > NOMINAL_NOW)) return undefined;
  return { minutes: minutesFrom(stamp, { at, hasYear: true, hasZone: true }), doubt: stamp.hasZone ? 0 : WIDEST_ZONE };
}

const placesOf = oncePer((log: LogText) => {
  const known = new Map<string, { start: number; record: LogRecord }[]>();
  return (phrase: string) => {
    const places =
      known.get(phrase) ??
      [...findPhrase(log.haystack, phrase)].flatMap(({ start }) =>
        log.recordsAt({ start, end: start + 1 }).map((record) => ({ start, record })),
      );
    known.set(phrase, places);
    return places;
  };
});

const successesOf = oncePer(({ programs }: Flows) =>
  Object.entries(programs).flatMap(([id, { successes = [] }]) => successes.map((success) => ({ id, ...success }))),
);

/** The words in its log by which the programs that may have written an error say that they have got past it. */
function successesFor(flows: Flows, { log, record }: LoggedError): string[] {
  const fitting = successesOf(flows)
    .filter(({ text }) => text.some((phrase) => log.haystack.mayHold(phrase)))
    .filter(({ ends }) => (ends ? log.lastOf(ends, log.spanOf(record)) >= 0 : isFatal(record)));
  const named = fitting.length > 0 ? programsOf(flows, log, record) : [];
  return fitting.filter(({ id }) => named.length === 0 || named.includes(id)).flatMap(({ text }) => text);
}

/** How often the error came again after a success. Without times, the text may be several attempts of a person's. */
function comebacks({ log: { timeline }, record, occurrences }: LoggedError, successes: LogRecord[]): number {
  const steps = [...occurrences, ...successes]
    .filter((each) => timeline.areOfOneLog(each, record))
    .sort((a, b) => timeline.turnOf(a) - timeline.turnOf(b));
  const failed = new Set(occurrences);
  const runs = steps.filter((each, index) => failed.has(each) && !failed.has(steps[index - 1] as LogRecord));
  return runs.length - 1;
}

function hasSucceeded({ flows }: Scope, error: LoggedError): boolean {
  const { log, later = [], record, end, clearedBy = [] } = error;
  if (later.some((text) => clearedBy.some((phrase) => placesOf(text)(phrase).length > 0))) return true;
  const [cleared, ofProgram] = [clearedBy.flatMap(placesOf(log)), successesFor(flows, error).flatMap(placesOf(log))];
  // Reading a log's times costs more than searching it.
  if (cleared.length + ofProgram.length === 0) return false;
  const { timeline } = log;
  const successes = [
    ...cleared,
    ...ofProgram.filter((place) => !timeline.stampOf(record) || timeline.areOfOneLog(place.record, record)),
  ];
  const follows = successes.some((place) =>
    place.record === record ? place.start >= end : timeline.turnOf(place.record) > timeline.turnOf(record),
  );
  if (!follows || timeline.minutesAfter(record) > RETRY_MINUTES) return follows;
  const records = successes.map((place) => place.record);
  return comebacks(error, records) < COMEBACKS;
}

/** Whether what the text is about looks well now. Undefined where the cluster was not seen. */
function looksWell(scope: Scope, { pod, component }: CurrentText): boolean | undefined {
  if (pod) return pod.state === 'unknown' ? undefined : pod.state === 'well';
  const matters = podsOf(scope).filter((each) => !component || each.component?.role === component);
  return matters.some(isUnwell) ? false : isReady(scope.target.node);
}

const lastTurnedReady = perCluster((scope) =>
  windowsNodesOf(scope)
    .flatMap((node) => readyCondition(node)?.lastTransitionTime ?? [])
    .sort()
    .at(-1),
);

/** The node has turned Ready, or one of its agents has started, since loose text was written or pasted. */
function hasRecovered(scope: Scope, { current, log, record }: LoggedError): boolean {
  const { evidence, target } = scope;
  const age = ageOf(scope, log, record);
  const leastAge = Math.max(age ? age.minutes - age.doubt : 0, minutesSince(evidence, current.addedAt) ?? 0);
  const starts = podsOf(scope)
    .filter(({ component }) => component)
    .flatMap(({ pod }) => statusesOf(pod).map(({ state }) => state?.running?.startedAt));
  // Text about a node that has come right can no longer be placed by its being unwell.
  const readySince =
    current.guessed === 'no-node' ? lastTurnedReady(scope) : readyCondition(target.node)?.lastTransitionTime;
  return [readySince, ...starts].some((time) => (minutesSince(evidence, time) ?? Infinity) < leastAge);
}

/** A pod's error that is dated before the pod existed shows only that the node's clock is wrong. */
function isOld(scope: Scope, { current, log, record }: LoggedError): boolean {
  const { minutes = 0, doubt = 0 } = ageOf(scope, log, record) ?? {};
  const lifetime = minutesSince(scope.evidence, current.pod?.pod.metadata.creationTimestamp) ?? Infinity;
  return minutes > DAY && minutes - doubt < lifetime;
}

function isLongPast(scope: Scope, error: LoggedError, isWell: boolean | undefined): boolean {
  const { current, log, record, isRetried } = error;
  if (isWell === false && !isRetried) return false;
  const next = log.timeline.following(record, LEAST_SEQUEL);
  if (current.guessed && !isWell && record.format !== 'klog' && next.length < LEAST_SEQUEL) return false;
  const longest = isRetried ? RETRY_MINUTES : isWell ? HOUR : DAY;
  if (log.timeline.minutesAfter(record) > longest) return true;
  // A program that has nothing to say leaves its last error near the end of its log.
  return Boolean(isWell) && isRetried && next[0]?.severity === 'info' && isOld(scope, error);
}

export function endingOf(scope: Scope, error: LoggedError): Ending | undefined {
  if (hasSucceeded(scope, error)) return 'succeeded';
  const { current, clearedBy, wouldShow, lasts } = error;
  // The line that ends the error may be among those that were filtered out.
  if (clearedBy && current.incomplete && current.pod?.state === 'well') return 'recovered';
  if (current.kind !== 'log' && current.kind !== 'text') return undefined;
  const isWell = looksWell(scope, current);
  if (isWell && wouldShow && !current.pod && hasRecovered(scope, error)) return 'recovered';
  return !lasts && isLongPast(scope, error, isWell) ? 'long-past' : undefined;
}
