import type { Episode } from '../evidence/source';
import type { Flows } from '../flows/schema';
import { commonSteps, likelyPath } from '../flows/tree';
import { oncePer } from '../once-per';
import type { DiagnoseOptions } from './diagnosis';
import { Gatherer, gatherInWaves, needsOf } from './gather';
import { NEEDS } from './needs';
import { judgeNode, type NodeDiagnosis } from './node-diagnosis';
import { runStep, type StepRun } from './run-step';
import { findTargets } from './targets';
import type { NodeExaminer } from './walk';

export type Examiner = NodeExaminer & {
  diagnose(path: StepRun[]): NodeDiagnosis;
  /** Reads more evidence, if it can be read. */
  gather(needs: string[]): Promise<unknown>;
};

const LARGE_FLEET = 100;

const commonNeeds = oncePer((flows: Flows) => needsOf(flows, commonSteps(flows)));

function examinerFor(gatherer: Gatherer, episode: number, { flows, ignore }: DiagnoseOptions): Examiner {
  const diagnose = (path: StepRun[]): NodeDiagnosis => judgeNode(gatherer.context, episode, path, ignore);
  return {
    diagnose,
    gather: (needs) => gatherer.prefetch(needs),
    variables: () => gatherer.context.variables,
    async runStep(id, results) {
      const run = await runStep(id, flows.steps[id] ?? { title: id }, gatherer, results);
      // The first step's evidence decides most branches, so the rest of the path can be fetched ahead from here.
      if (id === flows.start) void gatherer.prefetch(needsOf(flows, likelyPath(flows, gatherer.context.variables)));
      return run;
    },
    judge(path) {
      const { steps, findings } = diagnose(path);
      return steps.map((step) => ({
        step,
        causes: findings.flatMap((each) => (each.step === step.id ? each.cause : [])),
      }));
    },
  };
}

/** Finds the nodes of one episode, and starts to read what every path through the tree needs. */
export async function examinersFor(episode: Episode, number: number, options: DiagnoseOptions): Promise<Examiner[]> {
  const { flows, source } = options;
  const common = commonNeeds(flows);
  const cluster = new Gatherer(episode, flows, {});
  const isChosen = options.node ?? options.nodes ?? options.selector ?? options.pod;
  const nodes = isChosen ? options.nodes : source.nodes;
  const [found] = await Promise.all([
    findTargets(episode, { ...options, node: options.node ?? source.node, nodes }),
    // Only these tell an unreachable server from a denied read, so they are waited for at once.
    cluster.gather(['version']),
    void cluster.prefetch(common.filter((name) => !NEEDS[name]?.after)),
  ]);
  // A snapshot's destination goes with its own pod.
  const to = options.to ?? (options.pod === undefined ? source.to : undefined);
  const targets = to === undefined ? found : await (await import('./trace/trace')).withTrace(episode, flows, found, to);
  if (targets.length >= LARGE_FLEET) (await import('../spare-processor')).spareProcessor();
  const gatherers = targets.map(
    (target) => new Gatherer(episode, flows, { ...target, upgradeTo: options.upgradeTo }, cluster),
  );
  if (targets.length > 1) await gatherInWaves(gatherers, common);
  else void gatherers[0]?.prefetch([...common, 'history-ahead']);
  return gatherers.map((gatherer) => examinerFor(gatherer, number, options));
}
