import { type AnyActorLogic, type AnyActorRef, assign, type DoneActorEvent, fromPromise, setup } from 'xstate';
import { required } from '../errors';
import type { Flows } from '../flows/schema';
import type { Diagnosis } from './diagnosis';
import { type TreeInput, treeMachine } from './tree-machine';
import type { NodeExaminer, Walk } from './walk';

/** A source that has been opened, and whose nodes are known. */
export interface Examination {
  flows: Flows;
  /** One for each node in each episode. */
  examiners: NodeExaminer[];
  /** Makes the report from the path that the tree took for each. */
  conclude(walks: Walk[]): Promise<Diagnosis>;
}

export interface DiagnosisInput {
  /** The checks come in through this, so that a front end can load them after its first frame. */
  begin(): Promise<Examination>;
  /** Receives the progress of the tree. */
  listener?: AnyActorRef;
}

interface DiagnosisContext extends DiagnosisInput {
  examination?: Examination;
  walks: Walk[];
  diagnosis?: Diagnosis;
}

/** One diagnosis: it opens the source, runs the tree as a child, and concludes when every node has been through it. */
export const diagnosisMachine = setup({
  types: {
    context: {} as DiagnosisContext,
    input: {} as DiagnosisInput,
    events: {} as DoneActorEvent<Walk[], 'tree'>,
    output: {} as Diagnosis,
  },
  actors: {
    begin: fromPromise(({ input }: { input: DiagnosisInput }) => input.begin()),
    conclude: fromPromise(async ({ input }: { input: DiagnosisContext }) => input.examination?.conclude(input.walks)),
  },
  actions: {
    // Spawned, since the flows that make the machine are known only now.
    startTree: assign(({ context: { examination, listener }, spawn }) => {
      const { flows, examiners } = required(examination);
      const tree: AnyActorLogic = treeMachine(flows);
      spawn(tree, { id: 'tree' as never, input: { examiners, listener } satisfies TreeInput });
      return {};
    }),
  },
}).createMachine({
  id: 'diagnosis',
  context: ({ input }) => ({ ...input, walks: [] }),
  initial: 'opening',
  states: {
    opening: {
      invoke: {
        src: 'begin',
        input: ({ context }) => context,
        onDone: {
          target: 'walking',
          actions: assign({ examination: ({ event }) => event.output }),
        },
      },
    },
    walking: {
      entry: 'startTree',
      on: {
        'xstate.done.actor.tree': { target: 'concluding', actions: assign({ walks: ({ event }) => event.output }) },
      },
    },
    concluding: {
      invoke: {
        src: 'conclude',
        input: ({ context }) => context,
        onDone: { target: 'done', actions: assign({ diagnosis: ({ event }) => event.output }) },
      },
    },
    done: { type: 'final' },
  },
  output: ({ context }) => required(context.diagnosis),
});
