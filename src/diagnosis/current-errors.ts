import { required } from '../errors';
import { onlyRestates } from '../flows/causes';
import type { Flows, PatternDef } from '../flows/schema';
import { type Failure, failuresIn, programOf } from '../logs/failures';
import type { LogText } from '../logs/log-text';
import { matchesOf, type SignatureMatch } from '../logs/match';
import { systemOfError } from '../logs/systems';
import { oncePer } from '../once-per';
import { type CurrentText, currentTextsOf } from './current-texts';
import { perNode, type Scope } from './model/memo';
import { isReady } from './model/nodes';
import { isUnwell, type NodePod } from './model/pods';
import { type Ending, endingOf, type PastError } from './past-errors';
import { quoteSpan, readText } from './read-texts';
import { logsOnlyErrors } from './refusals';
import { signatureMatches, spansExplained } from './signatures';

/** An error that still describes the present, and that no specific cause has matched. */
export interface CurrentError extends Failure {
  current: CurrentText;
  log: LogText;
  system?: 'windows' | 'linux';
  /** Why it can be ignored, if healthy nodes log it too. */
  harmless?: string;
}

/** The match of a pattern in an error's own record. */
export function matchIn(
  flows: Flows,
  { log, span }: Pick<CurrentError, 'log' | 'span'>,
  pattern: PatternDef,
): SignatureMatch | undefined {
  return matchesOf(flows, log, pattern, span).next().value;
}

/** What the text alone says of its errors. */
const errorsIn = oncePer((flows: Flows) =>
  oncePer((log: LogText) => {
    const failures = failuresIn(flows, log);
    const writer = failures.length > 0 ? programOf(flows, log) : undefined;
    return failures.map((failure) => {
      const { span, gravity } = failure;
      const harmless = Object.values(flows.harmless).find(({ signatures }) =>
        signatures.some((pattern) => matchIn(flows, { log, span }, pattern)),
      );
      return {
        ...failure,
        log,
        writer,
        system: systemOfError(flows, log, span),
        harmless: gravity === 'fatal' ? undefined : harmless?.reason,
      };
    });
  }),
);

/** The ranking would take a pod's other errors to follow from its proven cause, so a fleet is spared reading them. */
const isExplained = (scope: Scope, { pod }: NodePod): boolean =>
  signatureMatches(scope).some((match) => {
    const cause = required(scope.flows.causes[match.cause]);
    const isProof = (match.confidence ?? 'certain') === 'certain' && !match.guessed;
    return match.pod === pod && isProof && !onlyRestates(cause) && (match.role ?? cause.role ?? 'root') === 'root';
  });

/** Healthy pods and nodes log errors too, but not errors alone. Text that the user brought is always read. */
function isWorthReading(scope: Scope, { kind, text, pod, component }: CurrentText): boolean {
  if (pod && isUnwell(pod)) return !isExplained(scope, pod);
  if (pod) return pod.state === 'unknown' || logsOnlyErrors(scope, readText(scope, text));
  return kind === 'text' || (kind === 'event' && (Boolean(component) || isReady(scope.target.node) === false));
}

function programOfPod({ flows }: Scope, { pod, component }: CurrentText): string | undefined {
  return [pod?.component?.product, pod?.component?.role, component].find((id) => id && flows.programs[id]);
}

const errorsOf = perNode((scope): (CurrentError & { ending?: Ending })[] =>
  currentTextsOf(scope)
    .filter((current) => isWorthReading(scope, current))
    .flatMap((current) => {
      const errors = errorsIn(scope.flows)(readText(scope, current.text));
      const explained = errors.length > 0 ? spansExplained(scope, current) : [];
      const isLog = current.kind === 'log' || current.kind === 'text';
      return errors
        .filter(({ span }) => !explained.some(({ start, end }) => start < span.end && end > span.start))
        .map((error) => ({
          ...error,
          current,
          ending: endingOf(scope, {
            ...{ ...error, current, end: error.span.end },
            isRetried: true,
            wouldShow: error.gravity === 'fatal',
          }),
          program: (isLog ? programOfPod(scope, current) : undefined) ?? error.program ?? error.writer,
          // Text that is known to come from the node or its pods comes from Windows, whatever it says.
          system: current.guessed ? error.system : 'windows',
        }));
    }),
);

export const currentErrorsOf = (scope: Scope): CurrentError[] => errorsOf(scope).filter(({ ending }) => !ending);

export const pastErrorsOf = (scope: Scope): PastError[] =>
  errorsOf(scope).flatMap(({ current, log, span, gravity, harmless, ending }) =>
    ending && gravity !== 'minor' && !harmless ? { evidence: quoteSpan(current, log, span), ending } : [],
  );
