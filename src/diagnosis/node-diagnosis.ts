import { possibleSteps } from '../flows/tree';
import { isIgnored, linkCauses, originsOf } from './causality';
import type { CheckContext, Target } from './check';
import { pastErrorsOf } from './current-errors';
import { isOff, isReady, isVirtual } from './model/nodes';
import { isUnwell, keyOfPod } from './model/pods';
import { type NodeFinding, place, placeMatch, weigh } from './node-findings';
import type { PastError } from './past-errors';
import type { Placed } from './rank';
import { type NodeSummary, type StepResult, type StepStatus, type Verdict, worstStatus } from './report';
import type { StepRun } from './run-step';
import { pastMatches, signatureMatches } from './signatures';

/** The diagnosis of one node in one episode. */
export interface NodeDiagnosis {
  context: CheckContext;
  episode: number;
  path: StepRun[];
  findings: NodeFinding[];
  /** Causes that there is a sign of, too weak for a finding. */
  leads: NodeFinding[];
  /** The errors in its logs that are over. They are worked out when they are read. */
  readonly past: PastError[];
  /** Signatures that matched, but whose step does not apply to this cluster. The report's notes name them. */
  inapplicable: Placed[];
  steps: StepResult[];
  verdict: Verdict;
  /** Why the node is listed and not judged. */
  unjudged?: Exemption;
}

type Exemption = NonNullable<NodeSummary['unjudged']>;

const EXEMPTION_NOTES: Record<Exemption, string> = {
  off: 'The cloud reports that this machine is switched off.',
  virtual: 'This is a virtual node, with no host to check.',
};

const STATUS_OF_ROLE = { root: 'fail', consequence: 'fail', waiting: 'waiting', warning: 'warn' } as const;

/** A finding affects its own step, and the step of any system pod that it stops. */
const affectsStep = ({ step, role, pods }: NodeFinding, id: string): boolean =>
  step === id || (role !== 'warning' && pods.some((pod) => pod.component?.step === id && isUnwell(pod)));

function stepResult(run: StepRun, findings: NodeFinding[]): Pick<StepResult, 'status' | 'note' | 'consequence'> {
  const here = findings.filter((finding) => affectsStep(finding, run.id));
  const statuses: StepStatus[] = here.flatMap(originsOf).map(({ role }) => STATUS_OF_ROLE[role]);
  const [unchecked] = run.unchecked;
  if (unchecked) statuses.push('unknown');
  const status = worstStatus(statuses) ?? (run.skipped ? 'skipped' : 'pass');
  if (status === 'pass' || status === 'skipped') return { status, note: run.note };
  if (status === 'unknown') return { status, note: unchecked?.reason };
  const own = here.find(
    ({ step, role }) => step === run.id && role !== 'consequence' && STATUS_OF_ROLE[role] === status,
  );
  if (own) return { status, note: own.definition.title };
  const origins = here.filter(({ role }) => role !== 'warning').flatMap(originsOf);
  const names = [...new Set(origins.map(({ cause }) => cause))];
  return {
    status,
    consequence: true,
    note: `Follows from ${names.length > 2 ? `${names.length} causes` : names.join(' and ')}`,
  };
}

export function verdictOf({ target }: CheckContext, findings: NodeFinding[], path: StepRun[]): Verdict {
  if (findings.some(({ role }) => role === 'root')) return 'broken';
  if (findings.some(({ role }) => role === 'waiting')) return 'waiting';
  const isFullyChecked = path.every(({ unchecked }) => unchecked.every(({ optional }) => optional));
  return isReady(target.node) && isFullyChecked ? 'healthy' : 'inconclusive';
}

const exemptionOf = ({ node }: Target): Exemption | undefined =>
  isVirtual(node) ? 'virtual' : isOff(node) ? 'off' : undefined;

/** What still counts for an exempt node: the user's own text, the pod that they named, and pods that are elsewhere. */
function outlastsExemption({ name, asked }: Target, { guessed, pod }: Placed): boolean {
  if (guessed === 'this-node') return true;
  if (!pod) return false;
  return pod.spec?.nodeName !== name || Boolean(asked?.pods.includes(keyOfPod(pod)));
}

/** Judges a node by the steps that have run, and by the signatures of every step that may apply to its cluster. */
export function judgeNode(
  context: CheckContext,
  episode: number,
  path: StepRun[],
  ignore: string[] = [],
): NodeDiagnosis {
  const applicable = new Set([...possibleSteps(context.flows, context.variables), ...path.map(({ id }) => id)]);
  const checked = path.flatMap(({ observations }) => observations.map((each) => place(context, each)));
  const matched = signatureMatches(context).map((each) => placeMatch(context, each));
  const exemption = exemptionOf(context.target);
  const observations = [...checked, ...matched.filter(({ step }) => applicable.has(step))].filter(
    (each) => !exemption || outlastsExemption(context.target, each),
  );
  const { findings: weighed, leads } = weigh(context, observations);
  const findings = linkCauses(weighed).filter((each) => !isIgnored(each, ignore));
  const runs = exemption
    ? path.map((run) => ({ ...run, skipped: true, note: EXEMPTION_NOTES[exemption], unchecked: [], missing: [] }))
    : path;
  const verdict = verdictOf(context, findings, runs);
  const unjudged = findings.every(({ role }) => role === 'warning') ? exemption : undefined;
  const node = context.target.name;
  return {
    context,
    episode,
    path: runs,
    findings,
    leads,
    get past() {
      return [...pastMatches(context), ...pastErrorsOf(context)];
    },
    inapplicable: matched.filter(({ step, cause }) => !applicable.has(step) && !ignore.includes(cause)),
    steps: runs.map((run) => ({ id: run.id, title: run.title, node, episode, ...stepResult(run, findings) })),
    verdict: unjudged ? 'inconclusive' : verdict,
    unjudged,
  };
}
