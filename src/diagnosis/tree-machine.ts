import { type AnyActorRef, assign, fromPromise, setup } from 'xstate';
import { required } from '../errors';
import { applies } from '../flows/condition';
import type { Flows, Guard, StepDef } from '../flows/schema';
import { branchesOf, END, stepAfter, usesStepResults } from '../flows/tree';
import { groupBy } from '../group-by';
import { oncePer } from '../once-per';
import { type StepStatus, worstStatus } from './report';
import { type NodeExaminer, takeStep, variablesAt, type Walk } from './walk';

export interface StepProgress {
  id: string;
  title: string;
  status: StepStatus | 'checking';
}

/** Sent as the machine enters a step, and again with the worst status that the step has on any node. */
export type ProgressEvent = { type: 'stepProgress'; step: StepProgress };

export interface TreeInput {
  /** One for each node in each episode. */
  examiners: NodeExaminer[];
  /** Receives the progress events, unless there are many nodes. */
  listener?: AnyActorRef;
}

/** Nodes that have taken the same branches, and the step that they take next. */
interface Group {
  step: string;
  walks: Walk[];
}

interface TreeContext extends Pick<TreeInput, 'listener'> {
  /** The first is the one that the machine follows. The others took another branch, and wait for it to end. */
  groups: Group[];
  ended: Walk[];
}

interface StepInput extends Pick<TreeInput, 'listener'> {
  id: string;
  step: StepDef;
  walks: Walk[];
  /** Whether any condition of the flows asks how an earlier step ended. */
  needsResults: boolean;
}

/** To show progress, every node is judged again after each step. With more nodes than this, that costs too much time. */
const MOST_WITH_PROGRESS = 50;

/** No step can have these names. */
const NEXT_GROUP = ':next-group';
const DONE = ':done';

const followed = ({ groups }: TreeContext): Group => required(groups[0]);

/** Runs a step on each node of a group. */
const runStep = fromPromise<Walk[], StepInput>(async ({ input, signal }) => {
  const { id, step, walks, listener, needsResults } = input;
  const tell = (status?: StepProgress['status']): void => {
    if (status && !signal.aborted)
      listener?.send({ type: 'stepProgress', step: { id, title: step.title, status } } satisfies ProgressEvent);
  };
  tell('checking');
  const taken = await Promise.all(walks.map((walk) => takeStep(walk, id, needsResults || Boolean(listener))));
  tell(worstStatus(taken.map(({ status }) => status)));
  return taken;
});

/** The first node's group comes first. */
function groupsAfter(step: StepDef, walks: Walk[]): Group[] {
  const next = (walk: Walk): string => stepAfter(step, variablesAt(walk));
  return groupBy(walks, next).map((group) => ({ step: next(group[0]), walks: group }));
}

const tree = setup({
  types: { context: {} as TreeContext, input: {} as TreeInput, output: {} as Walk[] },
  actors: { runStep },
  guards: {
    branchApplies: (_, { branch, walk }: { branch: Guard; walk: Walk }) => applies(branch, variablesAt(walk)),
    waitsAt: ({ context }, { step }: { step: string }) => context.groups[0]?.step === step,
  },
  actions: {
    part: assign(({ context }, parted: Group[]) => ({ groups: [...parted, ...context.groups.slice(1)] })),
    endGroup: assign(({ context }) => ({
      groups: context.groups.slice(1),
      ended: context.ended.concat(followed(context).walks),
    })),
  },
});

const stepState = (id: string, step: StepDef, needsResults: boolean) =>
  tree.createStateConfig({
    invoke: {
      src: 'runStep',
      input: ({ context }) => ({ id, step, needsResults, listener: context.listener, walks: followed(context).walks }),
      onDone: [...branchesOf(step), { to: END }].map((branch) => ({
        target: branch.to,
        guard: {
          type: 'branchApplies' as const,
          params: ({ event }) => ({ branch: branch as Guard, walk: required(event.output[0]) }),
        },
        actions: { type: 'part' as const, params: ({ event }) => groupsAfter(step, event.output) },
      })),
    },
  });

/**
 * The steps of the flows as a machine. A step runs, and then takes the first of its branches that applies to the first
 * node. The nodes that take the same branch go along, so a fleet costs few transitions. Finding a cause does not stop the
 * machine. A step that cannot run leaves it in error.
 */
export const treeMachine = oncePer((flows: Flows) => {
  const needsResults = usesStepResults(flows);
  const steps = Object.entries(flows.steps);
  const resumptions = [...Object.keys(flows.steps), END].map((step) => ({
    target: step,
    guard: { type: 'waitsAt' as const, params: { step } },
  }));
  return tree.createMachine({
    id: 'tree',
    context: ({ input: { examiners, listener } }) => ({
      listener: examiners.length <= MOST_WITH_PROGRESS ? listener : undefined,
      groups: [{ step: flows.start, walks: examiners.map((examiner) => ({ examiner, path: [], results: {} })) }],
      ended: [],
    }),
    initial: flows.start,
    states: {
      ...Object.fromEntries(steps.map(([id, step]) => [id, stepState(id, step, needsResults)])),
      [END]: { always: { target: NEXT_GROUP, actions: 'endGroup' } },
      [NEXT_GROUP]: { always: [...resumptions, { target: DONE }] },
      [DONE]: { type: 'final' },
    },
    output: ({ context }) => context.ended,
  });
});
