import { applies, mayApply, type Variables } from './condition';
import type { Flows, Guard, StepDef } from './schema';

export const END = 'end';

export type Branch = Guard & { to: string };

export const branchesOf = ({ next = END }: StepDef): Branch[] => (typeof next === 'string' ? [{ to: next }] : next);

/** Where the first branch that applies leads. */
export const stepAfter = (step: StepDef, variables: Variables): string =>
  branchesOf(step).find((branch) => applies(branch, variables))?.to ?? END;

/** The variables through which later conditions see how a step ended: its status, and the causes found at it. */
export const resultVariableNames = (step: string) => [`step.${step}.status`, `step.${step}.causes`] as const;

/** Whether any condition of the tree asks how a step ended. Working that out after every step is otherwise spared. */
export const usesStepResults = ({ steps }: Flows): boolean =>
  Object.values(steps)
    .flatMap((step): (Guard | undefined)[] => [step.runs, step.passes, ...(step.note ?? []), ...branchesOf(step)])
    .some((guard) => Object.keys({ ...guard?.when, ...guard?.unless }).some((name) => name.startsWith('step.')));

/** A guess at the path from what is known early, so that its evidence can be fetched ahead. The machine decides. */
export function likelyPath(flows: Flows, variables: Variables): string[] {
  const path: string[] = [];
  let id = flows.start;
  for (let step = flows.steps[id]; step; step = flows.steps[id]) {
    path.push(id);
    id = stepAfter(step, variables);
  }
  return path;
}

/** The steps that the known variables do not rule out. A branch that depends on an unknown one may go either way. */
export function possibleSteps(flows: Flows, variables: Variables): Set<string> {
  const reached = new Set([flows.start]);
  for (const id of reached) {
    const step = flows.steps[id];
    for (const branch of step ? branchesOf(step) : []) {
      if (mayApply(branch, variables)) reached.add(branch.to);
      if (applies(branch, variables)) break;
    }
  }
  return reached;
}

/** The steps that every run takes, whatever it finds. */
export function commonSteps(flows: Flows): string[] {
  const known = new Map<string, string[]>();
  const from = (id: string): string[] => {
    const step = flows.steps[id];
    if (!step) return [];
    if (!known.has(id)) {
      const [first = [], ...others] = branchesOf(step).map(({ to }) => from(to));
      known.set(id, [id, ...first.filter((later) => others.every((path) => path.includes(later)))]);
    }
    return known.get(id) ?? [];
  };
  return from(flows.start);
}
