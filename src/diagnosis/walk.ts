import type { Variables } from '../flows/condition';
import { resultVariableNames } from '../flows/tree';
import { overlay } from '../flows/variables';
import type { StepResult, StepStatus } from './report';
import type { StepRun } from './run-step';

/** What the tree needs in order to examine one node in one episode. */
export interface NodeExaminer {
  /** Reads a step's evidence and runs its checks. `results` says how the earlier steps ended. */
  runStep(id: string, results: Variables): Promise<StepRun>;
  /** The variables of the cluster and the node, from the evidence so far. */
  variables(): Variables;
  /** The status of each step so far, and the causes found at it. A later step can still change them. */
  judge(path: StepRun[]): { step: StepResult; causes: string[] }[];
}

/** How far one node has come in the tree. */
export interface Walk {
  examiner: NodeExaminer;
  path: StepRun[];
  /** `step.ID.status` and `step.ID.causes`, for the steps on the path. */
  results: Variables;
  /** Of its last step, if that was judged. */
  status?: StepStatus;
}

export const resultVariables = (judged: ReturnType<NodeExaminer['judge']>): Variables =>
  Object.fromEntries(
    judged.flatMap(({ step, causes }) => {
      const [status, found] = resultVariableNames(step.id);
      return [
        [status, step.status],
        [found, causes],
      ];
    }),
  );

/** What the conditions of a branch see. */
export const variablesAt = ({ examiner, results }: Walk): Variables => overlay(examiner.variables(), results);

/** Judging costs more than most steps, so it is done only on request. */
export async function takeStep({ examiner, path: before, results }: Walk, id: string, judges: boolean): Promise<Walk> {
  const path = before.concat(await examiner.runStep(id, results));
  const judged = judges ? examiner.judge(path) : [];
  return { examiner, path, results: judges ? resultVariables(judged) : results, status: judged.at(-1)?.step.status };
}
