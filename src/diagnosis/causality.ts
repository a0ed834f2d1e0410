import { onlyRestates } from '../flows/causes';
import { applies } from '../flows/condition';
import type { Owner, Role } from '../flows/schema';
import type { NodeFinding } from './node-findings';
import { isFirmRoot } from './report';

/** The cause itself and what it breaks: the names that `follows` can use. */
const effectsOf = ({ cause, definition, variables }: NodeFinding): string[] => [
  cause,
  ...(definition.breaks ?? []).map((name) => (name === 'component' ? String(variables.component) : name)),
];

const followedBy = ({ definition, variables }: NodeFinding): string[] =>
  (definition.follows ?? []).flatMap((entry) =>
    typeof entry === 'string' ? entry : applies(entry, variables) ? entry.fault : [],
  );

const descendsFrom = (finding: NodeFinding, ancestor: NodeFinding): boolean =>
  finding === ancestor || finding.causedBy.some((parent) => descendsFrom(parent, ancestor));

/** The findings at the top of a chain of causes: the finding itself, if nothing explains it. */
export const originsOf = (finding: NodeFinding): NodeFinding[] =>
  finding.causedBy.length > 0 ? [...new Set(finding.causedBy.flatMap(originsOf))] : [finding];

/** What another finding explains is a consequence. The rest are roots, unless their cause says otherwise. */
function finalRole({ causedBy, role, definition: { alone, waitsWhile }, variables }: NodeFinding): Role {
  if (causedBy.length > 0) return 'consequence';
  const unexplained = role === 'consequence' ? (alone ?? 'root') : role;
  return unexplained === 'root' && waitsWhile && applies({ when: waitsWhile }, variables) ? 'waiting' : unexplained;
}

/** It leads a chain and only restates what fails. However sure that is, it is no firm root cause. */
export const isUnexplained = ({ role, definition }: NodeFinding): boolean =>
  role === 'root' && onlyRestates(definition);

/** A firm root that is more than an effect with nothing found behind it, such as a kubelet that stopped reporting. */
export const isProvenCause = (finding: NodeFinding): boolean =>
  isFirmRoot(finding) && finding.definition.role !== 'consequence';

/** Links each finding of one node to those that explain it. A warning neither explains nor is explained. */
export function linkCauses(found: NodeFinding[]): NodeFinding[] {
  const findings = found.map((finding): NodeFinding => ({ ...finding, causedBy: [] }));
  const active = findings.filter(({ role }) => role !== 'warning');
  for (const finding of active) {
    const followed = followedBy(finding);
    for (const other of active) {
      const explains = effectsOf(other).some((effect) => followed.includes(effect));
      if (explains && !descendsFrom(other, finding)) finding.causedBy.push(other);
    }
  }
  for (const finding of active) {
    finding.role = finalRole(finding);
    if (isUnexplained(finding)) finding.confidence = 'possible';
  }
  return findings;
}

/** Whose problem it is: the observation's word, or else its cause's, or else its step's. */
export const ownerOfFinding = ({ owner, definition, context, step }: NodeFinding): Owner =>
  owner ?? definition.owner ?? context.flows.steps[step]?.owner ?? 'node';

/** What only an ignored finding explains is ignored with it, rather than promoted to a root. */
export const isIgnored = (finding: NodeFinding, ignore: string[]): boolean =>
  ignore.includes(finding.cause) ||
  ignore.includes(`owner:${ownerOfFinding(finding)}`) ||
  (finding.causedBy.length > 0 && finding.causedBy.every((parent) => isIgnored(parent, ignore)));
